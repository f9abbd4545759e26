/** Finds where a table begins and ends, and carries its headings on to where it continues. */
import type { Table } from "../../../../protocol/documents.ts";
import { hasHeader, isFigure } from "../headings.ts";
import { drop, overlap, type Cell, type Line } from "./lines.ts";
import { median } from "./runs.ts";
import { columnsOf, type Column } from "./table-columns.ts";
import { rowsOf, textsOf } from "./table-rows.ts";
import { isTouchingRow, withCellsParted } from "./touching-cells.ts";

/** As shares of the font's size. */
const TIGHT = 1.6;
const BREAK = 3.2;
const IN_LINE = 0.3;
const LONE_LINES = 8;
const SAMPLE_LINES = 30;

/** The top of the last table that had headings. */
export interface TableTop {
  lines: Line[];
  headerLines: number;
  headings: string[];
}

function isWords({ cells }: Line): boolean {
  return !cells.some(({ text }) => isFigure(text));
}

function reachesOver(cell: Cell, line: Line): number {
  return line.cells.filter((other) => overlap(cell, other) > 0).length;
}

/** The index after the last line that may belong to the table whose first full line is at `from`. */
function endOf(lines: Line[], from: number): number {
  const drops: number[] = [];
  let fullest = lines[from] as Line;
  let lastFull = from;
  for (let index = from + 1; index < lines.length; index++) {
    const [above, line] = [lines[index - 1] as Line, lines[index] as Line];
    const [gap, usual] = [drop(above, line), median(drops.slice(-SAMPLE_LINES))];
    if (gap > (usual ? Math.max(BREAK, usual * 1.8) : BREAK * 1.5)) return index;
    if (gap > TIGHT && line.size > 1.15 * fullest.size && line.cells.length <= 2) return index;
    if (line.cells.length === 1) {
      const spanned = reachesOver(line.cells[0] as Cell, fullest);
      const isAcross = spanned > 2 || (spanned === 2 && fullest.cells.length === 2);
      if (
        (isAcross && !lines.slice(from, index).some((row) => isTouchingRow(line, row))) ||
        index - lastFull > LONE_LINES
      )
        return index;
    } else {
      // Headings after an address, or after another table.
      const isSetOff = gap > TIGHT && (gap > usual * 1.3 || lastFull < index - 1);
      const isFuller = line.cells.length > fullest.cells.length;
      const isOther = line.cells.some((cell) => reachesOver(cell, fullest) !== 1);
      const follows = lines.slice(from, index).some((each) => !isWords(each));
      const leads = lines.slice(index + 1, index + 4).some((each) => !isWords(each));
      if (
        isWords(line) &&
        leads &&
        (isFuller ? isSetOff || follows : isSetOff && follows && isOther)
      )
        return index;
      if (isFuller) fullest = line;
      lastFull = index;
    }
    drops.push(gap);
  }
  return lines.length;
}

function isInLine(cell: Cell, other: Cell, slack: number): boolean {
  const [start, end] = [cell.start - other.start, cell.end - other.end];
  return Math.min(Math.abs(start), Math.abs(end), Math.abs(start + end) / 2) < slack;
}

/** The columns of `lines`, if they are those of an earlier table. */
function columnsUnder(top: TableTop, lines: Line[]): Column[] | undefined {
  const columns = columnsOf([...top.lines, ...lines], top.headerLines);
  if (columns.length !== top.headings.length) return undefined;
  const [offset, slack] = [top.lines.length, IN_LINE * (lines[0]?.size ?? 0)];
  const verdicts = columns.flatMap((column) => {
    const all = [...column.cells];
    const known = all
      .filter(([line]) => line >= top.headerLines && line < offset)
      .map(([, cell]) => cell);
    const isLike = (cell: Cell): boolean =>
      known.some(
        (other) => isInLine(cell, other, slack) && isFigure(cell.text) === isFigure(other.text),
      );
    return all
      .filter(([line]) => line >= offset)
      .map(([, cell]) => known.length === 0 || isLike(cell));
  });
  if (verdicts.filter(Boolean).length < 0.8 * verdicts.length) return undefined;
  return columns.map((column) => ({
    ...column,
    cells: new Map(
      [...column.cells].flatMap(([line, cell]) => (line < offset ? [] : [[line - offset, cell]])),
    ),
  }));
}

export interface FoundTable {
  table: Table;
  /** Its lines are those from `from` up to `to`. */
  from: number;
  to: number;
  top: TableTop | undefined;
}

/** The table around the line at `index`, which has several cells. It takes no line before `floor`. */
export function tableAt(lines: Line[], index: number, floor: number, top?: TableTop): FoundTable {
  let from = index;
  // The first line of a wrapped cell stands alone, above cells that are centred or at the foot.
  const isWrapped = (above: Line, line: Line): boolean =>
    drop(above, line) < 0.85 ||
    (drop(above, line) < TIGHT &&
      (above.cells[0]?.start ?? 0) > (line.cells[0]?.end ?? 0) &&
      Math.abs(above.size - line.size) < 0.5 &&
      reachesOver(above.cells[0] as Cell, line) === 1);
  while (from > floor && isWrapped(lines[from - 1] as Line, lines[from] as Line)) from--;

  const end = endOf(lines, index);
  let candidates = withCellsParted(lines.slice(from, end));
  // Headings that all but touch seem a line of text.
  const above = from > floor ? lines[from - 1] : undefined;
  if (above && isWords(above) && drop(above, lines[from] as Line) < TIGHT) {
    const headed = withCellsParted(lines.slice(from - 1, end), true);
    const most = Math.max(...headed.map(({ cells }) => cells.length));
    if (headed[0]?.cells.length === most && most > 2 && !candidates.every(isWords))
      [candidates, from] = [headed, from - 1];
  }
  // Lone lines at the end are the table's only if they complete its last row.
  const full = candidates.findLastIndex(({ cells }) => cells.length > 1);
  const last = rowsOf(candidates, columnsOf(candidates)).find((row) =>
    row.lines.includes(candidates[full] as Line),
  );
  const own = candidates.slice(0, candidates.indexOf(last?.lines.at(-1) as Line) + 1);
  const place = { from, to: from + own.length };

  const found = rowsOf(own, columnsOf(own));
  const rows = found.map(textsOf);
  const [headings = []] = rows;
  // Headings may be parted from their rows by a remark, or by the end of the page.
  const isHeaded =
    hasHeader(rows) || (rows.length === 1 && headings.length > 3 && own.every(isWords));
  const repeats = top?.headings.join() === headings.join();
  const carried = top && !repeats && columnsUnder(top, own.slice(0, 1)) && columnsUnder(top, own);
  // Among words alone any row looks like headings, so only the top of a page is taken to continue.
  if (carried && (!isHeaded || (own.every(isWords) && from === 0))) {
    const body = rowsOf(own, carried).map(textsOf);
    return { ...place, top, table: { kind: "table", headed: true, rows: [top.headings, ...body] } };
  }
  const headerLines = found[0]?.lines.length ?? 1;
  return {
    ...place,
    table: { kind: "table", headed: isHeaded, rows },
    top: isHeaded ? { lines: own.slice(0, SAMPLE_LINES), headerLines, headings } : undefined,
  };
}
