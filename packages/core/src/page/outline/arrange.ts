/** What an element that is no control makes of the lines inside it. */
import { getAriaLevel } from "embedded:playwright-injected";
import type { Drawn } from "./context.ts";
import { hasOwnLabel, nameOf, type Found } from "./describe.ts";
import { matches } from "./dom.ts";
import { drawnRows } from "./grids.ts";
import { bulletOf, isScrollable } from "./layout.ts";
import { hasControl, textOf, type Line } from "./lines.ts";
import * as roles from "./roles.ts";
import * as shapes from "./shapes.ts";

/** A box of more lines than this is a part of the page, not one record. */
const BOX_LINES = 16;
const CAPTION_CHARS = 60;

/** A first line that is only a few words, as the title of a column is. */
function captionOf([first]: Line[]): string {
  const [text, other] = first && !first.bullet && !first.record ? first.parts : [];
  return typeof text === "string" && !other && text.length <= CAPTION_CHARS ? text : "";
}

export function groupOf(drawn: Drawn, lines: Line[], takesDrops: boolean): Found | undefined {
  const { element, tag, role, overflowY } = drawn;
  if (!role && overflowY === "visible" && !takesDrops) return undefined;
  if (lines.length === 0 && !(takesDrops && element.clientHeight > 2)) return undefined;
  const always = roles.GROUP_ROLES.has(role);
  const mayHaveName = hasOwnLabel(element) || tag === "fieldset" || tag === "table";
  const named = always || takesDrops || roles.NAMED_GROUP_ROLES.has(role);
  const name = named && mayHaveName ? nameOf(element) : takesDrops ? captionOf(lines) : "";
  const scrollable = isScrollable(element, overflowY);
  const needless = role === "table" && lines.length === 1;
  if (!name && !scrollable && !takesDrops && (!always || needless)) return undefined;
  const states = [
    matches(element, ":modal, [aria-modal=true]") && "modal",
    scrollable && "scrollable",
    takesDrops && "drop target",
    roles.TABLE_ROLES.has(role) && drawnRows(element, lines),
  ].filter((state) => typeof state === "string");
  const hint = takesDrops && !name && lines.length === 0 ? element.getAttribute("id") : undefined;
  return { kind: "group", role: role || "group", element, name, states, hint: hint ?? undefined };
}

export function arrange(
  { element, tag, role, style, display, inColumns }: Drawn,
  lines: Line[],
): Line[] {
  if (lines.length === 0 || inColumns) return lines;
  // A diagram's node is a group of its shapes, its ports and its label.
  if (tag === "g") {
    const isNode = hasControl(lines) && shapes.isCard(lines) && !lines.some(({ record }) => record);
    return isNode ? shapes.asRecord(lines, "*") : lines;
  }
  if (role === "heading") {
    const level = getAriaLevel(element) || 2;
    return shapes.asHeading({ kind: "heading", role, element, level }, lines);
  }
  if (role === "listitem" || tag === "li") return shapes.asRecord(lines, bulletOf(element, style));
  if (tag === "td" || tag === "th" || tag === "tr" || /row|cell|header/.test(role)) return lines;
  const repeated = element.firstElementChild !== null && shapes.isRepeated(element);
  if ((repeated || role === "article") && shapes.isCard(lines)) return shapes.asRecord(lines, "*");
  if (lines.length === 1) return lines;
  const across =
    (display.endsWith("flex") && style.flexDirection.startsWith("row")) ||
    (repeated && display === "grid");
  // Like rows of boxes side by side are a table.
  if (across)
    return textOf(lines.slice(0, 9)) ? shapes.asRun(lines, repeated ? " | " : " ") : lines;
  return repeated && shapes.isFieldList(element, lines) ? shapes.asRecord(lines, "*") : lines;
}

export function strike(lines: Line[]): void {
  for (const line of lines) {
    line.parts = line.parts.map((part) =>
      typeof part === "string" && part.trim() ? ` ~~${part.trim()}~~ ` : part,
    );
  }
}

let boxes = 0;

/** Marks lines as belonging together, so that a diff does not mix them with another record's. */
export function bind(element: Element, lines: Line[]): void {
  const [first] = lines;
  if (!first || lines.length < 2 || lines.length > BOX_LINES) return;
  const isCard = first.bullet !== undefined || shapes.isRepeated(element);
  boxes += 1;
  for (const line of lines) {
    line.box ??= boxes;
    if (isCard) (line.cards ??= []).push(boxes);
  }
}
