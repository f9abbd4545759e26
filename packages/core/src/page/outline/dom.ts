export const CONTROLS =
  "a[href], button, input, select, textarea, summary, [onclick], [role=button], [role=link], [role=checkbox], [role=switch], [role=menuitem]";

/** Visits the nodes that are rendered as its children, through shadow roots and slots. */
export function eachChild(element: Element, visit: (child: Node) => void): void {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  if (assigned.length > 0) return assigned.forEach((child) => visit(child));
  const { firstChild } = element.shadowRoot ?? element;
  for (let child = firstChild; child; child = child.nextSibling) visit(child);
}

/** One line, without the glyphs of icon fonts and the marks that only guide line breaks. */
export function tidy(text: string): string {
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

/** A form's fields shadow its members by their names, so `form.matches` may be an `<input>`. */
export function matches(element: Element, selector: string): boolean {
  return Element.prototype.matches.call(element, selector);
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
