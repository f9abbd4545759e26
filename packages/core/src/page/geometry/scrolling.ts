import type { Query, ScrollPlace, Scrolled } from "../../protocol/page-api.ts";
import { renderedParent } from "../find/playwright.ts";
import { queryOne } from "../find/query.ts";
import { shadowOf } from "../find/shadow-roots.ts";
import { nextFrame } from "../activity/stillness.ts";
import { pointOf, scrollTo } from "./geometry.ts";
import { elementAt, paneOver } from "./spots.ts";

type Axis = ScrollPlace["axis"];

function rangeOf(element: Element, axis: Axis): number {
  return axis === "x"
    ? element.scrollWidth - element.clientWidth
    : element.scrollHeight - element.clientHeight;
}

function canScroll(element: Element, axis: Axis): boolean {
  if (rangeOf(element, axis) <= 1 || element === document.documentElement) return false;
  return /auto|scroll/.test(getComputedStyle(element)[axis === "x" ? "overflowX" : "overflowY"]);
}

function scrollerAround(start: Element | null, axis: Axis): Element | undefined {
  for (let each = start; each; each = renderedParent(each)) if (canScroll(each, axis)) return each;
  return undefined;
}

function panesIn(root: ParentNode, axis: Axis): Element[] {
  return [...root.querySelectorAll("*")].flatMap((each) => {
    const shadow = shadowOf(each);
    return [...(canScroll(each, axis) ? [each] : []), ...(shadow ? panesIn(shadow, axis) : [])];
  });
}

function areaOf(element: Element): number {
  return element.clientWidth * element.clientHeight;
}

function largestPane(root: ParentNode, axis: Axis): Element | undefined {
  return panesIn(root, axis).toSorted((one, other) => areaOf(other) - areaOf(one))[0];
}

function rootScroller(): Element {
  return document.scrollingElement ?? document.documentElement;
}

/** An application often scrolls a pane, or a dialog, and never its document. */
function mainScroller(axis: Axis): Element {
  const root = rootScroller();
  const middle = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
  const inModal = middle?.closest(":modal, [aria-modal=true]");
  if (!inModal && rangeOf(root, axis) > 1) return root;
  return scrollerAround(middle, axis) ?? largestPane(document, axis) ?? root;
}

/** A grid or an editor has its role on a frame around the pane that scrolls. */
function scrollerFor(element: Element, axis: Axis): Element {
  if (canScroll(element, axis)) return element;
  const inner = largestPane(element, axis);
  if (inner && areaOf(inner) > areaOf(element) / 3) return inner;
  return scrollerAround(paneOver(element) ?? element, axis) ?? rootScroller();
}

/**
 * Whether a box between the element and its scroller moves by a script of its own. Only the answer to
 * a wheel event tells, and one of our making cannot also scroll the pane around it.
 */
function takesWheel(element: Element, scroller: Element, deltaX: number, deltaY: number): boolean {
  let box: Element | null = element;
  while (box && box !== scroller && !/hidden|clip/.test(getComputedStyle(box).overflowY))
    box = renderedParent(box);
  if (!box || box === scroller || box === document.body || !scroller.contains(box)) return false;
  const { x, y, width, height } = element.getBoundingClientRect();
  const at = { x: x + width / 2, y: y + height / 2 };
  const hit = elementAt(at);
  const init = {
    bubbles: true,
    cancelable: true,
    composed: true,
    view: window,
    clientX: at.x,
    clientY: at.y,
  };
  return !(hit && element.contains(hit) ? hit : element).dispatchEvent(
    new WheelEvent("wheel", { ...init, deltaX, deltaY }),
  );
}

/**
 * Scrolls by `dx` and `dy`, or down by most of a screen. With an element and neither, one that does
 * not scroll itself is brought into view. Gives the positions, or nothing if the element is missing.
 */
export async function scroll(params: {
  query?: Query;
  dx?: number;
  dy?: number;
}): Promise<Scrolled | undefined> {
  const { query, dx, dy } = params;
  const element = query && queryOne(query);
  if (query && !element) return undefined;
  const moved: [Axis, Element][] = [];
  const turn = { dx: 0, dy: 0 };
  const move = (axis: Axis, px?: number): void => {
    const scroller = element ? scrollerFor(element, axis) : mainScroller(axis);
    const by = px ?? scroller.clientHeight * 0.9;
    const [across, down] = axis === "x" ? [by, 0] : [0, by];
    if (rangeOf(scroller, axis) <= 1)
      Object.assign(turn, { dx: turn.dx + across, dy: turn.dy + down });
    else if (element && takesWheel(element, scroller, across, down)) return;
    scroller.scrollBy({ [axis === "x" ? "left" : "top"]: by, behavior: "instant" });
    moved.push([axis, scroller]);
  };
  if (element && dx === undefined && dy === undefined && !canScroll(element, "y")) {
    element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    moved.push(["y", scrollerAround(element, "y") ?? rootScroller()]);
  } else {
    if (dx !== undefined) move("x", dx);
    if (dy !== undefined || dx === undefined) move("y", dy);
  }
  // Scroll listeners and intersection observers run with the next frame.
  await nextFrame();
  const places = moved.map(([axis, scroller]) => ({
    axis,
    // From right to left, positions are negative.
    at: Math.abs(Math.round(axis === "x" ? scroller.scrollLeft : scroller.scrollTop)),
    max: rangeOf(scroller, axis),
  }));
  if (!turn.dx && !turn.dy) return { places };
  if (element) scrollTo(element);
  const at = element ? pointOf(element) : { x: innerWidth / 2, y: innerHeight / 2 };
  return { places, wheel: { at, ...turn } };
}
