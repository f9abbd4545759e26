/** Selects a phrase by its text, and tells what is selected. */
import { planEdit, type Mismatch, type Selected } from "../../protocol/editors.ts";
import { shadowOf } from "../find/shadow-roots.ts";
import { Refusal } from "../input/obstacle.ts";
import { focusedElement } from "../input/secret-fields.ts";
import { isShown } from "../outline/dom.ts";
import { isMasked } from "../outline/masked.ts";
import { codeEditorOf } from "./code-editors.ts";
import { EditableText, drawsPart } from "./editable-text.ts";
import { isPlain, selectIn } from "./edits.ts";

/** Longer than any secret that could reach into a selection. */
const CONTEXT_CHARS = 4_000;

function textOf(holder: Element): string {
  return isPlain(holder) ? holder.value : new EditableText(holder).text;
}

/** A field's value, and the text in a shadow root, are no part of the text around them. */
function holdersIn(element: Element): Element[] {
  const shadow = shadowOf(element);
  const tops = [element, ...(shadow?.children ?? [])].filter(
    (each) => !each.matches("style, script"),
  );
  return tops.flatMap((top) => [
    top,
    ...[...top.querySelectorAll("*")].flatMap((each) => {
      if (isPlain(each)) return isShown(each) && !isMasked(each) ? [each] : [];
      return shadowOf(each) ? holdersIn(each).slice(1) : [];
    }),
  ]);
}

/** Toolbars and annotation tools look at the selection when the button is let go. A real release would also click. */
function release(element: Element, { right, top, height }: DOMRect): void {
  const init = {
    bubbles: true,
    composed: true,
    view: window,
    clientX: right,
    clientY: top + height / 2,
  };
  element.dispatchEvent(
    new PointerEvent("pointerup", { ...init, pointerType: "mouse", isPrimary: true }),
  );
  element.dispatchEvent(new MouseEvent("mouseup", init));
}

export function highlight(element: Element, { text }: { text: string }): Mismatch | null {
  if (isMasked(element)) throw new Refusal("masked", "The field is masked");
  if (codeEditorOf(element) && !(element as HTMLElement).isContentEditable)
    throw new Refusal("ownSelection", "The editor draws its own selection");
  const found = holdersIn(element).map((holder) => ({
    holder,
    plan: planEdit(textOf(holder), { replace: text, value: "" }),
  }));
  const occurrences = found.reduce(
    (sum, { plan }) => sum + ("occurrences" in plan ? plan.occurrences : 1),
    0,
  );
  const { holder, plan } = found.find((each) => "from" in each.plan) ?? {};
  if (occurrences !== 1 || !holder || !plan || "occurrences" in plan)
    return { occurrences, partial: drawsPart(element) };
  if (isPlain(holder)) {
    holder.focus();
    selectIn(holder, plan.from, plan.to);
    return null;
  }
  const range = new EditableText(holder).range(plan.from, plan.to);
  const last = range?.endContainer.parentElement;
  if (!range || !last) return { occurrences: 0 };
  let editor = last;
  while (editor.parentElement?.isContentEditable) editor = editor.parentElement;
  if (editor.isContentEditable) editor.focus({ preventScroll: true });
  // Otherwise a key that is meant for the selection would go to a field.
  else if (focusedElement()?.matches(":read-write")) (focusedElement() as HTMLElement).blur();
  last.scrollIntoView({ block: "nearest", behavior: "instant" });
  window.focus();
  getSelection()?.setBaseAndExtent(
    range.startContainer,
    range.startOffset,
    range.endContainer,
    range.endOffset,
  );
  release(last, range.getBoundingClientRect());
  return null;
}

function withContext(before: string, text: string, after: string): Selected | undefined {
  if (!text.trim()) return undefined;
  return { before: before.slice(-CONTEXT_CHARS), text, after: after.slice(0, CONTEXT_CHARS) };
}

export function selectedText(): Selected | undefined {
  const focused = focusedElement();
  // A frame keeps its selection when another takes the focus.
  if (focused?.localName === "iframe") return undefined;
  if (focused && isMasked(focused)) return undefined;
  if (focused && isPlain(focused) && focused.selectionStart !== focused.selectionEnd) {
    const { value, selectionStart, selectionEnd } = focused;
    const [from, to] = [selectionStart ?? 0, selectionEnd ?? 0];
    return withContext(value.slice(0, from), value.slice(from, to), value.slice(to));
  }
  const selection = getSelection();
  if (!selection || selection.isCollapsed || !document.body) return undefined;
  const range = selection.getRangeAt(0);
  const [before, after] = [new Range(), new Range()];
  before.selectNodeContents(document.body);
  before.setEnd(range.startContainer, range.startOffset);
  after.selectNodeContents(document.body);
  after.setStart(range.endContainer, range.endOffset);
  return withContext(before.toString(), selection.toString(), after.toString());
}
