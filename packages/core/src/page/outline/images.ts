/** Pictures, drawings and icons. */
import { earnsId, type Clickable } from "./clickable.ts";
import type { Context, Drawn } from "./context.ts";
import { leafControl, plainControl } from "./controls.ts";
import { hasOwnLabel, nameOf } from "./describe.ts";
import { ICON_FONT, covers, hasWords, matches, tidy } from "./dom.ts";
import type { Lines } from "./lines.ts";
import { listensFor } from "./listeners.ts";
import { markOf } from "./looks.ts";

/** A smaller image is an icon, of which nobody wants a picture. */
const IMAGE_PX = 64;

/** Under a pointer cursor an icon is part of a control's name, unless that control is a whole row. */
function statusOf(icon: Element, { pointer }: Context): string | undefined {
  if (!pointer) return markOf(icon);
  let control = icon;
  while (control.parentElement && getComputedStyle(control.parentElement).cursor === "pointer")
    control = control.parentElement;
  const isRow = control.childElementCount > 2 && hasWords(control.textContent);
  const wrapper = icon.parentElement;
  return isRow && !(wrapper && wrapper !== control && listensFor("click", wrapper))
    ? markOf(icon)
    : undefined;
}

/** What a chart calls one of its bars, points or axes. */
function labelOfMark(shape: Element): string {
  if (shape instanceof SVGTextContentElement) return "";
  return shape.querySelector("text, foreignObject, [aria-label], :scope > * title")
    ? ""
    : tidy(shape.ariaLabel ?? shape.querySelector(":scope > title")?.textContent ?? "").trim();
}

/** True if the element is a labelled part of a drawing, and there is no more to read in it. */
export function writeMark(
  out: Lines,
  { element, tag }: Drawn,
  context: Context,
  clickable: Clickable,
): boolean {
  if (!(element instanceof SVGElement) || tag === "svg" || context.inControl) return false;
  const name = labelOfMark(element);
  if (!name) return false;
  out.break();
  out.write(
    earnsId(element, clickable, []) ? plainControl(element, "clickable", name) : name,
    element,
  );
  out.break();
  return true;
}

/** False if the element has to be read like any other, as a drawing with text or controls in it. */
export function writeImage(
  out: Lines,
  element: Element,
  context: Context,
  clickable: Clickable,
): boolean {
  if (context.inLabel) return true;
  const drawing = element.localName === "svg";
  const titled = !drawing || hasOwnLabel(element) || element.querySelector(":scope > title");
  const name = titled ? nameOf(element) : "";
  const holds =
    element.querySelector("text, a, foreignObject, [role=button], [tabindex], [onclick]") !==
      null ||
    (drawing &&
      !context.inControl &&
      element.querySelectorAll("[aria-label], :scope > * title").length > 1) ||
    (clickable !== undefined &&
      [...element.querySelectorAll("*")].some((shape) => listensFor("click", shape)));
  if (context.inControl) {
    const isEcho = covers(
      element.closest("a, button, [role]:not([role=img])")?.textContent ?? "",
      name,
    );
    out.write(isEcho ? " " : ` ${name} `, element);
    return drawing ? !holds : !element.textContent.trim();
  }
  const earns = !holds && earnsId(element, clickable, []);
  const icon = earns || name ? undefined : statusOf(element, context);
  if (earns) out.write(leafControl(element, "clickable", []), element);
  else if (icon) out.write({ kind: "image", role: "icon", name: icon }, element);
  else if (name) {
    const large = element.getBoundingClientRect().width >= IMAGE_PX;
    out.write({ kind: "image", role: "img", name, element: large ? element : undefined }, element);
  }
  return drawing ? !holds && clickable !== undefined : !element.textContent.trim();
}

/** True if the element is an icon, and there is no more to read in it. */
export function writeIcon(
  out: Lines,
  { element, style }: Drawn,
  context: Context,
  clickable: Clickable,
): boolean {
  if (element.firstElementChild) return false;
  if (context.inControl) {
    // A font may draw a word as one glyph.
    return (
      matches(element, "i, [class*=icon i], [class*=symbol i], [class*=fa], [style]") &&
      ICON_FONT.test(style.fontFamily.split(",")[0] ?? "")
    );
  }
  const name = clickable || element.firstChild ? undefined : statusOf(element, context);
  if (name) out.write({ kind: "image", role: "icon", name }, element);
  return name !== undefined;
}
