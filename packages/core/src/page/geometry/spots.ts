/** Where on an element the mouse can go, and what is at a point. */
import {
  getAriaDisabled,
  getAriaRole,
  getElementAccessibleNameText,
} from "embedded:playwright-injected";
import type { Point } from "../../protocol/geometry.ts";
import type { Hit } from "../../protocol/page-api.ts";
import { CONTROLS, matches, tidy } from "../outline/dom.ts";
import { injected, renderedParent } from "../find/playwright.ts";
import { shadowOf } from "../find/shadow-roots.ts";

/** Shares of a box's width and height, from its middle outwards. */
const SHARES = [0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9, 0.03, 0.97];
/** The width of a native slider's thumb, which no script can measure. */
const THUMB_PX = 16;
const SCROLLBAR_PX = 20;
const NAMED = `${CONTROLS}, label, [role]:not([role=presentation], [role=none]), [aria-label], [title], [alt]`;
/** How far above the element at a point its name may come from. */
const NAME_LEVELS = 4;

export function elementAt({ x, y }: Point): Element | undefined {
  let element = document.elementFromPoint(x, y);
  for (;;) {
    const inner = element && shadowOf(element)?.elementFromPoint(x, y);
    if (!inner || inner === element) return element ?? undefined;
    element = inner;
  }
}

function hitsControlInside(element: Element, point: Point): boolean {
  const own = element instanceof HTMLLabelElement ? element.control : null;
  let each: Element | null | undefined = elementAt(point);
  for (; each && each !== element; each = renderedParent(each))
    if (each !== own && matches(each, CONTROLS)) return true;
  return false;
}

/** A point of the element that nothing covers, and that is on no control inside it. */
export function uncoveredPoint(element: Element): Point | undefined {
  for (const rect of element.getClientRects()) {
    const [left, top] = [Math.max(rect.left, 0), Math.max(rect.top, 0)];
    const width = Math.min(rect.right, innerWidth) - left;
    const height = Math.min(rect.bottom, innerHeight) - top;
    for (const down of width > 0 && height > 0 ? SHARES : []) {
      for (const across of SHARES) {
        // Events carry whole pixels, and a fraction at an edge could fall on the cover.
        const point = { x: Math.floor(left + width * across), y: Math.floor(top + height * down) };
        const isFree = injected.expectHitTarget(point, element) === "done";
        if (isFree && !hitsControlInside(element, point)) return point;
      }
    }
  }
  return undefined;
}

/**
 * Whether the point is on a picture from a style sheet that the pointer has not reached. If `:hover`
 * names another, the element has no size until that has loaded, and a press would miss it.
 */
export function mayChangePicture(element: Element, point: Point): boolean {
  const hit = elementAt(point);
  if (!hit || !element.contains(hit) || matches(hit, ":hover")) return false;
  return getComputedStyle(hit).content.startsWith("url(");
}

/** A canvas often takes its input through an empty pane, or another canvas, that lies exactly over it. */
export function paneOver(canvas: Element): Element | undefined {
  if (canvas.localName !== "canvas") return undefined;
  const { x, y, width, height } = canvas.getBoundingClientRect();
  let each: Element | null | undefined = elementAt({ x: x + width / 2, y: y + height / 2 });
  for (; each && !each.contains(canvas) && !each.textContent.trim(); each = each.parentElement) {
    const box = each.getBoundingClientRect();
    if (Math.hypot(box.x - x, box.y - y) <= 2 && box.height < height + SCROLLBAR_PX) return each;
  }
  return undefined;
}

/** Where a native slider's thumb is. A press anywhere else would first make it jump. */
export function thumbOf(element: Element): Point | undefined {
  if (!(element instanceof HTMLInputElement) || element.type !== "range") return undefined;
  const [min, max] = [Number(element.min || 0), Number(element.max || 100)];
  const share = max > min ? (element.valueAsNumber - min) / (max - min) : 0;
  const { direction, writingMode } = getComputedStyle(element);
  const along = (length: number): number =>
    THUMB_PX / 2 + (length - THUMB_PX) * (direction === "rtl" ? 1 - share : share);
  const { clientWidth: width, clientHeight: height } = element;
  return writingMode.startsWith("horizontal")
    ? { x: along(width), y: height / 2 }
    : { x: width / 2, y: along(height) };
}

/** Names the element, or the control that it is a part of. */
export function describeHit(_params: undefined, node?: Node): Hit {
  let element = node as Element;
  let each: Element | null = element;
  for (let level = 0; each && level < NAME_LEVELS; level++, each = renderedParent(each)) {
    if (!matches(each, level === 0 ? NAMED : CONTROLS)) continue;
    element = each;
    break;
  }
  if (matches(element, "html, body")) return { role: "the page's background", name: "" };
  const role = getAriaRole(element);
  const text = element instanceof HTMLElement ? element.innerText : element.textContent;
  return {
    role: role && role !== "generic" ? role : element.localName,
    name: tidy(getElementAccessibleNameText(element, false) || text).trim(),
    disabled: getAriaDisabled(element),
  };
}
