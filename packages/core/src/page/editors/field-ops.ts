/** The element operations with which ID actions enter text. Run code keeps Playwright's own. */
import type { Edit, Prepared, Slider } from "../../protocol/editors.ts";
import { Refusal, attached, lacks, refusing, requireStates } from "../input/obstacle.ts";
import { injected } from "../find/playwright.ts";
import { markSecretField } from "../input/secret-fields.ts";
import { isSlider, jumpNear, readSlider } from "../input/sliders.ts";
import { nextFrame } from "../activity/stillness.ts";
import { codeEditorOf, inputOf } from "./code-editors.ts";
import { expectUnchanged, moveCaretToEnd, prepareEdit, requireReadable } from "./edits.ts";
import { isHiddenInput } from "./hidden-inputs.ts";

export const FILLABLE = ["visible", "enabled", "editable", "non-inert"];
const SET_DIRECTLY = /^(color|date|time|month|range|week)/;

/** The field that takes an element's keys. */
export function fieldOf(element: Element): Element {
  const editor = codeEditorOf(element);
  return editor ? inputOf(editor) : (injected.retarget(element, "follow-label") ?? element);
}

function activeElementBeside(field: Element): Element | null {
  return (field.getRootNode() as Document | ShadowRoot).activeElement;
}

function hasFocus(field: Element): boolean {
  const active = activeElementBeside(field);
  const editsField =
    active instanceof HTMLElement && active.isContentEditable && active.contains(field);
  return editsField || field.contains(active);
}

/** Keys go to whatever has the focus, so they must not be sent if that is another element. */
function requireFocus(field: Element): void {
  if (hasFocus(field)) return;
  const active = activeElementBeside(field);
  const holder =
    active && active !== document.body ? `: ${injected.previewNode(active)} has it` : "";
  throw new Error(`The element does not take the focus${holder}. Nothing was typed.`);
}

function isSetDirectly(field: Element): field is HTMLInputElement {
  return field instanceof HTMLInputElement && SET_DIRECTLY.test(field.type);
}

/** The injected script blanks a date that it cannot parse, clamps a range, and calls that done. */
export function wouldAlter(field: Element, value: string): boolean {
  if (!isSetDirectly(field)) return false;
  const probe = field.cloneNode() as HTMLInputElement;
  probe.value = value.trim();
  if (field.type === "datetime-local" && probe.value !== "") return false;
  return probe.value.toLowerCase() !== value.trim().toLowerCase();
}

export async function edit(
  element: Element,
  { id, secret, ...change }: Edit & { id: string; secret: boolean },
  frameVisible: boolean,
): Promise<Prepared> {
  const field = fieldOf(element);
  requireReadable(field, change);
  const editor = codeEditorOf(element);
  if (editor) {
    requireStates(editor, ["visible", "non-inert"], frameVisible);
    attached(injected.focusNode(field));
    if (secret) requireFocus(field);
    return { next: "useLibrary" };
  }
  if (isHiddenInput(field)) {
    requireStates(field, ["enabled", "editable", "non-inert"], frameVisible);
    if (!field.checkVisibility({ visibilityProperty: true })) throw lacks("visible");
    attached(injected.focusNode(field));
    requireFocus(field);
    return { next: "useLibrary" };
  }
  if (isSlider(field) && !secret) {
    requireStates(field, FILLABLE, frameVisible);
    if (change.replace !== undefined || wouldAlter(field, String(Number(change.value))))
      throw new Refusal("badValue", "Malformed value");
    return { next: "slide" };
  }
  refusing("takesNoText", () => requireStates(element, FILLABLE, frameVisible));
  if (isSetDirectly(field) && (change.replace !== undefined || wouldAlter(field, change.value)))
    throw new Refusal("badValue", "Malformed value");
  const parses = isSetDirectly(field) || (field as HTMLInputElement).type === "number";
  const outcome = refusing(parses ? "badValue" : "takesNoText", () =>
    injected.fill(element, change.value),
  );
  if (attached(outcome) === "needsinput") {
    requireFocus(field);
    const prepared = prepareEdit(field, id, change);
    if ((field as HTMLElement).isContentEditable) {
      // A rich-text editor keeps a selection of its own, and hears of ours only in a later task.
      await nextFrame();
      requireFocus(field);
    }
    return prepared;
  }
  // A date and its like are set by now, with no typing that would mark them.
  if (secret) markSecretField();
  expectUnchanged(field, id);
  return { next: "nothing" };
}

export async function slider(element: Element, { near }: { near?: number }): Promise<Slider> {
  const field = fieldOf(element);
  attached(injected.focusNode(field));
  requireFocus(field);
  if (near !== undefined) jumpNear(field, near);
  // A framework may take in a key or a value only in its next task.
  await nextFrame();
  return readSlider(field);
}

export function prepareTyping(element: Element): boolean {
  const field = fieldOf(element);
  if (isSetDirectly(field)) return true;
  const isReadOnly = (): boolean =>
    (field as HTMLInputElement).readOnly || field.ariaReadOnly === "true";
  // To keep a browser from filling it in, a field may be read-only until it has the focus.
  if (isReadOnly() && !hasFocus(field)) focusForKeys(element);
  if (isReadOnly()) throw lacks("editable");
  return false;
}

/** Gives true if a key must still move the caret to the end. */
export function focusForKeys(element: Element): boolean {
  const field = fieldOf(element);
  const editor = codeEditorOf(element);
  // An editor's frame has its body as the active element from the start.
  const had = hasFocus(field) && document.hasFocus();
  attached(injected.focusNode(field));
  requireFocus(field);
  if (had || editor) return !had;
  const holdsText = (field as HTMLElement).isContentEditable || field.matches(":read-write");
  if (holdsText && !isSetDirectly(field)) moveCaretToEnd();
  return false;
}
