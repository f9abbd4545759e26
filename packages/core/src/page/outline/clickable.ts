/** Decides which elements without a control's role take clicks, hovers or drops, and earn an ID. */
import { classOf, hasWords, isShown, matches } from "./dom.ts";
import { itemsOf, textOf, type Line } from "./lines.ts";
import { listensFor } from "./listeners.ts";
import { isRepeated, looksLike } from "./shapes.ts";

/** How sure we are that an element without a role takes clicks. A listener may only be a delegate. */
export type Clickable = "surely" | "perhaps" | undefined;

export const HANDLE = "drag handle";

/** With more text than this, an element that only has a listener is taken for a delegate. */
const LISTENER_CHARS = 300;
const SMALL_LINES = 4;
const ITEM_PX = 12;
const MAX_LINES = 40;
/** How many wrappers may lie between a listener and the items that it is there for. */
const WRAPPERS = 3;

const CLICK_ATTRIBUTES =
  "[onclick], [ondblclick], [oncontextmenu], [onmousedown], [onmouseover], [onmouseenter], [draggable=true], [aria-sort], [aria-haspopup], [aria-expanded], [aria-checked], [aria-pressed]";
const CHOSEN_CELLS =
  "[role=gridcell]:is([tabindex], [aria-selected], [data-date]), td[aria-selected]";
const DIVIDER_CLASS =
  /resiz|splitter|split-?(bar|handle)|gutter|\bsash\b|separator|divider|spacer|scrollbar|(vertical|horizontal)-scroll/i;
const DIVIDERS =
  "hr, [data-type=separator], [role=separator], [role=scrollbar], [role=toolbar], [role=tablist]";
const PROSE = /^(p|b|i|em|strong)$/;
const DROP_CLASS = /(?:^|[\s_-])drop(?:pable|-?zone|-?target|-?area)(?:$|\s)/i;
const STATED = "[aria-sort$=scending], [aria-checked=true], [aria-selected=true]";
const LISTS = "ul, ol, table, tbody";

/** Elements that the last reading gave an ID. A click may make one grow, and it must still be there to click again. */
const known = new WeakSet<Element>();

/** What the element's own attributes say. */
export function clickableByMarkup(element: Element, inControl: boolean): Clickable {
  if (matches(element, CLICK_ATTRIBUTES)) return "surely";
  if (inControl) return undefined;
  if (matches(element, CHOSEN_CELLS)) return "surely";
  const tabIndex = element.getAttribute("tabindex");
  if (tabIndex === null || element.localName === "pre") return undefined;
  return Number(tabIndex) >= 0 || sharesTabStop(element) ? "perhaps" : undefined;
}

/** Of a list with one tab stop, all items but one have a negative `tabindex`. So has a heading that a link leads to. */
function sharesTabStop(element: Element): boolean {
  if (matches(element, "h1, h2, h3, h4, h5, h6, section, main, p, code")) return false;
  const parent = element.parentElement;
  return [element, parent, parent?.parentElement].some(
    (each) => each && (each.localName === "li" || isRepeated(each)),
  );
}

function holdsLikeItems(element: Element): boolean {
  if (element.childElementCount < 2 || isRepeated(element)) return false;
  if ([...element.childNodes].some((node) => node instanceof Text && hasWords(node.data)))
    return false;
  // Separators lie between the items of a menu. Without words, they may be swatches, or the bars of one button.
  const worded = hasWords(element.textContent);
  const counts = (child: Element): boolean =>
    worded ? hasWords(child.textContent) : child.getBoundingClientRect().height >= ITEM_PX;
  const children = [...element.children].filter(counts);
  const [first, ...others] = children.filter((child, at) =>
    [children[at - 1], children[at + 1]].some((other) => looksLike(child, other ?? null)),
  );
  if (!first || !isShown(first) || PROSE.test(first.localName)) return false;
  if (others.length + 1 < children.length * 0.6) return false;
  return (
    others.length >= 2 ||
    (classOf(first) !== "" && classOf(first) === classOf(others[0] ?? element))
  );
}

