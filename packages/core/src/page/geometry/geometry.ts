import type { Obstacle } from "../../protocol/obstacles.ts";
import type { Box, Point } from "../../protocol/geometry.ts";
import { NotReady, lacks } from "../input/obstacle.ts";
import { injected, renderedParent } from "../find/playwright.ts";
import { isStable } from "../activity/stillness.ts";
import { tiltedMapping } from "./transforms.ts";

type Scrollable = Element & { scrollIntoViewIfNeeded(center: boolean): void };

const ALIGNMENTS = [undefined, "end", "center", "start"] as const;

function rectsOf(node: Node): DOMRect[] {
  const own = node instanceof Element ? [...node.getClientRects()] : [];
  if (own.some(({ width, height }) => width * height > 0)) return own;
  // Text, `display: contents`, and an inline that only holds blocks are where their content is.
  const range = new Range();
  range.selectNodeContents(node);
  return [...range.getClientRects()];
}

function inViewport({ x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < innerWidth && y < innerHeight;
}

/** The middle of the part that is in view, found by sampling, if the element is tilted. */
function tiltedMiddle(element: HTMLElement): Point | undefined {
  const toViewport = tiltedMapping(element);
  if (!toViewport) return undefined;
  const parts = [0.1, 0.3, 0.5, 0.7, 0.9];
  const shown = parts
    .flatMap((x) => parts.map((y) => ({ x: x * element.offsetWidth, y: y * element.offsetHeight })))
    .map(toViewport)
    .filter(inViewport);
  const mean = (axis: "x" | "y"): number =>
    shown.reduce((sum, point) => sum + point[axis], 0) / shown.length;
  return shown.length > 0 ? { x: mean("x"), y: mean("y") } : undefined;
}

function middle(node: Node): Point | undefined {
  for (const rect of rectsOf(node)) {
    const [left, right] = [Math.max(rect.left, 0), Math.min(rect.right, innerWidth)];
    const [top, bottom] = [Math.max(rect.top, 0), Math.min(rect.bottom, innerHeight)];
    if (right > left && (right - left) * (bottom - top) > 0.99) {
      const clipped = (right - left) * (bottom - top) < rect.width * rect.height - 1;
      const tilted = clipped && node instanceof HTMLElement ? tiltedMiddle(node) : undefined;
      return tilted ?? { x: (left + right) / 2, y: (top + bottom) / 2 };
    }
  }
  return undefined;
}

function offsetPoint(element: Element, position: Point): Point {
  const { x, y } = element.getBoundingClientRect();
  return { x: x + element.clientLeft + position.x, y: y + element.clientTop + position.y };
}

/** An offset from the outer edge of the border, as a position, which counts from the inner edge. */
export function positionOf(element: Element, offset: Point): Point {
  return { x: offset.x - element.clientLeft, y: offset.y - element.clientTop };
}

/** The point to act on, in this frame's viewport. */
export function pointOf(element: Element, position?: Point): Point {
  const point = position ? offsetPoint(element, position) : middle(element);
  if (!point || !inViewport(point)) {
    throw rectsOf(element).length > 0
      ? new NotReady({ kind: "outsideViewport" })
      : lacks("visible");
  }
  return { x: Math.trunc(point.x * 100) / 100, y: Math.trunc(point.y * 100) / 100 };
}

function ancestors(element: Element): Element[] {
  const parent = renderedParent(element);
  return parent ? [parent, ...ancestors(parent)] : [];
}

/** Text whose element has `display: contents` has no box that the browser could scroll to. */
function scrollToContent(element: Element): boolean {
  const place = (): DOMRect | undefined => rectsOf(element)[0];
  const before = place();
  const scrollers = ancestors(element).filter((each) => each.getClientRects().length > 0);
  if (!before) return false;
  // This also moves the frames around this one.
  (scrollers[0] as Scrollable | undefined)?.scrollIntoViewIfNeeded(true);
  for (const scroller of scrollers) {
    const view =
      scroller === document.scrollingElement
        ? new DOMRect(0, 0, innerWidth, innerHeight)
        : scroller.getBoundingClientRect();
    const { x, y, width, height } = place() ?? before;
    const centring = (start: number, size: number, from: number, room: number): number =>
      start >= from && start + size <= from + room ? 0 : start + size / 2 - from - room / 2;
    scroller.scrollBy({
      left: centring(x, width, view.x, view.width),
      top: centring(y, height, view.y, view.height),
      behavior: "instant",
    });
  }
  return before.x !== place()?.x || before.y !== place()?.y;
}

/** Brings an element, or a position in it, into view. Gives true if that moved it. */
export function scrollTo(node: Element, attempt = 0, position?: Point): boolean {
  const element = node instanceof Element ? node : (node as Node).parentElement;
  if (!element) return false;
  const boxed =
    element.getClientRects().length > 0 ? element : (element.firstElementChild ?? element);
  if (boxed.getClientRects().length === 0) return scrollToContent(element);
  const before = boxed.getBoundingClientRect();
  const alignment = ALIGNMENTS[attempt % ALIGNMENTS.length];
  if (alignment) {
    boxed.scrollIntoView({ block: alignment, inline: alignment, behavior: "instant" });
  } else if (ancestors(boxed).some((each) => getComputedStyle(each).scrollBehavior === "smooth")) {
    const edge = middle(boxed) ? "nearest" : "center";
    boxed.scrollIntoView({ block: edge, inline: edge, behavior: "instant" });
  } else {
    (boxed as Scrollable).scrollIntoViewIfNeeded(true);
  }
  for (const scroller of position ? ancestors(boxed) : []) {
    const point = offsetPoint(boxed, position ?? before);
    if (inViewport(point)) break;
    const left = point.x < 0 || point.x >= innerWidth ? point.x - innerWidth / 2 : 0;
    const top = point.y < 0 || point.y >= innerHeight ? point.y - innerHeight / 2 : 0;
    scroller.scrollBy({ left, top, behavior: "instant" });
  }
  const after = boxed.getBoundingClientRect();
  return before.x !== after.x || before.y !== after.y;
}

export function boxOf(element: Element): Box | null {
  if (element.getClientRects().length === 0) return null;
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

export async function liftBox(
  { box, hitTest }: { box: Box; hitTest: boolean },
  node?: Node,
): Promise<Box | Obstacle> {
  const frame = node as HTMLElement;
  // A scroll in another process reaches this one a frame later.
  if (hitTest && !(await isStable(frame, { justScrolled: true })))
    return { kind: "lacksState", state: "stable" };
  const rect = frame.getBoundingClientRect();
  const style = getComputedStyle(frame);
  const scale = (shown: number, laidOut: number): number =>
    Math.abs(shown - laidOut) < 1 || laidOut === 0 ? 1 : shown / laidOut;
  const [scaleX, scaleY] = [
    scale(rect.width, frame.offsetWidth),
    scale(rect.height, frame.offsetHeight),
  ];
  const toViewport =
    tiltedMapping(frame) ?? (({ x, y }) => ({ x: rect.x + x * scaleX, y: rect.y + y * scaleY }));
  const left = frame.clientLeft + parseFloat(style.paddingLeft) + box.x;
  const top = frame.clientTop + parseFloat(style.paddingTop) + box.y;
  const corners = [left, left + box.width].flatMap((x) =>
    [top, top + box.height].map((y) => toViewport({ x, y })),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const lifted = { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
  if (!hitTest) return lifted;
  if (!inViewport(lifted)) return { kind: "outsideViewport" };
  const hit = injected.expectHitTarget(lifted, frame);
  return hit === "done" ? lifted : { kind: "covered", by: hit.hitTargetDescription };
}
