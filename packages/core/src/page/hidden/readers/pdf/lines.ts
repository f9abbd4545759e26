/** Gathers runs into lines, and a line's runs into cells. Distances are shares of the font's size. */
import { isFigure } from "../headings.ts";
import { leaning, median, type Run, type Span } from "./runs.ts";

export interface Cell extends Span {
  text: string;
  runs: Run[];
}

export interface Line {
  baseline: number;
  size: number;
  cells: Cell[];
}

const SPACE = 0.1;
const CELL_GAP = 0.9;
const FIGURE_GAP = 0.5;
/** Justified text is stretched no further than this. */
const WIDEST_SPACE = 2.5;
/** Texts that lie this far over each other are two. An accent lies less far over its letter. */
const COLLISION = 1.2;
const NEARBY_RUNS = 60;
const RAISED = 0.2;
/** What belongs to the text after it, however far away that is set. */
const PREFIX = /^(?:[•◦▪▫■●○‣·\uE000-\uF8FF]|\p{Sc})$/u;

export function overlap(one: Span, other: Span): number {
  return Math.min(one.end, other.end) - Math.max(one.start, other.start);
}

function gapBefore(run: Run, last: Run): number {
  return -overlap(run, last) / Math.max(run.size, last.size);
}

function letterWidth({ start, end, text }: Run): number {
  return (end - start) / text.length;
}

/**
 * What `run` adds to `last`. Bold is faked by printing twice, by the line or by the letter. PDF.js
 * breaks the latter where it steps back, so 15 comes as "1", "15" and "5".
 */
function withoutOverprint(run: Run, last: Run): Run | undefined {
  const shared = overlap(run, last);
  if (shared < 0.12 * run.size || Math.abs(run.baseline - last.baseline) > 0.25 * run.size)
    return run;
  if (run.end < last.end + 0.2 * run.size && last.text.includes(run.text)) return undefined;
  const expected = shared / Math.min(letterWidth(run), letterWidth(last));
  for (
    let count = Math.min(run.text.length, Math.ceil(expected * 1.5));
    count > expected / 2.5;
    count--
  ) {
    if (last.text.endsWith(run.text.slice(0, count)))
      return count < run.text.length
        ? { ...run, text: run.text.slice(count), start: last.end }
        : undefined;
  }
  return run;
}

/** Words of the other direction, with the numbers and marks among them, keep their own order. */
function inReadingOrder(runs: Run[]): Run[] {
  const leanings = runs.map(({ text }) => Math.sign(leaning(text)));
  const mirrored = runs[0]?.mirrored === true;
  if (!mirrored && !leanings.includes(1)) return runs;
  const isBackward = leaning(runs.map(({ text }) => text).join("")) > 0;
  const ordered = isBackward === mirrored ? runs : runs.toReversed();
  const opposes = ({ text }: Run): boolean =>
    isBackward
      ? leaning(text) < 0 || (leaning(text) === 0 && /\p{Nd}/u.test(text))
      : leaning(text) > 0;
  const result: Run[] = [];
  for (let from = 0, to = 0; from < ordered.length; from = ++to) {
    for (let next = from + 1; opposes(ordered[from] as Run) && next < ordered.length; next++) {
      const [run, last] = [ordered[next] as Run, ordered[next - 1] as Run];
      const isApart = leaning(run.text + last.text) === 0 && gapBefore(run, last) > SPACE;
      if (isApart || (!opposes(run) && leaning(run.text) !== 0)) break;
      if (opposes(run)) to = next;
    }
    result.push(...ordered.slice(from, to + 1).toReversed());
  }
  // A mark that ends a sentence is drawn to the left of its last number, where it would be a decimal point.
  const isMarked = ({ text }: Run): boolean => isBackward && leaning(text) <= 0 && runs.length > 1;
  return result.map((run) =>
    isMarked(run) ? { ...run, text: run.text.replace(/^([.,:;!?])(.+)/, "$2$1") } : run,
  );
}

