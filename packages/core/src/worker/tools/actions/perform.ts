import type { Action } from "../../../contract/tool-inputs.ts";
import { Dialogs } from "../../features/dialogs/dialogs.ts";
import { Steps } from "../../person/steps.ts";
import { intentOf } from "./action-steps.ts";
import { check, select } from "./choosing.ts";
import { drag } from "./drag.ts";
import { handoff } from "./handoff.ts";
import { highlight } from "./highlight.ts";
import { back, forward, goto, reload, tab } from "./navigating.ts";
import { tool } from "./page-tool.ts";
import { click, hover } from "./pointing.ts";
import { scroll } from "./scroll.ts";
import type { Performer, ActionContext } from "./action-context.ts";
import { fill, press, type } from "./typing.ts";
import { upload } from "./upload.ts";
import { wait } from "./wait.ts";

/** A new action has its schema in `contract/tool-inputs.ts`, and then the compiler asks for it here. */
const performers: { [Op in Action["op"]]: Performer<Op> } = {
  click,
  hover,
  drag,
  fill,
  type,
  press,
  highlight,
  select,
  check,
  scroll,
  upload,
  wait,
  goto,
  back,
  forward,
  reload,
  tab,
  tool,
  handoff,
};

export async function perform(context: ActionContext, action: Action): Promise<string | void> {
  const act = (): Promise<string | void> =>
    (performers[action.op] as Performer<Action["op"]>)(context, action);
  const steps = Steps.of(context.call);
  const intent = steps.wanted && (await intentOf(context, action));
  if (!intent) return act();
  // Accepting a dialog is part of what is asked about, and must not begin before the answer.
  const dialogs = context.call.browser.feature(Dialogs);
  const { handler } = dialogs;
  if (intent.dialog) dialogs.handler = undefined;
  return steps.take(context.call.progress, intent, () => {
    dialogs.handler = handler;
    return act();
  });
}
