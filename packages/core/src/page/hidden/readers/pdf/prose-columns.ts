/** Finds columns of prose, which are read one after the other, where a table's are read across. */
import { drop, linesOf, type Cell, type Line } from "./lines.ts";
import { median, type Run } from "./runs.ts";

/** As shares of the font's size. */
const GUTTER = 0.6;
const MIN_WIDTH = 8;
const LEADING = 1.8;
const PARAGRAPH = 2.6;
/** The share of a column's lines that must run on into the next. */
const FLOWING = 0.3;
const MAX_DEPTH = 8;

interface Side {
  /** How much it reads as prose, from 0 to 1. */
  flow: number;
  /** The baselines of the lines that run on, and of those that they run into. */
  flowing: number[];
  width: number;
}

function isWordy({ text }: Cell): boolean {
  return text.split(" ").length >= 3 || /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}]{8}/u.test(text);
}

/** `lines` have only the cells on one side of a gutter. A line runs on if it fills its column. */
function sideOf(lines: Line[]): Side {
  const widths = lines.map(({ cells: [cell] }) => (cell ? cell.end - cell.start : 0));
  const width = widths.toSorted((one, other) => other - one)[Math.floor(lines.length / 5)] ?? 0;
  const isProse = ({ cells }: Line): boolean => cells.length === 1 || cells.every(isWordy);
  const flowing: number[] = [];
  let score = 0;
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1];
    const isFull = (widths[index] ?? 0) > Math.max(0.7 * width, MIN_WIDTH * line.size);
    if (!next || !isFull || !line.cells.every(isWordy) || !isProse(next)) continue;
    if (drop(line, next) > LEADING) continue;
    // A capital may as well begin another row of a table.
    score += /^[\p{Ll}\p{Lo}]/u.test(next.cells[0]?.text ?? "") ? 1 : 0.4;
    flowing.push(line.baseline, next.baseline);
  }
  return { flow: score / Math.max(lines.length - 1, 2), flowing, width };
}

function only(lines: Line[], keep: (cell: Cell) => boolean): Line[] {
  return lines
    .map((line) => ({ ...line, cells: line.cells.filter(keep) }))
    .filter(({ cells }) => cells.length > 0);
}

/** The lines of `band` that are two columns with the second starting at `edge`. */
function proseIn(band: Line[], edge: number): Line[] {
  const [before, after] = [
    only(band, ({ end }) => end < edge),
    only(band, ({ end }) => end >= edge),
  ];
  const [left, right] = [sideOf(before), sideOf(after)];
  const [weak, strong] = left.flow < right.flow ? [left, right] : [right, left];
  // Beside a long column of prose there may be a list, a table or a figure, on lines of its own.
  const isOffset =
    before.length + after.length - band.length < 0.7 * Math.min(before.length, after.length);
  const isBeside =
    strong.flow > 0.5 && strong.flowing.length >= 16 && (isOffset || weak.flow > 0.1);
  const isPair = weak.flow >= FLOWING && weak.width > strong.width / 3;
  if (!isPair && !(isBeside && weak.width > strong.width / 3)) return [];
  const flowing = new Set([...left.flowing, ...right.flowing]);
  let from = band.findIndex(({ baseline }) => flowing.has(baseline));
  // A table across the page ends the columns, though one of its gaps may lie in the gutter.
  const isRow = ({ baseline, cells }: Line, index: number): boolean =>
    index > from &&
    !flowing.has(baseline) &&
    cells.length > 2 &&
    !cells.some(isWordy) &&
    !band
      .slice(index + 1, index + 2)
      .some((next) => flowing.has(next.baseline) && drop(band[index] as Line, next) < 0.9);
  const row = band.findIndex(isRow);
  let to = band.findLastIndex(
    ({ baseline }, index) => flowing.has(baseline) && (row < 0 || index < row),
  );
  const adjoins = (index: number, outer: number): boolean => {
    const [above, below] = [band[index], band[index + 1]];
    return (
      !!above && !!below && drop(above, below) < PARAGRAPH && (band[outer]?.cells.length ?? 0) < 3
    );
  };
  while (adjoins(from - 1, from - 1)) from--;
  while (adjoins(to, to + 1)) to++;
  // A heading under the first column opens what comes after both.
  while (!flowing.has(band[to]?.baseline ?? 0) && band[to]?.cells.every(({ end }) => end < edge))
    to--;
  return band.slice(from, to + 1);
}

/** Where several cells start in line, from left to right. */
function edgesOf(lines: Line[], size: number): number[] {
  const starts = lines
    .flatMap(({ cells }) => cells.filter(isWordy).map(({ start }) => start))
    .toSorted((one, other) => one - other);
  const edges: number[] = [];
  for (const [index, start] of starts.entries()) {
    const isShared = (starts[index + 1] ?? Infinity) - start < size / 4;
    const isNew = start - (edges.at(-1) ?? -Infinity) > size / 2;
    if (isShared && isNew && start > (starts[0] ?? 0) + MIN_WIDTH * size) edges.push(start);
  }
  return edges;
}

function runsIn(lines: Line[]): Run[] {
  return lines.flatMap(({ cells }) => cells.flatMap(({ runs }) => runs));
}

/** The parts of a page in reading order. Within each, a line is read across. */
export function regionsOf(lines: Line[], depth = 0): Line[][] {
  const size = median(lines.map((line) => line.size));
  for (const edge of depth < MAX_DEPTH ? edgesOf(lines, size) : []) {
    const crosses = ({ cells }: Line): boolean =>
      cells.some(({ start, end }) => start < edge - size / 4 && end > edge - GUTTER * size);
    for (let from = 0, to = 0; from < lines.length; from = ++to) {
      while (to < lines.length && !crosses(lines[to] as Line)) to++;
      const prose = to - from > 2 ? proseIn(lines.slice(from, to), edge) : [];
      if (prose.length === 0) continue;
      const first = lines.indexOf(prose[0] as Line);
      return [
        lines.slice(0, first),
        linesOf(runsIn(only(prose, ({ end }) => end < edge))),
        linesOf(runsIn(only(prose, ({ end }) => end >= edge))),
        lines.slice(first + prose.length),
      ].flatMap((part) => (part.length > 0 ? regionsOf(part, depth + 1) : []));
    }
  }
  return [lines];
}
