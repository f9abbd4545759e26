import { diffArrays } from "diff";
import type { Row } from "./cut.ts";
import { shorten } from "./escape.ts";
import { renderLines } from "./render.ts";
import { itemsIn, type ViewLine } from "./view.ts";

/** Beyond this many edits the shortest diff takes long to find, and nobody would read it. */
const MAX_EDITS = 600;
/** What is gone matters less than what is there. */
const REMOVED_CHARS = 100;
const REMOVED_RUN = 5;

interface Hunk {
  removed: number[];
  added: number[];
}

/** Lines that only one side has, whatever their order. */
function roughHunk(before: string[], after: string[]): Hunk {
  const only = (these: string[], those: string[]): number[] => {
    const others = new Set(those);
    return [...these.keys()].filter((index) => !others.has(these[index] ?? ""));
  };
  const hunk = { removed: only(before, after), added: only(after, before) };
  if (hunk.removed.length + hunk.added.length > 0) return hunk;
  return {
    removed: [],
    added: [...after.keys()].filter((index) => after[index] !== before[index]),
  };
}

function hunksOf(before: string[], after: string[]): Hunk[] {
  const changes = diffArrays(before, after, { maxEditLength: MAX_EDITS });
  if (!changes) return [roughHunk(before, after)];
  const hunks: Hunk[] = [{ removed: [], added: [] }];
  let [old, current] = [0, 0];
  for (const { added, removed, count } of changes) {
    const hunk = hunks.at(-1) as Hunk;
    for (let step = 0; step < count; step++) {
      if (added) hunk.added.push(current);
      if (removed) hunk.removed.push(old);
      if (!added) old++;
      if (!removed) current++;
    }
    if (!added && !removed) hunks.push({ removed: [], added: [] });
  }
  return hunks;
}

function idsIn(line: ViewLine | undefined): string[] {
  return line ? itemsIn(line).flatMap(({ id }) => id ?? []) : [];
}

/** `+` marks a new line, `-` one that is gone, and `~` the present state of elements that were there before. */
export function diffRows(before: ViewLine[], after: ViewLine[], url: string): Row[] {
  const [old, current] = [before, after].map((lines) =>
    renderLines(lines, url, { steady: true }),
  ) as [string[], string[]];
  const hunks = hunksOf(old, current);
  const idsOf = (lines: ViewLine[], indexes: number[]): Set<string> =>
    new Set(indexes.flatMap((index) => idsIn(lines[index])));
  const left = idsOf(
    before,
    hunks.flatMap(({ removed }) => removed),
  );
  const came = idsOf(
    after,
    hunks.flatMap(({ added }) => added),
  );
  const rows: Row[] = [];
  const add = (text: string, inView = false): void =>
    void rows.push({ depth: 0, text, place: rows.length, inView, isModal: false });
  for (const { removed, added } of hunks) {
    const gone = removed.filter((index) => !idsIn(before[index]).some((id) => came.has(id)));
    // Without their IDs, which the model must not be tempted to use.
    const shown = gone.slice(0, REMOVED_RUN).map((index) => before[index] as ViewLine);
    for (const [index, text] of renderLines(shown, url, {
      steady: true,
      withoutIds: true,
    }).entries())
      add(`- ${shorten(text, REMOVED_CHARS)}`, shown[index]?.inView);
    if (gone.length > shown.length)
      add(`- and ${gone.length - shown.length} more lines`, shown[0]?.inView);
    const depth = added.reduce(
      (least, index) => Math.min(least, after[index]?.depth ?? 0),
      Infinity,
    );
    for (const index of added) {
      const line = after[index] as ViewLine;
      const mark = idsIn(line).some((id) => left.has(id)) ? "~" : "+";
      add(`${mark} ${" ".repeat(line.depth - depth)}${current[index]}`, line.inView);
    }
  }
  return rows;
}
