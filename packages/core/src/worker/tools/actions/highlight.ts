import { afterInput } from "../../browser/navigation.ts";
import type { Tab } from "../../browser/model.ts";
import { actOp } from "../../elements/attempts.ts";
import { SelectorTarget, type Target } from "../../elements/target.ts";
import { ignore, inputError } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { asOnPage, quoted } from "../../snapshot/escape.ts";
import { admit } from "../../snapshot/page-text.ts";
import { onElement, type Performer } from "./action-context.ts";

const END_CHARS = 60;
/** A frame that is busy for longer is not asked what it has selected. */
const ASK_MS = 500;

/** Says what is selected in a tab, if anything is. */
export async function selectionIn(progress: Progress, tab: Tab): Promise<string | undefined> {
  const worlds = [...tab.frames.values()].flatMap((frame) => frame.worlds.utility ?? []);
  const asked = worlds.map((world) =>
    progress
      .within(ASK_MS, (step) => afterInput(step, tab, world.call(step, "selectedText", undefined)))
      .catch(ignore),
  );
  const selected = (await Promise.all(asked)).find(Boolean);
  if (!selected) return undefined;
  const [before, text, after] = [selected.before, selected.text, selected.after].map((each) =>
    admit(tab.browser, each),
  ) as [string, string, string];
  // A part of a secret is recognised only together with the rest.
  if (
    admit(tab.browser, selected.before + selected.text + selected.after) !==
    before + text + after
  )
    return "A part of a secret is selected.";
  if (text.length <= END_CHARS * 2) return `Selected: ${quoted(text)}`;
  const ends = `${text.slice(0, END_CHARS)}…${text.slice(-END_CHARS)}`.toWellFormed();
  return `Selected ${text.length} characters: ${quoted(ends)}`;
}

export const highlight: Performer<"highlight"> = async (context, { id, text }) => {
  const select = async (step: Progress, target: Target): Promise<string | undefined> => {
    const { value: mismatch, world } = await actOp(step, target, "highlight", {
      text: asOnPage(text),
    });
    if (mismatch) {
      const where = id === undefined ? "The page" : `[${id}]`;
      throw inputError(
        "invalid_input",
        mismatch.occurrences === 0
          ? `${where} does not have that text. Copy it exactly from a snapshot, and in a frame give an id.`
          : `${where} has that text ${mismatch.occurrences} times. Give more of it, or the id of an element around it.`,
      );
    }
    // An editor hears of the selection only in a later task.
    await world.call(step, "nextFrame", undefined);
    return selectionIn(step, target.tab);
  };
  if (id !== undefined) return onElement(context, id, undefined, select);
  const { call, tab } = context;
  const body = new SelectorTarget(tab.mainFrame, "body", false);
  return call.progress.within(call.settings.timeouts.actionMs, (step) => select(step, body));
};
