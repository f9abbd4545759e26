import type { Edit, Mismatch } from "../../../protocol/editors.ts";
import type { Tab } from "../../browser/model.ts";
import { actOp } from "../../elements/attempts.ts";
import { SELECT_ALL, TO_THE_END, writeEditor } from "../../elements/code-editors.ts";
import { insertText, pressKey, typeText } from "../../elements/key-actions.ts";
import type { Target } from "../../elements/target.ts";
import { Keyboard } from "../../features/input/keyboard.ts";
import { inputError } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { asOnPage } from "../../snapshot/escape.ts";
import { explained } from "../obstacles.ts";
import type { PendingInput } from "./pending-input.ts";
import { onElement, type Performer } from "./action-context.ts";
import { selectionIn } from "./highlight.ts";
import { slide } from "./slider.ts";

/** Typing sends each key by itself, so a long text needs more than an action's time. */
const KEY_MS = 50;
const SELECTS = /Shift\+(Arrow|Home|End|Page)|(Control|Meta)\+(Key)?a$|Shift\+\w+\+Arrow/i;

function mismatchError(id: string, { occurrences, partial }: Mismatch): Error {
  const advice = partial
    ? "Only the lines in view were searched, so scroll to it."
    : "Copy it exactly from a snapshot with scope.";
  return inputError(
    "invalid_input",
    occurrences === 0
      ? `[${id}] does not hold the text in replace. Nothing was changed. ${advice}`
      : `[${id}] holds the text in replace ${occurrences} times. Nothing was changed. Include more of the text around it.`,
  );
}

async function fillEditor(
  step: Progress,
  target: Target,
  id: string,
  edit: Edit,
  input: PendingInput,
): Promise<void> {
  const { browser } = target.tab;
  const isSecret = browser.secrets.isMentioned(edit.value);
  const value = isSecret
    ? await browser.secrets.revealToFocus(step, target.tab, edit.value)
    : edit.value;
  const written = await writeEditor(step, target, { ...edit, value });
  if (written === "readOnly")
    throw explained(`[${id}] is read-only (not editable). Look for another way to set it.`);
  if ("occurrences" in written) throw mismatchError(id, written);
  const { holds, expected } = written;
  if (holds !== expected)
    input.notKept(browser, { id, holds: isSecret && holds ? undefined : holds });
}

export const fill: Performer<"fill"> = (context, action) =>
  onElement(context, action.id, "field", async (step, target) => {
    const { id } = action;
    const { tab } = target;
    const { secrets } = tab.browser;
    const value = asOnPage(action.value);
    const replace = action.replace ? asOnPage(action.replace) : undefined;
    const { value: prepared, world } = await actOp(
      step,
      target,
      "edit",
      ({ world: { frame } }) => ({
        id,
        replace,
        value: secrets.reveal(value, frame),
        secret: secrets.isMentioned(value),
      }),
    );
    if ("occurrences" in prepared) throw mismatchError(id, prepared);
    if (prepared.next === "useLibrary")
      return fillEditor(step, target, id, { value, replace }, context.input);
    if (prepared.next === "slide") return slide(step, target, value);
    context.input.filledIn(world);
    if (prepared.next === "nothing") return;
    if (prepared.next === "selectAll") await tab.feature(Keyboard).press(step, SELECT_ALL);
    const hasLines = value.includes("\n") && !secrets.isMentioned(value);
    if (hasLines && (await actOp(step, target, "pasteParagraphs", { text: value })).value) return;
    await (value ? insertText(step, tab, value) : tab.feature(Keyboard).press(step, "Delete"));
  });

/** Puts the caret after the text, unless the element has the focus already. */
async function focus(step: Progress, target: Target): Promise<void> {
  const { value: needsKey } = await actOp(step, target, "focusForKeys", null);
  if (needsKey) await target.tab.feature(Keyboard).press(step, TO_THE_END);
}

export const type: Performer<"type"> = async (context, { id, text, delay = 0 }) => {
  await context.input.checkFills();
  const extraMs = text.length * (KEY_MS + delay);
  if (id === undefined) {
    const { progress, settings } = context.call;
    return progress.within(settings.timeouts.actionMs + extraMs, (step) =>
      typeText(step, context.tab, text, delay),
    );
  }
  const isWhole = await onElement(context, id, "field", (step, target) =>
    actOp(step, target, "prepareTyping", null),
  );
  if (isWhole.value) return fill(context, { op: "fill", id, value: text });
  const typeIn = async (step: Progress, target: Target): Promise<void> => {
    await focus(step, target);
    await typeText(step, target.tab, text, delay);
  };
  await onElement(context, id, "field", typeIn, extraMs);
};

export const press: Performer<"press"> = async (context, { id, key, count = 1 }) => {
  const { call, tab, input } = context;
  await input.checkFills();
  const extraMs = (count - 1) * KEY_MS;
  const pressIn = async (step: Progress, where: Tab): Promise<string | undefined> => {
    const { mainFrame } = where;
    const { loaderId } = mainFrame;
    for (let done = 0; done < count; done++) {
      // The keys were meant for this page, and would act on whatever the next one has in focus.
      if (done > 0 && (mainFrame.pending || mainFrame.loaderId !== loaderId))
        return `The page navigated after ${done} of ${count} presses, so the others were not sent.`;
      await pressKey(step, where, key);
    }
    return SELECTS.test(key) ? selectionIn(step, where) : undefined;
  };
  if (id !== undefined) {
    const focusAndPress = async (step: Progress, target: Target): Promise<string | undefined> => {
      await focus(step, target);
      return pressIn(step, target.tab);
    };
    return onElement(context, id, "keys", focusAndPress, extraMs);
  }
  return call.progress.within(call.settings.timeouts.actionMs + extraMs, (step) =>
    pressIn(step, tab),
  );
};
