/** Prepares a field for an ID action's text, and checks later that it has kept that text. */
import { planEdit, type Edit, type Prepared, type Unkept } from "../../protocol/editors.ts";
import { nextFrame } from "../activity/stillness.ts";
import { Refusal } from "../input/obstacle.ts";
import { isMasked } from "../outline/masked.ts";
import { EditableText, drawsPart, editableText } from "./editable-text.ts";

const PASTE_MS = 1_000;

const filled = new Map<Element, { id: string; expected: string }>();

export function isPlain(field: Element): field is HTMLInputElement | HTMLTextAreaElement {
  return field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
}

export function selectIn(
  field: HTMLInputElement | HTMLTextAreaElement,
  from: number,
  to: number,
): void {
  if (field.selectionStart !== null) return field.setSelectionRange(from, to);
  // An email or number field has no such method, but its caret moves like any other.
  const selection = getSelection();
  selection?.modify("move", "backward", "documentboundary");
  for (let at = 0; at < to; at++)
    selection?.modify(at < from ? "move" : "extend", "forward", "character");
}

/** Whether some text is in a masked field would tell what it holds. */
export function requireReadable(field: Element, { replace }: Edit): void {
  if (replace !== undefined && isMasked(field)) throw new Refusal("masked", "The field is masked");
}

/** Narrows the selection, which is all of the focused field, to what the edit replaces. */
export function prepareEdit(field: Element, id: string, edit: Edit): Prepared {
  const rich = isPlain(field) ? undefined : new EditableText(field);
  const partial = rich && drawsPart(field);
  const plan = planEdit(rich?.text ?? (field as HTMLInputElement).value, edit);
  if ("occurrences" in plan) {
    moveCaretToEnd();
    return { ...plan, partial };
  }
  filled.set(field, { id, expected: plan.result });
  if (edit.replace === undefined) return { next: partial ? "selectAll" : "insert" };
  if (isPlain(field)) selectIn(field, plan.from, plan.to);
  else {
    const range = rich?.range(plan.from, plan.to);
    if (!range) throw new Refusal("takesNoText", "The text cannot be selected");
    getSelection()?.removeAllRanges();
    getSelection()?.addRange(range);
  }
  return { next: "insert" };
}

/** For a field that was given its value without typing. */
export function expectUnchanged(field: Element, id: string): void {
  if (isPlain(field)) filled.set(field, { id, expected: field.value });
}

export function moveCaretToEnd(): void {
  getSelection()?.modify("move", "forward", "documentboundary");
}

export function takeUnkept(): Unkept[] {
  const unkept = [...filled].flatMap(([field, { id, expected }]): Unkept[] => {
    if (!field.isConnected) return [];
    const holds = isPlain(field) ? field.value : editableText(field);
    const meant = isPlain(field) ? expected : expected.replaceAll("\u00a0", " ").trimEnd();
    if (holds === meant || (!isPlain(field) && drawsPart(field) && meant.includes(holds)))
      return [];
    return [{ id, holds: holds && isMasked(field) ? undefined : holds }];
  });
  filled.clear();
  return unkept;
}

/** A copy or paste in the focused element that leaves the real clipboard alone. Null if the page ignores it. */
export function clipboardEvent(
  input: Element,
  type: "copy" | "paste",
  text = "",
  html?: string,
): string | null {
  const clipboardData = new DataTransfer();
  if (type === "paste") clipboardData.setData("text/plain", text);
  if (html) clipboardData.setData("text/html", html);
  const init = { clipboardData, bubbles: true, cancelable: true, composed: true };
  const ignored = input.dispatchEvent(new ClipboardEvent(type, init));
  return ignored ? null : clipboardData.getData("text/plain");
}

/**
 * An editor with a model of its own puts a typed line break inside one paragraph, and Enter would send
 * a chat's message. Every such editor knows pasted paragraphs.
 */
export async function pasteParagraphs(
  field: Element,
  { text }: { text: string },
): Promise<boolean> {
  if (isPlain(field)) return false;
  const paragraphs = text.split("\n").map((line) => {
    const paragraph = document.createElement("p");
    paragraph.style.whiteSpace = "pre-wrap";
    paragraph.append(line || document.createElement("br"));
    return paragraph.outerHTML;
  });
  // Draft.js drops the empty paragraphs of HTML, and keeps those of plain text.
  const isDraft = field.querySelector(":scope > [data-contents]") !== null;
  const look = (): string => `${getSelection()?.isCollapsed} ${field.innerHTML}`;
  const before = look();
  if (clipboardEvent(field, "paste", text, isDraft ? undefined : paragraphs.join("")) === null)
    return false;
  // A page may also take the event only to forbid pasting.
  for (const end = performance.now() + PASTE_MS; look() === before && performance.now() < end;)
    await nextFrame();
  return look() !== before;
}
