/** Parts neighbouring cells that are no further apart than two words, by what the other rows show. */
import { isFigure } from "../headings.ts";
import { cellOf, overlap, type Cell, type Line } from "./lines.ts";
import type { Run, Span } from "./runs.ts";

/** As shares of the font's size. Text that is set to one edge starts there exactly. */
const IN_LINE = 0.04;
const SPACE = 0.1;
/** This share of the rows may run over a border. */
const CROSSING = 0.1;

function runsOf({ cells }: Line): Run[] {
  return cells.flatMap(({ runs }) => runs);
}

/** The widest part of `gap` that no more than `allowed` runs lie in. */
function channelIn(gap: Span, runs: Run[], allowed: number): Span {
  const steps = runs
    .filter((run) => overlap(run, gap) > 0)
    .flatMap(({ start, end }) => [
      { at: Math.max(start, gap.start), change: 1 },
      { at: Math.min(end, gap.end), change: -1 },
    ])
    .toSorted((one, other) => one.at - other.at);
  let [widest, start, depth] = [{ start: 0, end: 0 }, gap.start, 0];
  for (const { at, change } of [...steps, { at: gap.end, change: 1 }]) {
    if (depth <= allowed && at - start > widest.end - widest.start) widest = { start, end: at };
    [start, depth] = [at, depth + change];
  }
  return widest;
}

/** Between two headings, the border is where no row has text. Two words may be headings of two columns of figures. */
function channelsOf([header, ...body]: Line[]): number[] {
  const [words, runs] = [header ? runsOf(header) : [], body.flatMap(runsOf)];
  // A line of one cell may be wrapped text, or a remark across the table.
  const ofRows = body.filter(({ cells }) => cells.length > 1).flatMap(runsOf);
  const under = (word: Run): Run[] => runs.filter((run) => overlap(run, word) > 0);
  return words.flatMap((word, index) => {
    const last = words[index - 1];
    if (!last || word.start <= last.end) return [];
    const sides = [last, word].map(under);
    const isBorder =
      header?.cells.some((cell) => cell.runs[0] === word) ||
      (!isFigure(last.text) &&
        !isFigure(word.text) &&
        sides.every((side) => side.length > 0) &&
        sides.some((side) => side.every(({ text }) => isFigure(text))));
    const gap = { start: last.end, end: word.start };
    const channel = [
      channelIn(gap, runs, 0),
      channelIn(gap, ofRows, 0),
      channelIn(gap, ofRows, CROSSING * body.length),
    ].find(({ start, end }) => end - start > SPACE * word.size);
    return isBorder && channel ? (channel.start + channel.end) / 2 : [];
  });
}

/** Cells at whose start hardly a word runs over. A figure may be set to the right, and then tells only of figures. */
function edgesOf(lines: Line[], slack: number): Cell[] {
  const runs = lines.flatMap(runsOf);
  const starts = lines.flatMap((line) => line.cells.slice(1));
  const crossing = (edge: number): number =>
    runs.filter(({ start, end }) => start < edge - slack && end > edge + slack).length;
  return [
    ...Map.groupBy(
      starts,
      ({ start, text }) => `${Math.round(start / slack)} ${isFigure(text)}`,
    ).values(),
  ]
    .map(([cell]) => cell as Cell)
    .filter(({ start }) => crossing(start) <= CROSSING * lines.length);
}

/** Whether a line that seems one cell has a word at the start of each of `row`'s cells that it reaches. */
export function isTouchingRow(line: Line, row: Line): boolean {
  const [runs, slack] = [runsOf(line), IN_LINE * line.size];
  const reached = row.cells.slice(1).filter(({ start }) => start < (line.cells[0]?.end ?? 0));
  return (
    reached.length > 0 &&
    reached.every(({ start }) => runs.some((run) => Math.abs(run.start - start) < slack))
  );
}

/** With `isHeaded`, the first line has the headings though it seems one cell. */
export function withCellsParted(lines: Line[], isHeaded = false): Line[] {
  const slack = IN_LINE * (lines[0]?.size ?? 0);
  const edges = edgesOf(lines, slack);
  const channels = channelsOf(
    lines.slice(isHeaded ? 0 : lines.findIndex(({ cells }) => cells.length > 1)),
  );
  const isBorder = (last: Run, { start, size, text }: Run): boolean =>
    start - last.end > SPACE * size &&
    (edges.some(
      (edge) => Math.abs(start - edge.start) < slack && (isFigure(text) || !isFigure(edge.text)),
    ) ||
      channels.some((middle) => last.end < middle && middle < start));
  const part = (cell: Cell): Cell[] => {
    const { runs } = cell;
    const at = runs.findIndex((run, index) => index > 0 && isBorder(runs[index - 1] as Run, run));
    return at < 0 ? [cell] : [cellOf(runs.slice(0, at)), ...part(cellOf(runs.slice(at)))];
  };
  return lines.map((line) => ({ ...line, cells: line.cells.flatMap(part) }));
}