export function cellOf(runs: Run[]): Cell {
  const text = inReadingOrder(runs)
    .map((run, index, ordered) => {
      const last = ordered[index - 1];
      if (!last) return run.text;
      if (gapBefore(run, last) > SPACE) return ` ${run.text}`;
      // Or 10 with a raised 6 would read as 106.
      const isRaised = last.baseline - run.baseline > RAISED * last.size && run.size < last.size;
      return isRaised ? `^${run.text}` : run.text;
    })
    .join("")
    .replaceAll(/(?:\. *){6,}/g, " … ")
    .replaceAll(/ {2,}/g, " ")
    .trim();
  const end = runs.reduce((most, run) => Math.max(most, run.end), -Infinity);
  return { text, runs, start: runs[0]?.start ?? 0, end };
}

/** The wide spaces of a justified line are all alike, and stand between plain words. */
function isStretchedSpace(runs: Run[], gaps: number[], index: number): boolean {
  const gap = gaps[index] ?? 0;
  const alike = runs.filter((_, other) => Math.abs((gaps[other] ?? 0) - gap) < 0.02);
  const plain = alike.filter(({ text }) => /^\p{Ll}+\p{P}?$/u.test(text));
  return gap < WIDEST_SPACE && plain.length >= 2 && plain.length * 2 >= alike.length;
}

function cellsOf(unordered: Run[]): Cell[] {
  const runs: Run[] = [];
  const placeOf = ({ anchor, start }: Run): number => anchor ?? start;
  for (const run of unordered.toSorted((one, other) => placeOf(one) - placeOf(other))) {
    const kept = runs
      .slice(-NEARBY_RUNS)
      .reduce<Run | undefined>((rest, last) => rest && withoutOverprint(rest, last), run);
    if (kept) runs.push(kept);
  }
  let reach = -Infinity;
  const gaps = runs.map((run, index) => {
    const gap = (run.start - reach) / Math.max(run.size, runs[index - 1]?.size ?? 0);
    reach = gap < -COLLISION ? run.end : Math.max(reach, run.end);
    return gap;
  });
  const groups: Run[][] = [];
  for (const [index, run] of runs.entries()) {
    const [group, gap] = [groups.at(-1), gaps[index] ?? 0];
    const last = group?.at(-1)?.text ?? "";
    const isPrefixed =
      PREFIX.test(last) && group?.length === 1 && (!/\p{Sc}/u.test(last) || isFigure(run.text));
    const isApart =
      gap > CELL_GAP
        ? !isStretchedSpace(runs, gaps, index)
        : gap > Math.max(FIGURE_GAP, (1.1 * letterWidth(run)) / run.size) &&
          isFigure(last) &&
          isFigure(run.text);
    const isLeader = /^[. ]+$/.test(run.text) && gap < WIDEST_SPACE && last.endsWith(".");
    if (group && (isPrefixed || isLeader || !isApart) && gap > -COLLISION) group.push(run);
    else groups.push([run]);
  }
  return groups.map(cellOf);
}

/** From top to bottom. A line's largest run holds it, so that raised and lowered text joins it. */
export function linesOf(runs: Run[]): Line[] {
  const groups: { main: Run; runs: Run[] }[] = [];
  for (const run of runs.toSorted((one, other) => one.baseline - other.baseline)) {
    const group = groups.at(-1);
    const sizes = [run.size, group?.main.size ?? 0];
    const reach = Math.min(0.5 * Math.max(...sizes), 0.8 * Math.min(...sizes));
    if (group && run.baseline - group.main.baseline < reach) {
      group.runs.push(run);
      if (run.size > group.main.size * 1.05) group.main = run;
    } else groups.push({ main: run, runs: [run] });
  }
  return groups.map(({ main, runs: all }) => ({
    baseline: main.baseline,
    size: Math.max(median(all.map(({ size }) => size)), main.size / 2),
    cells: cellsOf(all),
  }));
}

/** From one baseline to the next. */
export function drop(above: Line, line: Line): number {
  return (line.baseline - above.baseline) / Math.max(above.size, line.size);
}

/** Joins what the margin broke. A hyphen stays, since it may be the word's own. */
export function joinWrapped(above: string, text: string): string {
  return /\p{L}-$/u.test(above) ? above + text : `${above} ${text}`;
}
