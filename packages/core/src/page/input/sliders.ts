import type { Slider } from "../../protocol/editors.ts";
import { renderedParent } from "../find/playwright.ts";

/** A smaller input is only there for the keyboard and for screen readers. */
const THUMB_PX = 4;

function isNative(element: Element): element is HTMLInputElement {
  return element instanceof HTMLInputElement && element.type === "range";
}

export function isSlider(element: Element): boolean {
  return isNative(element) || element.getAttribute("role") === "slider";
}

export function readSlider(slider: Element): Slider {
  const number = (name: string, otherwise: number): number => {
    const value = parseFloat(slider.getAttribute(name) ?? "");
    return Number.isNaN(value) ? otherwise : value;
  };
  return isNative(slider)
    ? { now: slider.valueAsNumber, min: number("min", 0), max: number("max", 100) }
    : {
        now: number("aria-valuenow", 0),
        min: number("aria-valuemin", 0),
        max: number("aria-valuemax", 100),
      };
}

/** Such as `0 to 90, step 5`. Only a native slider declares its step. */
export function rangeOf(slider: Element): string[] {
  if (!isNative(slider) && !slider.hasAttribute("aria-valuemax")) return [];
  const { now, min, max } = readSlider(slider);
  const step = isNative(slider) ? Number(slider.step) : 0;
  const words = isNative(slider) ? null : slider.getAttribute("aria-valuetext");
  const isWorded = words !== null && parseFloat(words.replace(/^[^\d-]+/, "")) !== now;
  return [
    `${min} to ${max}`,
    ...(step > 0 && step !== 1 ? [`step ${step}`] : []),
    ...(isWorded ? [`at ${now}`] : []),
  ];
}

/** Saves all key presses but the last, which is what makes a page commit the value. */
export function jumpNear(slider: Element, value: number): void {
  if (!isNative(slider) || slider.valueAsNumber === value) return;
  const from = slider.valueAsNumber;
  slider.valueAsNumber = value;
  if (slider.step !== "any") slider.stepUp(from < value ? -1 : 1);
  if (slider.valueAsNumber === from) return;
  slider.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  // Where any value will do, no key is sure to land on this one.
  if (slider.step === "any") slider.dispatchEvent(new Event("change", { bubbles: true }));
}

/** What a person sees of a slider whose input is hidden inside its thumb. */
export function drawnThumb(element: Element): Element | undefined {
  if (!isNative(element)) return undefined;
  let thumb: Element = element;
  for (let each: Element | null = element, level = 0; each && level < 3; level++) {
    const { width, height } = each.getBoundingClientRect();
    const { clip, clipPath } = getComputedStyle(each);
    const hides =
      Math.max(width, height) < THUMB_PX ||
      /^rect\([01]px,? [01]px/.test(clip) ||
      clipPath.startsWith("inset(50%");
    each = renderedParent(each);
    if (hides && each) thumb = each;
  }
  return thumb === element ? undefined : thumb;
}
