/** What lies over an element, for the error that says so. */
import type { Cover } from "../../protocol/obstacles.ts";
import { renderedParent } from "../find/playwright.ts";
import { pointOf } from "../geometry/geometry.ts";
import { elementAt } from "../geometry/spots.ts";
import { elementOf, lastRef } from "../ids/refs.ts";
import { tidy } from "../outline/dom.ts";

/** Far more than is shown, so that a secret is redacted before it can be cut. */
const TEXT_CHARS = 3_000;

function holds(outer: Element, inner: Element): boolean {
  for (let each: Element | null = inner; each; each = renderedParent(each))
    if (each === outer) return true;
  return false;
}

/** The outermost positioned box around a hit that is not around the covered element too. */
function layerOf(hit: Element | undefined, covered: Element): Element | undefined {
  let layer: Element | undefined;
  for (let each = hit ?? null; each && !holds(each, covered); each = renderedParent(each)) {
    const { position } = getComputedStyle(each);
    if (!layer || position === "absolute") layer = each;
    if (position === "fixed" || position === "sticky") return each;
  }
  return layer;
}

function textOf(element: Element | undefined): string {
  return tidy((element as HTMLElement | undefined)?.innerText ?? "")
    .trim()
    .slice(0, TEXT_CHARS);
}

export function coverOf(element: Element): Cover | null {
  const hit = elementAt(pointOf(element));
  const over = hit && !holds(element, hit) ? layerOf(hit, element) : undefined;
  if (!over) return null;
  // A backdrop has no words. Its dialog is usually beside it, in the middle of the screen.
  const isBackdrop = !textOf(over) && over.clientWidth >= innerWidth * 0.9;
  const cover =
    (isBackdrop && layerOf(elementAt({ x: innerWidth / 2, y: innerHeight / 2 }), element)) || over;
  const refs = Array.from({ length: lastRef() }, (_, at) => at + 1).filter((ref) => {
    const each = elementOf(ref);
    return each !== undefined && holds(cover, each);
  });
  return { text: textOf(cover), own: refs.find((ref) => elementOf(ref) === cover), refs };
}