/** The lists, or the boxes of like items, that an element's listener is there for. It may be one itself. */
export function delegatesIn(element: Element, wrappers = WRAPPERS): Element[] {
  if (matches(element, LISTS) || holdsLikeItems(element)) return [element];
  const count = element.childElementCount;
  if (wrappers === 0 || count === 0 || count > 3 || isRepeated(element)) return [];
  if (element.querySelector(":scope > :is(p, h1, h2)")) return [];
  return (
    [...element.children]
      .flatMap((child) => (child instanceof HTMLElement ? delegatesIn(child, wrappers - 1) : []))
      // In a button made of an icon and a word, the icon may well have like parts.
      .filter(({ textContent }) => hasWords(textContent))
  );
}

/** A line between panes or items, or a bar with nothing in it. A click does nothing to these. */
function isDivider(element: Element): boolean {
  return (
    matches(element, DIVIDERS) ||
    DIVIDER_CLASS.test(classOf(element)) ||
    getComputedStyle(element).cursor.endsWith("resize")
  );
}

/** A handle is for dragging what is around it, and does not stand for that. */
export function controlsIn(lines: Line[]): number {
  return itemsOf(lines).filter(
    ({ element, kind, states }) => element && kind === "control" && !states?.includes(HANDLE),
  ).length;
}

/** An icon has no size until its picture has come. */
function awaitsPicture(element: Element): boolean {
  return element instanceof HTMLImageElement
    ? !element.complete
    : getComputedStyle(element).content.startsWith("url(");
}

function fits(element: Element, clickable: Clickable, content: Line[]): boolean {
  if (content.length === 0) {
    const { width, height } = element.getBoundingClientRect();
    const isLine = element instanceof SVGGeometryElement && Math.max(width, height) > 2;
    // Among the items that share a listener, a thin blank one is a rule.
    const isRule = clickable === "perhaps" && height < ITEM_PX && width > 8 * height && !isLine;
    if (isRule && !listensFor("click", element) && !element.hasAttribute("tabindex")) return false;
    return (isLine || (width > 2 && height > 2) || awaitsPicture(element)) && !isDivider(element);
  }
  const items = itemsOf(content);
  const controls = controlsIn(content);
  if (known.has(element) && controls <= 2 && items.length <= 4 && hasWords(textOf(content)))
    return true;
  if (content.length > MAX_LINES) return false;
  const text = textOf(content);
  // The marks between the parts of a date share the parts' listener.
  if (
    clickable === "perhaps" &&
    items.length === 0 &&
    element.ariaHidden === "true" &&
    /^[\s\p{Cf}/:.,–-]*$/u.test(text)
  )
    return false;
  // A wrapper of controls adds nothing to them.
  if (controls > 0 && controls === items.length && !hasWords(text)) return matches(element, STATED);
  if (clickable === "surely") return true;
  const isRow = /^(li|tr|article)$/.test(element.localName);
  const small = content.length <= SMALL_LINES && text.length <= LISTENER_CHARS;
  return small && (controls === 0 || isRow) && element.parentElement !== document.documentElement;
}

/** Whether an element that may take clicks is worth an ID, given what it holds. */
export function earnsId(element: Element, clickable: Clickable, content: Line[]): boolean {
  if (!clickable) return false;
  const earns = fits(element, clickable, content);
  if (earns && content.length > 0) known.add(element);
  else known.delete(element);
  return earns;
}

export function isDropTarget(element: Element, marked: boolean): boolean {
  const drops =
    listensFor("drop", element) ||
    (marked && matches(element, "[ondrop], [aria-dropeffect]:not([aria-dropeffect=none])")) ||
    DROP_CLASS.test(classOf(element));
  return drops && !matches(element, "html, body, [draggable=true]");
}
