/** Tells a table's headings from its title and its data, where the file does not mark them. */
import type { Block } from "../../../protocol/documents.ts";

/** How many rows at the top may be a title, and how many below a header are compared with it. */
const TITLE_ROWS = 20;
const SAMPLE_ROWS = 50;

const FIGURE =
  /^[\s(+\-−–<>~\p{Sc}]*(?:[A-Z]{3} ?|R\$ ?)?[.,]?\p{Nd}[\p{Nd}\s.,:/'’٫٬\-–]*(?:[eE][+-]?\d+|T[\d:.+Z-]+| ?(?:[A-Z]{3}|[CD][Rr]|[AP]M))?[\s%)*\p{Sc}-]*$/u;
/** How the months begin in the main languages of western Europe. */
const MONTH = String.raw`(?:jan|ene|gen|f[eé][bv]|m[aä][ryig]|a[pbv]r|ju[nli]|giu|lug|aug|ago|aoû|se[pt]|o[ckut]t|nov|d[eéi][cz])\p{L}*\.?`;
const WORDED_DATE = new RegExp(
  String.raw`^(?:\d\d?[ .-]*${MONTH}(?:[ ,-]+\d{2,4})?|${MONTH} \d\d?(?:, \d{4})?)$`,
  "iu",
);
const DATE = /^\d{1,4}([./-])\d{1,2}\1\d{1,4}|^\d{4}-\d\d$|^\d\d?\/\d\d(?:\d\d)?$/;

type Shape = "year" | "date" | "number" | "address" | "code" | "words";

function shapeOf(cell: string): Shape {
  if (cell.length > 80) return "words";
  if (/^(?:19|20)\d\d$/.test(cell)) return "year";
  if (DATE.test(cell) || WORDED_DATE.test(cell)) return "date";
  if (FIGURE.test(cell)) return "number";
  if (/^\S+@\S+\.\w+$|^https?:\/\//.test(cell)) return "address";
  return /^\S*\d{3}\S*$/.test(cell) ? "code" : "words";
}

/** A number, a sum, a date or a time. Such a cell is never wrapped. */
export function isFigure(cell: string): boolean {
  return ["year", "date", "number"].includes(shapeOf(cell));
}

/** A heading differs in kind from what stands under it. Among words alone, it is one that does not recur. */
export function hasHeader([first = [], ...rest]: string[][]): boolean {
  const body = rest.slice(0, SAMPLE_ROWS);
  let [unlike, alike, recurring] = [0, 0, 0];
  for (const [column, cell] of first.entries()) {
    const below = body.map((row) => row[column] ?? "").filter(Boolean);
    if (!cell || below.length === 0) continue;
    const [shape, shapes] = [shapeOf(cell), new Set(below.map(shapeOf))];
    if (shape === "words") {
      if (!shapes.has(shape)) unlike++;
      else if (below.includes(cell)) recurring++;
    } else if (shapes.has(shape) || shape === "number") alike++;
    // Years and dates head the columns of a report, but one such cell may be any number.
    else unlike += 0.5;
  }
  return body.length > 0 && (unlike >= 1 ? unlike >= alike : alike + recurring === 0);
}

export function tableOf(rows: string[][], separator?: string): Block {
  return { kind: "table", rows, headed: hasHeader(rows), separator };
}

function filled(row: string[] = []): number {
  return row.filter(Boolean).length;
}

/** The rows of a sheet or a CSV file, without the empty ones. A title is kept outside the table. */
export function gridBlocks(all: string[][], separator?: string): Block[] {
  const rows = all.filter((row) => row.some(Boolean));
  const top = rows.slice(0, TITLE_ROWS);
  const most = Math.max(...top.map(filled));
  const first = top.findIndex((row) => filled(row) * 2 > most);
  if (first < 0) return [];
  // Details of an account, or names for groups of columns, are followed by the fullest row of words.
  const named = top.findIndex(
    (row, index) => filled(row) === most && !row.some(isFigure) && index >= first,
  );
  const isLater =
    named > first &&
    top.slice(first, named).every((row) => filled(row) < most) &&
    (named === first + 1 ? !top[named]?.some((cell) => /\d/.test(cell)) : true) &&
    rows[named + 1]?.some(isFigure);
  const start = isLater ? named : first;
  const titles = rows.slice(0, start).map((row) => row.slice(0, row.findLastIndex(Boolean) + 1));
  return [
    ...(start > 0 ? [{ kind: "table" as const, rows: titles, headed: false, separator }] : []),
    tableOf(rows.slice(start), separator),
  ];
}
