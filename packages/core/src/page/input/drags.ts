/** Follows the element that a drag picks up: where to let it go, and what has become of it. */
import type { DragOutcome } from "../../protocol/drags.ts";
import type { Point } from "../../protocol/geometry.ts";
import { nextFrame } from "../activity/stillness.ts";
import { pointOf } from "../geometry/geometry.ts";
import { classOf, hasWords, isShown, tidy } from "../outline/dom.ts";
import { steadyClasses } from "../outline/looks.ts";
import { handleOf } from "./handles.ts";
import { isSlider } from "./sliders.ts";

/** How far above its handle an item may be. */
const ITEM_LEVELS = 4;
/** Many lists swap two items only once the pointer has passed the other's middle. */
const PAST_MIDDLE_PX = 3;
const SLIDE_MS = 400;
const SLIDING = /transform|translate|top|left|margin|height/;

interface Held {
  element: Element;
  /** The item of a list that it is, or is the handle of. */
  item: Element | undefined;
  list: Element | null | undefined;
  place: number;
  text: string;
  grip: Point;
  corner: Point;
  page: number;
}

let held: Held | undefined;

function textOf(element: Element): string {
  return tidy((element as HTMLElement).innerText ?? element.textContent).trim();
}

/** The items of its list, itself among them. A library adds its own classes to some. */
function peersOf(item: Element): Element[] {
  const isItem = /^(li|tr)$/.test(item.localName) || classOf(item) === "";
  const isPeer = (other: Element): boolean =>
    other.localName === item.localName &&
    (isItem || [...item.classList].some((name) => other.classList.contains(name)));
  return [...(item.parentElement?.children ?? [])].filter((each) => isPeer(each) && isShown(each));
}

function itemAround(element: Element): Element | undefined {
  if (!(element instanceof HTMLElement) || isSlider(element) || element.localName === "canvas")
    return undefined;
  let each: Element | null = element;
  for (
    let level = 0;
    each && each !== document.body && level < ITEM_LEVELS;
    level++, each = each.parentElement
  ) {
    const isOwn: boolean = level === 0 && handleOf(each) !== each;
    const isListed =
      /^(li|tr)$/.test(each.localName) ||
      (each as HTMLElement).draggable ||
      peersOf(each).length > 1;
    if (
      isListed &&
      (isOwn ||
        hasWords(each.textContent) ||
        each.matches("li, img") ||
        each.querySelector("input, select, img"))
    )
      return each;
    // Only a handle, or a wrapper with the same words, stands for what is around it.
    if (
      hasWords(each.textContent) &&
      each.parentElement?.textContent.trim() !== each.textContent.trim()
    )
      return element.closest("li, tr, [draggable=true]") ?? undefined;
  }
  return undefined;
}

/** Where it is, however the page and its panes are scrolled. */
function cornerOf(element: Element): Point {
  let { x, y } = element.getBoundingClientRect();
  for (let pane = element.parentElement; pane; pane = pane.parentElement)
    [x, y] = [x + pane.scrollLeft, y + pane.scrollTop];
  return { x, y };
}

/** A hash of the document, less the marks that a press leaves behind. */
function digest(): number {
  let hash = 0;
  const take = (text: string): void => {
    for (let at = 0; at < text.length; at++) hash = (hash * 31 + text.charCodeAt(at)) | 0;
  };
  take(document.documentElement.textContent);
  for (const element of document.querySelectorAll("body *")) {
    take(
      `${element.localName}${steadyClasses(element)}${String((element as HTMLInputElement).value)}`,
    );
    for (const { name, value } of element.attributes)
      if (!/^(class|draggable)$/.test(name)) take(value);
    if (element.childElementCount > 0) take(`${element.scrollLeft} ${element.scrollTop}`);
  }
  return hash;
}

/** Scrolls to an element, but only panes that lie under none of the points, which must stay what they are. */
export function revealBeside(element: Element, { points }: { points: Point[] }): null {
  for (
    let pane = element.parentElement;
    pane && pane !== document.body;
    pane = pane.parentElement
  ) {
    const { left, right, top, bottom } = pane.getBoundingClientRect();
    if (points.some(({ x, y }) => x >= left && x <= right && y >= top && y <= bottom)) break;
    const box = element.getBoundingClientRect();
    const across =
      box.left < left || box.right > right ? (box.left + box.right - left - right) / 2 : 0;
    const down =
      box.top < top || box.bottom > bottom ? (box.top + box.bottom - top - bottom) / 2 : 0;
    if (/auto|scroll/.test(getComputedStyle(pane).overflow))
      pane.scrollBy({ left: across, top: down, behavior: "instant" });
  }
  return null;
}

