import { shadowOf } from "../find/shadow-roots.ts";

/** Looking up a global is slow in a page, and these are asked of every node. */
export const { ELEMENT_NODE, TEXT_NODE } = Node;

export const ICON_FONT = /icon|symbols|awesome/i;
const UNTIDY = /[^\S ]| {2}|[\u00ad\u200b\ue000-\uf8ff]/;

export const CONTROLS =
  "a[href], button, input, select, textarea, summary, [onclick], [role=button], [role=link], [role=checkbox], [role=switch], [role=menuitem]";

/** Visits the nodes that are rendered as its children, through shadow roots and slots, until `visit` gives false. */
export function eachChild(element: Element, visit: (child: Node) => unknown): void {
  const assigned = element.localName === "slot" && (element as HTMLSlotElement).assignedNodes?.();
  if (assigned && assigned.length > 0)
    return void assigned.every((child) => visit(child) !== false);
  let child = (shadowOf(element) ?? element).firstChild;
  while (child && visit(child) !== false) child = child.nextSibling;
}

/** Such an element can be read whole, which is far quicker than touching its nodes. */
export function holdsOnlyText(element: Element, tag: string): boolean {
  return element.childElementCount === 0 && tag !== "slot" && !shadowOf(element);
}

/** One line, without the glyphs of icon fonts and the marks that only guide line breaks. */
export function tidy(text: string): string {
  if (!UNTIDY.test(text)) return text;
  return text.replaceAll(/[\u00ad\u200b\ue000-\uf8ff]/g, "").replaceAll(/\s+/g, " ");
}

export function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

/** Whether `text` says all that `part` says. */
export function covers(text: string, part: string): boolean {
  const bare = (each: string): string => each.toLowerCase().replaceAll(/[^\p{L}\p{N}]+/gu, "");
  return text === part || bare(text).includes(bare(part));
}

// oxlint-disable-next-line typescript/unbound-method
const { matches: nativeMatches } = Element.prototype;

/** A form's fields shadow its members by their names, so `form.matches` may be an `<input>`. */
export function matches(element: Element, selector: string): boolean {
  return nativeMatches.call(element, selector);
}

export function classOf(element: Element): string {
  return element.getAttribute("class") ?? "";
}

export function isShown(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true });
}

export function isToggle(element: Element): element is HTMLInputElement {
  return element instanceof HTMLInputElement && /^(checkbox|radio)$/.test(element.type);
}

export function isFileInput(element: Element): element is HTMLInputElement {
  return element instanceof HTMLInputElement && element.type === "file";
}
