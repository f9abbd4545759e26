/**
 * Code editors draw only the lines in view, and most take keys through a hidden field. Their text is
 * in the page's own world (see `libraries-main.ts`). This is what their markup alone tells.
 */
import { classOf, matches } from "../outline/dom.ts";

const ROOTS =
  ".cm-content, .CodeMirror:has(> .CodeMirror-scroll), .ace_editor:not(.ace_autocomplete), .monaco-editor:has(> .overflow-guard)";
const ROOT_CLASS = /cm-content|CodeMirror|ace_editor|monaco-editor/;
/** The first that is there takes the keys. */
const INPUTS = [".native-edit-context", ".CodeMirror-code[contenteditable]", "textarea"];
const LINES = ".cm-line, .CodeMirror-line, .ace_line, .view-lines > .view-line";
const TEXT_FIELDS = "textarea, [contenteditable]";

export function isCodeEditor(element: Element): boolean {
  return ROOT_CLASS.test(classOf(element)) && matches(element, ROOTS);
}

/** The editor that this element is, or takes the keys for. */
export function codeEditorOf(element: Element): Element | undefined {
  const root = Element.prototype.closest.call(element, ROOTS);
  return root && (root === element || inputOf(root) === element) ? root : undefined;
}

export function inputOf(root: Element): Element {
  if (matches(root, ".cm-content")) return root;
  return INPUTS.map((selector) => root.querySelector(selector)).find(Boolean) ?? root;
}

/** Monaco keeps its lines in no order, and places them by style. */
export function drawnText(root: Element): string {
  return Array.from(root.querySelectorAll(LINES), (line) => ({
    top: line.getBoundingClientRect().top,
    text: line.textContent.replaceAll("\u00a0", " ").replaceAll("\u200b", ""),
  }))
    .toSorted((one, other) => one.top - other.top)
    .map(({ text }) => text)
    .join("\n");
}

/** The column of line numbers to the left of an editor. */
export function isGutter(element: Element): boolean {
  const next = element.ariaHidden === "true" && element.nextElementSibling;
  if (!(next instanceof Element)) return false;
  const field = matches(next, TEXT_FIELDS) ? next : next.querySelector(TEXT_FIELDS);
  if (!field || !/^\P{L}*$/u.test(element.textContent) || !/\d/.test(element.textContent))
    return false;
  const [own, theirs] = [element.getBoundingClientRect(), field.getBoundingClientRect()];
  return own.left < theirs.left && own.height >= theirs.height / 2;
}
