/** Keeps the borders between the cells and the rows of tables, however they are built. */
import { LONG_LIST } from "../../protocol/outline.ts";
import { shadowOf } from "../find/shadow-roots.ts";
import { matches } from "./dom.ts";
import { append, itemsOf, joinParts, sizeOf, type Line, type Part } from "./lines.ts";

export const CELLS = "[role=gridcell], [role=cell], [role=columnheader], [role=rowheader]";

/** A cell with more lines than this holds a page's layout, not a value. */
const CELL_LINES = 12;
const CELL_CHARS = 200;
const BORDER = " | ";

export interface Cell {
  lines: Line[];
  /** Its `aria-colindex`, or 0. */
  column: number;
}

function isLayout(lines: Line[]): boolean {
  const [first] = lines;
  if (lines.length === 1 && first?.parts.length === 1 && typeof first.parts[0] === "string")
    return false;
  return (
    lines.length > CELL_LINES ||
    (lines.length > 4 && sizeOf(lines) > CELL_CHARS) ||
    lines.some(({ row }) => row && row.cells > 1) ||
    itemsOf(lines).some(({ role }) => /^(iframe|table|grid|dialog|alertdialog)$/.test(role))
  );
}

/** One line for the cells, unless they lay out a page. `index` is the row's `aria-rowindex`, or 0. */
export function asRow(cells: Cell[], index = 0): Line[] {
  // A grid that draws only the columns in view adds them in any order.
  if (cells.every(({ column }) => column > 0))
    cells.sort((one, other) => one.column - other.column);
  const last = cells.findLastIndex(({ lines }) => lines.length > 0);
  const source = cells[last]?.lines[0]?.source;
  if (!source || cells.some(({ lines }) => isLayout(lines)))
    return cells.flatMap(({ lines }) => lines);
  const parts: Part[] = [];
  for (let at = 0; at <= last; at++) {
    if (at > 0) append(parts, BORDER);
    for (const part of joinParts(cells[at]?.lines ?? [], " ")) append(parts, part);
  }
  const row = {
    index,
    column: cells[0]?.column ?? 0,
    cells: cells.length,
    blanks: cells.length - 1 - last,
  };
  return [{ depth: 0, parts, source, record: true, nested: true, row }];
}

function joinPieces(pieces: Line[]): Line {
  const [first, ...others] = pieces.toSorted(
    (one, other) => (one.row?.column ?? 0) - (other.row?.column ?? 0),
  ) as [Line, ...Line[]];
  let blanks = first.row?.blanks ?? 0;
  for (const { parts, row } of others) {
    for (let border = 0; border <= blanks; border++) append(first.parts, BORDER);
    const [lead] = parts;
    // Each piece of a selected row says so.
    for (const part of typeof lead === "object" && lead.role === "row" ? parts.slice(1) : parts)
      append(first.parts, part);
    blanks = row?.blanks ?? 0;
  }
  return first;
}

/** A grid with pinned columns draws each row in pieces, and a virtual one keeps its rows in any order. */
export function inRowOrder(lines: Line[]): Line[] {
  const isNumbered = ({ row, depth }: Line): boolean => depth === 0 && (row?.index ?? 0) > 0;
  const numbered = lines.filter(isNumbered);
  if (numbered.length === 0 || lines.some(({ unread }) => unread)) return lines;
  const rows = [...Map.groupBy(numbered, ({ row }) => row?.index ?? 0)]
    .toSorted(([one], [other]) => one - other)
    .map(([, pieces]) => joinPieces(pieces));
  let next = 0;
  return lines.flatMap((line) => (isNumbered(line) ? (rows[next++] ?? []) : line));
}

/** Tells that a grid has rows which only scrolling would draw. */
export function drawnRows(grid: Element, lines: Line[]): string | undefined {
  const all = Number(grid.getAttribute("aria-rowcount"));
  const drawn = all > 0 ? lines.filter(({ row }) => row).length : 0;
  const isPartial = drawn > 0 && all > drawn + 1 && !lines.some(({ unread }) => unread);
  return isPartial ? `${drawn} of ${all} rows drawn` : undefined;
}

/** Whether a row is a week of a calendar, whose days are each a choice. */
export function isWeek(row: Element): boolean {
  const count = row.childElementCount;
  if (count !== 7 && count !== 8) return false;
  const texts = Array.from(row.children, ({ textContent }) => textContent.trim()).slice(-7);
  const days = texts.filter(Boolean).map((text) => Number(/^\d\d?(?!\d)/.exec(text)?.[0]));
  const follows = (day: number, at: number): boolean =>
    day <= 31 && (at === 0 || day === 1 || day === (days[at - 1] ?? 0) + 1);
  return days.length > 0 && days.every(follows);
}

/** Whether a CSS grid may be a table with no elements for its rows. */
export function mayBeTable(grid: Element): boolean {
  const count = grid.childElementCount;
  if (count < 4 || count > LONG_LIST || shadowOf(grid)) return false;
  const isOdd = (node: Node): boolean =>
    node.nodeName === "LABEL" || (node instanceof Text && node.data.trim() !== "");
  return ![...grid.childNodes].some(isOdd);
}

/** The children of a CSS grid as rows, if they are short values that stand side by side. */
export function asTable(children: { element: Element; lines: Line[] }[]): Line[] {
  const all = children.flatMap(({ lines }) => lines);
  const texts = all.filter(({ parts }) => parts.every((part) => typeof part === "string"));
  const isValue = ({ element, lines }: (typeof children)[number]): boolean =>
    lines.length <= 1 &&
    !lines[0]?.record &&
    sizeOf(lines) <= CELL_CHARS &&
    !matches(element, "li");
  if (texts.length <= all.length / 2 || !children.every(isValue)) return all;
  const rows: Cell[][] = [];
  let edge = -Infinity;
  for (const { element, lines } of children) {
    const { top, bottom, width } = element.getBoundingClientRect();
    if (width === 0 && lines.length === 0) continue;
    if (top >= edge - 1) rows.push([]);
    edge = top >= edge - 1 ? bottom : Math.max(edge, bottom);
    rows.at(-1)?.push({ lines, column: 0 });
  }
  const isTable = rows.length > 1 && rows.some(({ length }) => length > 1);
  return isTable ? rows.flatMap((cells) => asRow(cells)) : all;
}