export function beginDrag(element: Element): null {
  const item = itemAround(element);
  const { x, y, width, height } = handleOf(element).getBoundingClientRect();
  held = {
    element,
    item,
    list: item?.parentElement,
    place: item ? peersOf(item).indexOf(item) : -1,
    text: item ? textOf(item) : "",
    grip: { x: x + width / 2, y: y + height / 2 },
    corner: cornerOf(item ?? element),
    page: digest(),
  };
  return null;
}

/** An element's middle. In the held item's own list, a little past it, and straight up or down. */
export function dropPoint(target: Element): Point {
  const middle = pointOf(target);
  const other = held?.list && [...held.list.children].find((each) => each.contains(target));
  if (
    !held ||
    !other ||
    other === held.item ||
    (other !== target && hasWords(target.textContent) && textOf(other) !== textOf(target))
  )
    return middle;
  const { left, right, top, bottom } = other.getBoundingClientRect();
  const { x, y } = pointOf(other);
  const past = PAST_MIDDLE_PX * (peersOf(other).indexOf(other) < held.place ? -1 : 1);
  const isColumn = peersOf(other).every(
    (each) => Math.abs(each.getBoundingClientRect().left - left) < (right - left) / 2,
  );
  if (bottom - top < PAST_MIDDLE_PX * 4) return middle;
  return {
    x: isColumn && held.grip.x > left && held.grip.x < right ? held.grip.x : x + past,
    y: y + past,
  };
}

/** A list ignores the pointer, or misjudges it, while its items are on their way to new places. */
export async function afterDragMove(): Promise<void> {
  await nextFrame();
  const slides = document.getAnimations().filter((animation) => {
    const left =
      Number(animation.effect?.getComputedTiming().endTime) - Number(animation.currentTime);
    const moves =
      !(animation instanceof CSSTransition) || SLIDING.test(animation.transitionProperty);
    return animation.playState === "running" && moves && left <= SLIDE_MS;
  });
  if (slides.length === 0) return;
  await Promise.race([
    Promise.allSettled(slides.map(({ finished }) => finished)),
    new Promise((resolve) => setTimeout(resolve, SLIDE_MS * 2)),
  ]);
  await nextFrame();
}

/** A list that is drawn anew has another node for the item, or has given its node to another. */
function findAgain({ item, text }: Held): Element | undefined {
  if (!item || (item.isConnected && textOf(item) === text)) return item;
  const alike = [...document.getElementsByTagName(item.localName)].filter(
    (each) => each.classList[0] === item.classList[0] && isShown(each) && textOf(each) === text,
  );
  return alike.length === 1 ? alike[0] : alike.length === 0 && item.isConnected ? item : undefined;
}

export function dragOutcome({ end }: { end?: Point }): DragOutcome {
  const before = held;
  held = undefined;
  if (!before) return { kind: "unknown" };
  const now = before.item ? findAgain(before) : before.element;
  if (!now?.isConnected || !isShown(now)) return { kind: "unknown" };
  const { x, y } = cornerOf(now);
  const by = { x: Math.round(x - before.corner.x), y: Math.round(y - before.corner.y) };
  const shifted = Math.hypot(by.x, by.y) > 1;
  const peers = peersOf(now);
  const place = peers.indexOf(now);
  const otherList = before.list?.isConnected
    ? now.parentElement !== before.list
    : shifted && place === before.place;
  const moved = place !== before.place || otherList;
  // What is drawn on a canvas or inside a shadow root is not in the digest.
  const under = end ? document.elementsFromPoint(end.x, end.y) : [];
  const isOpaque =
    !end ||
    now.getRootNode() !== document ||
    [now, ...under].some((each) => each.matches("canvas, iframe") || each.shadowRoot);
  if (!shifted && !isOpaque && digest() === before.page) return { kind: "unchanged" };
  if (!before.item || (!moved && (shifted || peers.length < 2)))
    return shifted ? { kind: "shifted", by } : { kind: "stayed" };
  const previous = peers[place - 1];
  return {
    kind: "placed",
    place: place + 1,
    count: peers.length,
    after: previous && textOf(previous),
    moved,
    otherList,
  };
}
