/** Where the controls of a document can be seen, for the labels of a screenshot. */
import type { RefBox } from "../../protocol/outline.ts";
import type { Box } from "../../protocol/geometry.ts";
import { liftBox } from "./geometry.ts";
import { actionTarget } from "../ids/action-target.ts";
import { elementOf } from "../ids/refs.ts";
import { renderedParent } from "../find/playwright.ts";
import { elementAt } from "./spots.ts";

const MIN_PX = 2;
/** Shares of a box's sides at which it is tried whether something covers it. */
const SHARES = [0.5, 0.1, 0.9];

function overlap(one: Box, other: Box): Box | undefined {
  const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
  const width = Math.min(one.x + one.width, other.x + other.width) - x;
  const height = Math.min(one.y + one.height, other.y + other.height) - y;
  return width >= MIN_PX && height >= MIN_PX ? { x, y, width, height } : undefined;
}

function holds(outer: Element, inner: Element | null): boolean {
  for (let each = inner; each; each = renderedParent(each)) if (each === outer) return true;
  return false;
}

/** What the panes around the element leave of a box. */
function unclipped(element: Element, box: Box): Box | undefined {
  let left: Box | undefined = box;
  for (let pane = renderedParent(element); left && pane; pane = renderedParent(pane)) {
    const isPage = pane === document.body || pane === document.documentElement;
    if (!isPage && getComputedStyle(pane).overflow !== "visible")
      left = overlap(left, pane.getBoundingClientRect());
  }
  return left;
}

function visiblePart(element: Element, box: Box): Box | undefined {
  const clipped = unclipped(element, box);
  const inView = overlap(box, { x: 0, y: 0, width: innerWidth, height: innerHeight });
  // Nothing can be asked about a point outside the viewport.
  if (!inView) return window === top ? clipped : undefined;
  // What is positioned may have left its pane, and then it is hit.
  const { x, y, width, height } = (clipped && overlap(clipped, inView)) ?? inView;
  const isAt = (across: number, down: number): boolean => {
    const hit = elementAt({ x: x + width * across, y: y + height * down });
    if (!hit) return false;
    // A disabled button often lets the pointer through.
    const passes = clipped !== undefined && getComputedStyle(element).pointerEvents === "none";
    return holds(element, hit) || (passes && holds(hit, element));
  };
  const isSeen = SHARES.some((down) => SHARES.some((across) => isAt(across, down)));
  if (!isSeen) return undefined;
  return window === top ? (clipped ?? box) : { x, y, width, height };
}

/** A link that wraps is labelled where it starts. An element of no size is where its content is. */
function rectOf(element: Element): DOMRect | undefined {
  const own = [...element.getClientRects()];
  const range = new Range();
  range.selectNodeContents(element);
  const hasArea = ({ width, height }: DOMRect): boolean => width * height > 0;
  return own.find(hasArea) ?? [...range.getClientRects()].find(hasArea) ?? own[0];
}

/** In this frame's viewport. Controls that are covered, scrolled out of their pane, or outside `area` are left out. */
export function controlBoxes({ refs, area }: { refs: number[]; area?: Box }): RefBox[] {
  return refs.flatMap((ref) => {
    const found = elementOf(ref);
    const element = found && actionTarget(found, "pointer");
    const rect = element && rectOf(element);
    if (!element || !rect) return [];
    const [width, height] = [Math.max(rect.width, MIN_PX), Math.max(rect.height, MIN_PX)];
    const whole = { x: rect.x, y: rect.y, width, height };
    const box = (!area || overlap(whole, area)) && visiblePart(element, whole);
    return box ? { ref, box } : [];
  });
}

/** On an `<iframe>`: those boxes of its document that can be seen in this one, and where. */
export async function liftBoxes(boxes: RefBox[], node?: Node): Promise<RefBox[]> {
  const lifted: RefBox[] = [];
  for (const { ref, box: inner } of boxes) {
    const outer = await liftBox({ box: inner, hitTest: false }, node);
    const box = "width" in outer && visiblePart(node as Element, outer);
    if (box) lifted.push({ ref, box });
  }
  return lifted;
}
