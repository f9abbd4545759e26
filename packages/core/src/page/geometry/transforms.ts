import type { Point } from "../../protocol/geometry.ts";
import { renderedParent } from "../find/playwright.ts";

/** How an element and its ancestors are turned, skewed or mirrored. Absent if they are upright. */
function tiltOf(element: Element): DOMMatrix | undefined {
  let total = new DOMMatrix();
  for (let each: Element | null = element; each; each = renderedParent(each)) {
    const { rotate, scale, transform } = getComputedStyle(each);
    const steps = [
      /^-?[\d.]+deg$/.test(rotate) ? `rotate(${rotate})` : "",
      scale === "none" ? "" : `scale(${scale.split(" ").slice(0, 2).join()})`,
      transform === "none" ? "" : transform,
    ];
    total = new DOMMatrix(steps.join(" ").trim()).multiply(total);
  }
  const { a, b, c, d } = total;
  const upright = Math.abs(b) + Math.abs(c) < 1e-6 && a > 0 && d > 0;
  return upright ? undefined : new DOMMatrix([a, b, c, d, 0, 0]);
}

/**
 * For a tilted element, whose bounding box says little about where it is: maps a point of its
 * border box to the viewport. The two boxes have the same centre.
 */
export function tiltedMapping(element: Element): ((point: Point) => Point) | undefined {
  if (!(element instanceof HTMLElement)) return undefined;
  const tilt = tiltOf(element);
  if (!tilt) return undefined;
  const { x, y, width, height } = element.getBoundingClientRect();
  return (point) => {
    const offset = tilt.transformPoint({
      x: point.x - element.offsetWidth / 2,
      y: point.y - element.offsetHeight / 2,
    });
    return { x: x + width / 2 + offset.x, y: y + height / 2 + offset.y };
  };
}
