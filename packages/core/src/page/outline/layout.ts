/** What the outline needs to know of where things are drawn. */

import { matches } from "./dom.ts";

/** Where a line is drawn: in an element, or at some share of the height of a text of many lines. */
export type Source = Element | { text: Text | Element; parent: Element; share: number };

/** Gives a test of whether a line is in the viewport. It holds while the layout stays as it is. */
export function viewTest(): (source: Source) => boolean {
  const [width, height] = [innerWidth, innerHeight];
  let last: { text: Node; rect: DOMRect } | undefined;
  const rectOf = (text: Node, parent: Element): DOMRect => {
    if (last?.text === text) return last.rect;
    let rect = parent.getBoundingClientRect();
    if (rect.height > height || rect.height === 0) {
      const range = new Range();
      range.selectNodeContents(text);
      rect = range.getBoundingClientRect();
    }
    last = { text, rect };
    return rect;
  };
  return (source) => {
    const isElement = source instanceof Element;
    const rect = isElement ? source.getBoundingClientRect() : rectOf(source.text, source.parent);
    const top = rect.top + (isElement ? 0 : rect.height * source.share);
    const isOneOfMany =
      !isElement && (source.share > 0 || source.text.textContent.includes("\n", 200));
    const bottom = isOneOfMany ? top + 20 : rect.bottom;
    return bottom > 0 && top < height && rect.right > 0 && rect.left < width;
  };
}

/** A closed accordion is often a box of no height. What is positioned may still escape it. */
export function clipperOf(
  element: Element,
  style: CSSStyleDeclaration,
  overflowY: string,
  outer: Element | undefined,
): Element | undefined {
  if (outer) {
    const { position } = style;
    const escapes =
      position === "fixed" ||
      (position === "absolute" && !outer.contains((element as HTMLElement).offsetParent));
    if (!escapes) return outer;
  }
  if (overflowY === "visible" || !(element instanceof HTMLElement)) return undefined;
  // The root's overflow applies to the viewport, and a styled input of no size still works.
  if (matches(element, "html, body, input, textarea")) return undefined;
  return element.clientHeight === 0 || (element.clientWidth === 0 && style.overflowX !== "visible")
    ? element
    : undefined;
}

export function isScrollable(element: Element, overflowY: string): boolean {
  if (!/auto|scroll/.test(overflowY) || element === document.documentElement) return false;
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
