/** Compares two readings of one document. */
import { changedLines, type Hunk, type Side } from "./changed-lines.ts";
import { aroundChange } from "./long-values.ts";
import { newPartsOf } from "./new-parts.ts";
import { renderLines } from "./render.ts";
import { idsIn, type View, type ViewLine } from "./view.ts";

export interface Comparison {
  view: View;
  before: Side;
  after: Side;
  hunks: Hunk[];
  /** For each line of `after` that differs, the line of `before` that it stands for, if any does. */
  changed: Map<number, number | undefined>;
  /** For those of which only some parts are news, which. */
  newParts: Map<number, boolean[]>;
  /** Fields tell their errors, since the text around them is left out. */
  errors: boolean;
  /** The lines of `before` that none stands for. */
  gone: number[];
  /** Of a long list: how many unread entries are gone, and whether any have changed. */
  unread: { lost: number; changed: boolean };
}

function unreadIn(lines: ViewLine[]): Set<number> {
  return new Set(lines.flatMap(({ unread }) => unread?.entries ?? []));
}

function lostEntries(before: View, after: View): number {
  const unread = unreadIn(after.lines.some((line) => line.unread) ? before.lines : []);
  for (const line of unread.size > 0 ? after.lines : []) {
    unread.delete(line.entry ?? 0);
    for (const entry of line.unread?.entries ?? []) unread.delete(entry);
  }
  return unread.size;
}

/** A line stands for one that had one of its IDs. Plain text does for the same words with other numbers. */
function formerLines(
  hunks: Hunk[],
  before: Side,
  after: Side,
  byId: Map<string, number>,
): Comparison["changed"] {
  const shapeOf = (text = ""): string => text.replaceAll(/\d[\d.,]*/g, "#");
  const changed: Comparison["changed"] = new Map();
  const newCards = new Set<number | undefined>();
  for (const { removed, added } of hunks) {
    for (const [at, index] of added.entries()) {
      const ids = idsIn(after.lines[index]);
      const other = removed.length === added.length && ids.length === 0 ? removed[at] : undefined;
      const isRecounted =
        other !== undefined &&
        !after.lines[index]?.cards?.some((card) => newCards.has(card)) &&
        before.texts[other] !== after.texts[index] &&
        shapeOf(before.texts[other]) === shapeOf(after.texts[index]);
      changed.set(index, isRecounted ? other : byId.get(ids.find((id) => byId.has(id)) ?? ""));
      const [card] = after.lines[index]?.cards ?? [];
      const opensCard = !after.lines[index - 1]?.cards?.includes(card ?? 0);
      if (opensCard && changed.get(index) === undefined) newCards.add(card);
    }
  }
  return changed;
}

/** Of a long list, only what both readings have can be compared, and what is known to have changed. */
export function compare(earlier: View, view: View, errors = false): Comparison {
  const since = earlier.reading ?? 0;
  const [unreadThen, unreadNow] = [unreadIn(earlier.lines), unreadIn(view.lines)];
  const old = earlier.lines.filter(({ unread, entry = 0 }) => !unread && !unreadNow.has(entry));
  const now = view.lines.filter(
    ({ unread, entry = 0, changedAt = 0 }) =>
      !unread && (!unreadThen.has(entry) || changedAt > since),
  );
  const [before, after] = [aroundChange(old, now), aroundChange(now, old)].map((lines) => ({
    lines,
    texts: renderLines(lines, view.url, { steady: true, errors }),
  })) as [Side, Side];
  const hunks = changedLines(before, after);
  const byId = new Map<string, number>();
  for (const index of hunks.flatMap(({ removed }) => removed))
    for (const id of idsIn(old[index])) byId.set(id, index);
  const changed = formerLines(hunks, before, after, byId);
  const newParts = newPartsOf(before.lines, after.lines, [...changed.keys()], byId);
  const kept = new Set(changed.values());
  const present = new Set([...changed.keys()].flatMap((index) => idsIn(after.lines[index])));
  const gone = hunks
    .flatMap(({ removed }) => removed)
    .filter((index) => !kept.has(index) && !idsIn(old[index]).some((id) => present.has(id)));
  for (const [index, isNew] of newParts) if (!isNew.includes(true)) changed.delete(index);
  // Which rows stand out depends on the others, so a change to one of them may turn many.
  const plainly = (text = ""): string => text.replace(/ \(stands out\)|, stands out/, "");
  const turned = [...changed].filter(([index, former = -1]) => {
    const [then, text] = [before.texts[former], after.texts[index]];
    return then !== text && plainly(then) === plainly(text);
  });
  if (turned.length < changed.size) for (const [index] of turned) changed.delete(index);
  const unread = {
    lost: lostEntries(earlier, view),
    changed: view.lines.some((line) => line.unread && line.unread.changedAt > since),
  };
  return { view, before, after, hunks, changed, newParts, errors, gone, unread };
}
