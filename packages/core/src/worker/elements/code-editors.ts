import libraries from "embedded:script/page/main-world/editor-libraries";
import { planEdit, withUnixBreaks, type Edit, type Mismatch } from "../../protocol/editors.ts";
import { IS_MAC, Keyboard } from "../features/input/keyboard.ts";
import type { Progress } from "../kernel/progress.ts";
import { waitOp } from "./attempts.ts";
import type { NodeRef } from "./frame-owner.ts";
import { findNode } from "./reads.ts";
import { nodeTarget, type Target } from "./target.ts";

/** How often an editor that takes a paste later is read again. */
const PASTE_TRIES = 5;

export const SELECT_ALL = "ControlOrMeta+a";
export const TO_THE_END = IS_MAC ? "Meta+ArrowDown" : "Control+End";

type Written = "readOnly" | Mismatch | { expected: string; holds: string };

/** Calls `page/editors/libraries-main.ts`. Gives null if the editor's own object is out of reach. */
async function viaLibrary(
  progress: Progress,
  { world, objectId }: NodeRef,
  method: "read" | "write",
  edit?: Edit,
): Promise<unknown> {
  const main = await world.frame.world(progress, "main");
  const { backendNodeId } = await world.describe(progress, objectId);
  const root = await main.adopt(progress, backendNodeId);
  const source = `(...args)=>${libraries}.${method}(...args)`;
  const args = [{ objectId: root.objectId }, { value: edit }];
  return (await main.callFunction(progress, source, args, true)).value;
}

/** All of a code editor's text, if that can be had without touching it. */
export async function readEditor(progress: Progress, node: NodeRef): Promise<string | undefined> {
  const text = await viaLibrary(progress, node, "read");
  return typeof text === "string" ? text : undefined;
}

/** Reads a code editor as a person could: select all, and copy. That moves its caret to the end. */
export async function copyEditor(progress: Progress, target: Target): Promise<string | undefined> {
  const keyboard = target.tab.feature(Keyboard);
  await waitOp(progress, target, "focusForKeys", null);
  await keyboard.press(progress, SELECT_ALL);
  const { value } = await waitOp(progress, target, "clipboard", { type: "copy" });
  await keyboard.press(progress, TO_THE_END);
  if (value === null) return undefined;
  // With nothing to select, an editor copies the line that the caret is on.
  const text = withUnixBreaks(value);
  return text === "\n" ? "" : text;
}

/** Typed text would be indented and have its brackets closed. Pasted text is left as it is. */
async function pasteInto(progress: Progress, target: Target, edit: Edit): Promise<Written> {
  const keyboard = target.tab.feature(Keyboard);
  const before = await copyEditor(progress, target);
  if (before === undefined)
    throw new Error(
      `${target.describe()} is an editor that cannot be read, so nothing was changed. Use press and type.`,
    );
  const plan = planEdit(before, edit);
  if ("occurrences" in plan) return plan;
  await keyboard.press(progress, SELECT_ALL);
  const paste = { type: "paste", text: plan.result } as const;
  if (!plan.result) await keyboard.press(progress, "Delete");
  else if ((await waitOp(progress, target, "clipboard", paste)).value === null)
    await keyboard.insertText(progress, plan.result);
  for (let count = 1; ; count++) {
    const { world } = await waitOp(progress, target, "await", { state: "attached" });
    await world.call(progress, "settle", undefined);
    const holds = (await copyEditor(progress, target)) ?? "";
    if (before && plan.result && [plan.result + before, before + plan.result].includes(holds)) {
      await keyboard.press(progress, "ControlOrMeta+z");
      const isUndone = (await copyEditor(progress, target)) === before;
      throw new Error(
        `${target.describe()} added the text to its old one${isUndone ? ", which was undone" : ""}. Use press and type.`,
      );
    }
    if (holds !== before || holds === plan.result || count === PASTE_TRIES)
      return { expected: plan.result, holds };
  }
}

/** Edits a code editor that has the focus. */
export async function writeEditor(
  progress: Progress,
  target: Target,
  edit: Edit,
): Promise<Written> {
  const node = await findNode(progress, target);
  if (!node) return pasteInto(progress, target, edit);
  const written = (await viaLibrary(progress, node, "write", edit)) as Written | null;
  // The node is held, because the text that is drawn beside it is what its ID is known by.
  const held = {
    ...nodeTarget(node.world.frame, async () => node),
    describe: () => target.describe(),
  };
  return written ?? pasteInto(progress, held, edit);
}
