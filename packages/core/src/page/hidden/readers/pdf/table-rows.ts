/** Joins the lines of a table into rows, where cells are wrapped. In doubt a line stays a row of its own. */
import { isFigure } from "../headings.ts";
import { drop, joinWrapped, type Cell, type Line } from "./lines.ts";
import { median } from "./runs.ts";
import { headerLinesOf, type Column } from "./table-columns.ts";

/** Lines nearer than this overlap, as when a short cell is centred beside a wrapped one. */
const OVERLAPPING = 0.85;
/** The lines of one cell are no further apart. */
const LEADING = 1.6;

export interface Row {
  lines: Line[];
  cells: (Cell | undefined)[][];
}

function hasFigure(cell: Cell | undefined): boolean {
  return cell !== undefined && isFigure(cell.text);
}

/** The distance from one row to the next, where figures above each other prove that there are two. */
function pitchOf(lines: Line[], grid: (Cell | undefined)[][]): number | undefined {
  const drops = lines.flatMap((line, index) => {
    const isProved = grid[index - 1]?.some(
      (cell, column) => hasFigure(cell) && grid[index]?.[column],
    );
    return isProved && grid[index]?.some(hasFigure) ? drop(lines[index - 1] as Line, line) : [];
  });
  return drops.length > 0 ? median(drops) : undefined;
}

/** Whether the first word of `cell` would not have fitted after `above`. */
function isPushedDown(above: Cell, cell: Cell, { start, end }: Column): boolean {
  const word = (cell.text.split(" ")[0]?.length ?? 0) + 1;
  return (
    above.end - above.start + (word * (cell.end - cell.start)) / cell.text.length >
    0.9 * (end - start)
  );
}

export function rowsOf(lines: Line[], columns: Column[]): Row[] {
  const grid = lines.map((_, index) => columns.map(({ cells }) => cells.get(index)));
  const drops = lines.map((line, index) =>
    index > 0 ? drop(lines[index - 1] as Line, line) : Infinity,
  );
  const pitch = pitchOf(lines, grid);
  const wide =
    drops.slice(1).toSorted((one, other) => other - one)[Math.floor(lines.length / 6)] ?? 0;
  const headerLines = headerLinesOf(lines);
  const ofFigures = columns.map(
    ({ cells }) => [...cells.values()].filter(hasFigure).length * 2 >= cells.size,
  );

  const continues = (row: Row, index: number): boolean => {
    const [cells, gap] = [grid[index] ?? [], drops[index] ?? 0];
    const filled = cells.flatMap((cell, at) =>
      cell ? { cell, at, above: row.cells.findLast((line) => line[at])?.[at] } : [],
    );
    const stacked = filled.filter(({ above }) => above);
    if (gap > LEADING || stacked.some(({ cell, above }) => hasFigure(cell) && hasFigure(above)))
      return false;
    if (gap < OVERLAPPING) return true;
    if (
      index < headerLines &&
      (headerLines === lines.length || filled.some(({ at }) => ofFigures[at]))
    )
      return true;
    if (
      (lines[index - 1]?.size ?? 0) > 1.1 * (lines[index]?.size ?? 0) &&
      row.cells.flat().filter(Boolean).length === 1
    )
      return false;
    const bringsFigure = filled.some(({ cell }) => hasFigure(cell));
    if (bringsFigure && row.cells.flat().some(hasFigure)) return false;
    if (pitch !== undefined && gap < pitch - 0.08) return true;
    // Where cells are centred, the first line of a wrapped one comes before its row's figures.
    if (!bringsFigure && (drops[index + 1] ?? gap) < gap - 0.1) return false;
    const before = drops[index - row.lines.length] ?? 0;
    if (
      bringsFigure &&
      index > headerLines &&
      gap < before - 0.1 &&
      before < Infinity &&
      row.cells.every((line) => !line[0])
    )
      return true;
    const isWrapped =
      stacked.length > 0 &&
      stacked.every(({ cell, above, at }) =>
        isPushedDown(above as Cell, cell, columns[at] as Column),
      );
    const isPartial = filled.length < columns.length && stacked.length === filled.length;
    if (pitch === undefined && gap < wide - 0.15)
      return isWrapped && (isPartial || (index > 1 && row.cells.flat().includes(undefined)));
    // With even spacing, only the words tell.
    const runsOn = stacked.length > 0 && stacked.every(({ cell }) => /^\p{Ll}/u.test(cell.text));
    if (bringsFigure)
      return (
        index > headerLines &&
        isWrapped &&
        runsOn &&
        row.cells.every((line) => line.filter(Boolean).length === 1)
      );
    return isPartial && row.cells.flat().some(hasFigure) && (!cells[0] || (isWrapped && runsOn));
  };

  const rows: Row[] = [];
  for (const [index, line] of lines.entries()) {
    const [row, cells] = [rows.at(-1), grid[index] ?? []];
    if (row && continues(row, index)) {
      row.lines.push(line);
      row.cells.push(cells);
    } else rows.push({ lines: [line], cells: [cells] });
  }
  return rows;
}

export function textsOf({ cells }: Row): string[] {
  return (cells[0] ?? []).map((_, column) => {
    const [first = "", ...rest] = cells.flatMap((line) => line[column]?.text ?? []);
    return rest.reduce(joinWrapped, first);
  });
}
