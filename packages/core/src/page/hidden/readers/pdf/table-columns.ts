/** Finds the columns of a table from where its cells stand. */
import { isFigure } from "../headings.ts";
import { cellOf, overlap, type Cell, type Line } from "./lines.ts";
import type { Span } from "./runs.ts";

export interface Column extends Span {
  /** By the index of their line. */
  cells: Map<number, Cell>;
}

function areExclusive(one: Column, other: Column): boolean {
  const [few, many] = one.cells.size < other.cells.size ? [one, other] : [other, one];
  return !few.cells.keys().some((line) => many.cells.has(line));
}

function widen(column: Column, { start, end }: Span): void {
  [column.start, column.end] = [Math.min(column.start, start), Math.max(column.end, end)];
}

function merge(columns: Column[], into: Column, other: Column): void {
  widen(into, other);
  for (const [line, cell] of other.cells) into.cells.set(line, cell);
  columns.splice(columns.indexOf(other), 1);
}

/** A cell that reaches over two columns is two, if it has a wide space or a figure where they meet. */
function parted({ runs }: Cell, [column, next]: Column[]): Cell[] | undefined {
  if (!column || !next) return undefined;
  const index = runs.findIndex((run, at) => {
    const last = runs[at - 1];
    if (!last || run.start < column.end || last.end > next.start) return false;
    const gap = (run.start - last.end) / run.size;
    return gap > 0.45 || (gap > 0.1 && at === runs.length - 1 && isFigure(run.text));
  });
  return index > 0 ? [cellOf(runs.slice(0, index)), cellOf(runs.slice(index))] : undefined;
}

function add(columns: Column[], cell: Cell, line: number): void {
  const under = columns.filter((column) => overlap(column, cell) > 0);
  const [first, second] = under;
  if (first && second && areExclusive(first, second)) {
    merge(columns, first, second);
    return add(columns, cell, line);
  }
  const parts = parted(cell, under);
  if (parts) return parts.forEach((part) => add(columns, part, line));
  const free = under.filter(({ cells }) => !cells.has(line));
  const column = (
    isFigure(cell.text) ? free.toSorted((a, b) => overlap(b, cell) - overlap(a, cell)) : free
  )[0];
  if (!column) {
    const after = columns.findLastIndex(
      (other) => other.start < cell.start || (other.cells.has(line) && under.includes(other)),
    );
    columns.splice(after + 1, 0, {
      start: cell.start,
      end: cell.end,
      cells: new Map([[line, cell]]),
    });
    // Two cells under one heading: the wide column gives way.
    if (first && first.start < cell.start) first.end = Math.min(first.end, cell.start);
    return;
  }
  column.cells.set(line, cell);
  if (!second) widen(column, cell);
}

function spread(values: number[]): number {
  return Math.max(...values) - Math.min(...values);
}

/** A heading that is aligned otherwise than its values may not stand over any of them. */
function joinHeadings(columns: Column[], headerLines: number): void {
  const isHeading = (column?: Column): boolean =>
    !!column && column.cells.keys().every((line) => line < headerLines);
  for (const column of columns.filter(({ cells }) =>
    cells.keys().every((line) => line >= headerLines),
  )) {
    const [index, cells] = [columns.indexOf(column), [...column.cells.values()]];
    const isFlushLeft =
      spread(cells.map(({ start }) => start)) + 1 < spread(cells.map(({ end }) => end));
    const neighbours = [columns[index - 1], columns[index + 1]];
    const ordered = isFlushLeft ? neighbours.toReversed() : neighbours;
    const owner =
      ordered.find(isHeading) ??
      neighbours.find((other, side) => side === 0 && other && areExclusive(other, column));
    if (owner) merge(columns, owner, column);
  }
}

/** How many lines at the top are headings: those before the first figure, or else one. */
export function headerLinesOf(lines: Line[]): number {
  const first = lines.findIndex(({ cells }) => cells.some(({ text }) => isFigure(text)));
  const isOnlyHeader =
    first < 0 &&
    lines.length <= 3 &&
    lines.slice(1).every(({ cells }) => cells.length * 2 <= (lines[0]?.cells.length ?? 0));
  return isOnlyHeader ? lines.length : first > 0 && first <= 4 ? first : 1;
}

/** From the start of a line to its end. The fullest lines come first, since their cells span nothing. */
export function columnsOf(lines: Line[], headerLines = headerLinesOf(lines)): Column[] {
  const columns: Column[] = [];
  const fullest = [...lines.entries()].toSorted(([, a], [, b]) => b.cells.length - a.cells.length);
  for (const [index, { cells }] of fullest) for (const cell of cells) add(columns, cell, index);
  joinHeadings(columns, headerLines);
  return columns;
}
