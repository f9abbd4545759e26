/** Splits a text file into the lines of a snapshot, so that `find` gives whole records and no more. */
import { head } from "../escape.ts";
import type { ViewLine } from "../view.ts";

const LINE_CHARS = 1_000;
/** How many rows at the top of a table may be its title. */
const TITLE_ROWS = 10;

const BREAK = /\r\n?|\n/g;
const JSON_STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"`;
const JSON_PLACES = new RegExp(String.raw`${JSON_STRING}|(?<=[\]}],) ?(?=[[{"])`, "g");
const QUOTED_CELL = /(?<=^|[,;\t|])"[^"]*(?:""[^"]*)*"(?=[,;\t|]|$)/gm;

function* shortened(line: string): Generator<string> {
  let start = 0;
  do {
    let piece = head(line.slice(start, start + LINE_CHARS + 1), LINE_CHARS);
    const cut = Math.max(piece.lastIndexOf(" "), piece.lastIndexOf(",")) + 1;
    if (start + piece.length < line.length && cut > LINE_CHARS / 2) piece = piece.slice(0, cut);
    yield piece;
    start += piece.length;
  } while (start < line.length);
}

function unescaped(literal: string): string {
  try {
    return JSON.stringify(JSON.parse(literal));
  } catch {
    return literal;
  }
}

/** Each record gets a line, and `\u00fc` its letter. Parsing it whole would round large numbers. */
function jsonLines(line: string): string[] {
  return line
    .replaceAll(JSON_PLACES, (match) => {
      if (match.startsWith('"')) return match.includes("\\u") ? unescaped(match) : match;
      return line.length > LINE_CHARS ? "\n" : match;
    })
    .split("\n");
}

function filledCells(row: string): number {
  return row.split(/[,;\t|]/).filter((cell) => /[^\s"]/.test(cell)).length;
}

/** `find` shows a table's first row with each match, so any title is kept outside it. */
function tableLines(text: string): ViewLine[] {
  const rows = text
    .replaceAll(QUOTED_CELL, (cell) => cell.replaceAll(BREAK, "\\n"))
    .split(BREAK)
    .filter((row) => /[^\s,;|]/.test(row));
  const counts = rows.slice(0, TITLE_ROWS).map(filledCells);
  const most = Math.max(...counts);
  const first = counts.findIndex((count) => count * 2 > most);
  // A row that names groups of columns is followed by a fuller one, which names each.
  const isGrouping =
    (counts[first + 1] ?? 0) > (counts[first] ?? 0) && !/\d/.test(rows[first + 1] ?? "");
  const header = isGrouping ? first + 1 : first;
  return rows.flatMap((row, index): ViewLine[] => [
    ...(index === header ? [{ depth: 0, parts: [{ kind: "group" as const, role: "table" }] }] : []),
    { depth: index < header ? 0 : 1, parts: [row] },
  ]);
}

export function textLines(name: string, text: string): ViewLine[] {
  if (/\.[ct]sv$/i.test(name)) return tableLines(text);
  const lines = text.trim() ? text.trimEnd().split(BREAK) : [];
  return (/\.(?:\w*json|jsonl|har)$/i.test(name) ? lines.flatMap(jsonLines) : lines)
    .flatMap((line) => (line.length > LINE_CHARS ? [...shortened(line)] : line))
    .map((line) => ({ depth: 0, parts: [line] }));
}
