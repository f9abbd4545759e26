/** Fields that are there to catch programs. A person can neither see nor use them. */
import { renderedParent } from "../find/playwright.ts";

const TEXT_TYPES = /^(text|email|url|tel|number|password|textarea)$/;
const FAR_PX = 999;
const LEVELS = 5;

/** A box of one pixel is how a real field is kept for screen readers, so it hides only one that the keyboard skips. */
function hides(box: Element, isField: boolean, skipped: boolean): boolean {
  const style = getComputedStyle(box);
  const far = [style.left, style.top, style.marginLeft].some((at) => parseFloat(at) <= -FAR_PX);
  const clips = isField || style.overflow !== "visible";
  const inner = isField ? parseFloat(style.width) : box.clientWidth;
  const tiny = style.display !== "contents" && Math.min(inner, box.clientHeight) <= Number(skipped);
  // A slide of a carousel is far to the left too, but so is more than the one field.
  const apart = /absolute|fixed/.test(style.position) && box.textContent.length < 200;
  return (
    (far && apart) || (clips && tiny) || (skipped && /^rect\([01]px,? [01]px/.test(style.clip))
  );
}

export function isDecoy(field: Element): boolean {
  const { type, name, tabIndex } = field as HTMLInputElement;
  if (!TEXT_TYPES.test(type) || field.hasAttribute("role") || field.matches(":focus")) return false;
  const unreachable = tabIndex < 0 || field.closest("[aria-hidden=true]") !== null;
  const { left, top, width, height } = field.getBoundingClientRect();
  const isNear = left > -FAR_PX / 2 && top + scrollY > -FAR_PX / 2;
  // Editors and terminals take keys through an unseen field too, but no form sends that one.
  if (!unreachable && !name && (isNear || type === "textarea")) return false;
  if (!unreachable && isNear && width > 9 && height > 9) return false;
  let box: Element | null = field;
  for (let level = 0; box && box !== document.body && level < LEVELS; level++) {
    if (hides(box, box === field, unreachable)) return true;
    box = renderedParent(box);
  }
  return tabIndex < 0 && !field.checkVisibility({ opacityProperty: true });
}
