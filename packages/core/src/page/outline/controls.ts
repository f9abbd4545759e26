import { VALUE_ROLES } from "./roles.ts";
import { hasOwnLabel, hintOf, nameOf, statesOf, describeField, type Found } from "./describe.ts";
import { covers, hasWords, tidy } from "./dom.ts";
import { isMasked } from "./masked.ts";
import { itemsOf, textOf, type Line } from "./lines.ts";

/** How sure we are that an element without a role takes clicks. A listener may only be a delegate. */
export type Clickable = "surely" | "perhaps" | undefined;

/** With more text than this, an element that only has a listener is taken for a delegate. */
const LISTENER_CHARS = 300;

function base(element: Element, role: string, name: string): Found {
  const item: Found = { kind: "control", role, element, name, states: statesOf(element, role) };
  if (role === "link" && element instanceof HTMLAnchorElement) {
    item.href = element.href;
    if (element.hasAttribute("download")) item.states = [...(item.states ?? []), "download"];
  }
  if (!name) item.hint = hintOf(element);
  return item;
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
  const item = base(element, role, name);
  if (title && title !== name && role !== "link") item.hint = title;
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
  return { ...base(element, role, name), hint: undefined };
}

/** Whether an element that may take clicks is worth an ID, given what it holds. */
export function earnsId(element: Element, clickable: Clickable, content: Line[]): boolean {
  if (!clickable) return false;
  if (content.length === 0) {
    const { width, height } = element.getBoundingClientRect();
    return width > 2 && height > 2;
  }
  if (content.length > 40) return false;
  const items = itemsOf(content);
  const controls = items.filter(({ kind }) => kind === "control").length;
  const text = textOf(content);
  // A wrapper of controls adds nothing to them.
  if (controls > 0 && controls === items.length && !hasWords(text)) return false;
  if (clickable === "surely") return true;
  const isRow = /^(li|tr|article)$/.test(element.localName);
  const small = content.length <= 4 && text.length <= LISTENER_CHARS;
  return small && (controls === 0 || isRow) && element.parentElement !== document.documentElement;
}
