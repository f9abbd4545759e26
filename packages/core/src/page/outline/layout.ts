/** What the outline needs to know of where things are drawn. */

import { matches } from "./dom.ts";

export function isInView(element: Element): boolean {
  const { top, bottom, left, right } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
}

/** Tells whether the place at some share of a text's height is in view. */
export function textInView(node: Text, parent: Element): (share: number) => boolean {
  let rect: DOMRect | undefined;
  return (share) => {
    if (!rect) {
      rect = parent.getBoundingClientRect();
      if (rect.height > innerHeight || rect.height === 0) {
        const range = new Range();
        range.selectNode(node);
        rect = range.getBoundingClientRect();
      }
    }
    const top = rect.top + rect.height * share;
    const bottom = share > 0 || node.data.includes("\n", 200) ? top + 20 : rect.bottom;
    return bottom > 0 && top < innerHeight && rect.right > 0 && rect.left < innerWidth;
  };
}

/** A closed accordion is often a box of no height. What is positioned may still escape it. */
export function clipperOf(
  element: Element,
  style: CSSStyleDeclaration,
  inline: boolean,
  outer: Element | undefined,
): Element | undefined {
  if (outer) {
    const { position } = style;
    const escapes =
      position === "fixed" ||
      (position === "absolute" && !outer.contains((element as HTMLElement).offsetParent));
    if (!escapes) return outer;
  }
  if (inline || style.overflow === "visible" || !(element instanceof HTMLElement)) return undefined;
  // The root's overflow applies to the viewport, and a styled input of no size still works.
  if (matches(element, "html, body, input")) return undefined;
  const flat = element.clientHeight === 0 && style.overflowY !== "visible";
  return flat || (element.clientWidth === 0 && style.overflowX !== "visible") ? element : undefined;
}

export function isScrollable(element: Element, style: CSSStyleDeclaration): boolean {
  if (!/auto|scroll/.test(style.overflowY) || element === document.documentElement) return false;
  return element !== document.body && element.scrollHeight > element.clientHeight + 20;
}

/** Whether an inline element stands apart from the text before it, though no space is between them. */
export function hasGap(element: Element, style: CSSStyleDeclaration): boolean {
  if (parseFloat(style.marginLeft) + parseFloat(style.paddingLeft) > 2) return true;
  const before = element.previousSibling;
  if (!(before instanceof Element)) return false;
  const { marginRight, paddingRight } = getComputedStyle(before);
  return parseFloat(marginRight) + parseFloat(paddingRight) > 2;
}

const ordinals = new WeakMap<Element, number>();

/** Items are asked in document order, so each counts on from the one before it. */
export function bulletOf(item: Element, style: CSSStyleDeclaration): string {
  const list = item.parentElement;
  if (!(list instanceof HTMLOListElement) || !style.listStyleType.startsWith("decimal")) return "*";
  const before = ordinals.get(item.previousElementSibling ?? list);
  const first = list.reversed && !list.hasAttribute("start") ? list.childElementCount : list.start;
  const next = before === undefined ? first : before + (list.reversed ? -1 : 1);
  const ordinal = item.hasAttribute("value") ? (item as HTMLLIElement).value : next;
  ordinals.set(item, ordinal);
  return `${ordinal}.`;
}
