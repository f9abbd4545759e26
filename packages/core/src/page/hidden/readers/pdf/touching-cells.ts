/** Parts neighbouring cells that are no further apart than two words, by what the other rows show. */
import { isFigure } from "../headings.ts";
import { cellOf, type Cell, type Line } from "./lines.ts";
import type { Run } from "./runs.ts";

/** As a share of the font's size. Text that is set to one edge starts there exactly. */
const IN_LINE = 0.04;
const SPACE = 0.1;

function startsWord(runs: Run[], index: number): boolean {
  const [last, run] = [runs[index - 1], runs[index]];
  return !!last && !!run && run.start - last.end > SPACE * run.size;
}

/** Where a column starts: at a cell, or after a figure in every row. No word runs over it. */
function edgesOf(lines: Line[], slack: number): number[] {
  const cells = lines.flatMap((line) => line.cells);
  const runs = cells.flatMap((cell) => cell.runs);
  const isAt =
    (edge: number) =>
    ({ start }: { start: number }) =>
      Math.abs(start - edge) < slack;
  const afterFigures = cells.flatMap((cell) =>
    cell.runs.filter(
      (_, index) => startsWord(cell.runs, index) && isFigure(cell.runs[index - 1]?.text ?? ""),
    ),
  );
  const inHeader = lines[0]?.cells.flatMap((cell) => cell.runs.slice(1)) ?? [];
  const shared = inHeader.filter(
    ({ start }) => afterFigures.filter(isAt(start)).length >= Math.max(2, 0.8 * (lines.length - 1)),
  );
  const starts = [...lines.flatMap((line) => line.cells.slice(1)), ...shared].map(
    ({ start }) => start,
  );
  return [...Map.groupBy(starts, (start) => Math.round(start / slack)).values()]
    .map(([start = 0]) => start)
    .filter(
      (edge) =>
        runs.filter(({ start, end }) => start < edge - slack && end > edge + slack).length <=
        lines.length / 10,
    );
}

export function withCellsParted(lines: Line[]): Line[] {
  const slack = IN_LINE * (lines[0]?.size ?? 0);
  const edges = edgesOf(lines, slack);
  const part = (cell: Cell): Cell[] => {
    const { runs } = cell;
    const at = runs.findIndex(
      ({ start }, index) =>
        startsWord(runs, index) && edges.some((edge) => Math.abs(start - edge) < slack),
    );
    return at < 0 ? [cell] : [cellOf(runs.slice(0, at)), ...part(cellOf(runs.slice(at)))];
  };
  return lines.map((line) => ({ ...line, cells: line.cells.flatMap(part) }));
}
