import { fill, messages } from "../../../contract/messages.ts";
import { inputError } from "../../kernel/errors.ts";
import { whyItFailed } from "../../person/failure-words.ts";
import { ViewersByFacade } from "../../person/viewers.ts";
import { Steps } from "../../person/steps.ts";
import { shorten } from "../../snapshot/escape.ts";
import type { Performer } from "./action-context.ts";

const TEXT_CHARS = 2_000;

export const handoff: Performer<"handoff"> = async ({ call, tab }, action) => {
  const { browser, settings } = call;
  const viewers = browser.feature(ViewersByFacade).of(settings.facade);
  if (!settings.handoff && !viewers.present) {
    const reason = messages.handoff_nobody;
    throw inputError("handoff_failed", fill(messages.handoff_failed, { reason }));
  }
  const steps = Steps.of(call);
  const text = shorten(browser.secrets.redact(action.text), TEXT_CHARS);
  const update = steps.list(`ask for help: ${text}`, "asking");
  try {
    await steps.wait({ for: "handoff", text, url: browser.secrets.redact(tab.url) });
  } catch (error) {
    update({ state: "failed", reason: whyItFailed(error) });
    throw error;
  }
  update({ state: "done" });
  await viewers.tellModel();
};
