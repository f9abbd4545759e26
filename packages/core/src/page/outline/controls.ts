import { isGrabCursor } from "../input/handles.ts";
import { HANDLE } from "./clickable.ts";
import { VALUE_ROLES } from "./roles.ts";
import { hasOwnLabel, nameOf, statesOf, describeField, type Found } from "./describe.ts";
import { covers, hasWords, tidy } from "./dom.ts";
import { hintOf } from "./hints.ts";
import { isMasked } from "./masked.ts";
import { textOf, type Line } from "./lines.ts";
import { lookOf, restylings, stateIconIn } from "./looks.ts";

/** A control with its states, told and guessed. */
export function plainControl(element: Element, role: string, name?: string): Found {
  const item: Found = { kind: "control", role, element, name, states: statesOf(element, role) };
  if (role === "link" && element instanceof HTMLAnchorElement) {
    item.href = element.href;
    if (element.hasAttribute("download")) item.states = [...(item.states ?? []), "download"];
  }
  const isHandle =
    role === "clickable" &&
    !hasWords(element.textContent) &&
    isGrabCursor(getComputedStyle(element).cursor);
  if (isHandle && !(element instanceof SVGElement && element.ownerSVGElement))
    item.states = [...(item.states ?? []), HANDLE];
  const look = lookOf(element, item.states);
  if (look) item.states = [...(item.states ?? []), look];
  item.restyled = restylings(element);
  return item;
}

function dateOf(day: Element): string | undefined {
  return (
    [day, day.parentElement]
      .map((each) => each?.getAttribute("title") ?? each?.getAttribute("data-date"))
      .find((date) => /^\d{4}-\d\d-\d\d$/.test(date ?? "")) ?? undefined
  );
}

/** A control that holds no other. */
export function leafControl(element: Element, role: string, content: Line[]): Found {
  const text = textOf(content);
  if (VALUE_ROLES.has(role)) {
    const item = describeField(element, role);
    if (text && !covers(item.name ?? "", text)) item.value ??= isMasked(element) ? undefined : text;
    return item;
  }
  const labelled = hasOwnLabel(element) || (element as HTMLButtonElement).labels?.length;
  const named = labelled || !hasWords(text) ? nameOf(element) : "";
  const title = hasWords(named || text) ? "" : tidy(element.getAttribute("title") ?? "");
  const name = named || text || title || tidy(element.querySelector("img")?.alt ?? "");
  const item = plainControl(element, role, name);
  const icon = name ? stateIconIn(element) : undefined;
  if (icon && !covers(name, icon)) item.icon = icon;
  if (!name && !item.states?.includes(HANDLE)) item.hint = hintOf(element);
  if (title && title !== name && role !== "link") item.hint = title;
  // A calendar shows the days of three months, and some of them twice.
  if (/^\d\d?$/.test(name)) item.hint ??= dateOf(element);
  if (!covers(name, text)) item.text = text;
  return item;
}

/** A control with others inside, such as a tree item. Its leading text, taken from `content`, names it. */
export function holdingControl(element: Element, role: string, content: Line[]): Found {
  const [first] = content;
  const lead = typeof first?.parts[0] === "string" ? first.parts[0].trim() : "";
  const name = hasOwnLabel(element) ? nameOf(element) : lead;
  if (lead && covers(name, lead)) first?.parts.shift();
  if (first?.parts.length === 0) content.shift();
  return plainControl(element, role, name);
}
