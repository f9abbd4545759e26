/** Finds which lines of two outlines differ. A line is the same only in the same record. */
import { diffArrays } from "diff";
import { itemsIn, type ViewLine } from "./view.ts";

/** Beyond this many edits the shortest diff takes long to find, and nobody would read it. */
const MAX_EDITS = 600;
/** A box of up to this many lines that starts differently, and differs further on, is another record. */
const BOX_LINES = 8;

/** One outline, with the text of each line. */
export interface Side {
  lines: ViewLine[];
  texts: string[];
}

export interface Hunk {
  removed: number[];
  added: number[];
}

/** A card is known by its first control, which gets a new ID for a new record, or else by its first line. */
function keysOf({ lines, texts }: Side): string[] {
  const names = new Map<number, string>();
  for (const line of lines) {
    const id = line.cards && itemsIn(line).find(({ kind }) => kind === "control")?.id;
    for (const card of line.cards ?? []) if (id && !names.has(card)) names.set(card, id);
  }
  return lines.map((line, index) => {
    let key = texts[index] ?? "";
    let hasId = false;
    for (const part of line.parts) {
      if (typeof part === "string") continue;
      hasId ||= part.kind === "control";
      if (part.restyled) key += `\n${part.restyled}`;
    }
    for (const card of line.cards ?? []) {
      if (!names.has(card)) names.set(card, texts[index] ?? "");
      if (!hasId) key += `\n${names.get(card)}`;
    }
    return key;
  });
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

/** Lines that are in a card, or in a box, only since its size or its neighbours changed have not changed. */
function withoutEchoes(hunk: Hunk, before: Side, after: Side): Hunk {
  const { removed, added } = hunk;
  const kept = new Set(added.map((index) => after.texts[index]));
  const regrouped =
    removed.length > 0 &&
    removed.every((index) => kept.has(before.texts[index])) &&
    removed.some((index) => !before.lines[index]?.cards) !==
      added.some((index) => !after.lines[index]?.cards);
  if (!regrouped) return hunk;
  const had = removed.map((index) => before.texts[index]);
  let next = 0;
  const fresh = added.filter((index) => after.texts[index] !== had[next] || !++next);
  return next === had.length ? { removed: [], added: fresh } : hunk;
}

export function changedLines(before: Side, after: Side): Hunk[] {
  return hunksOf(keysOf(before), keysOf(after)).map((hunk) => withoutEchoes(hunk, before, after));
}

/**
 * The unchanged lines without which the changed ones would mislead: the first line of their card,
 * and the rest of a lone box that now shows another record.
 */
export function contextOf(lines: ViewLine[], added: Set<number>, hunks: Hunk[]): Set<number> {
  const replacing = new Set(hunks.flatMap((hunk) => (hunk.removed.length > 0 ? hunk.added : [])));
  const context = new Set<number>();
  for (const index of added) {
    const { cards, box } = lines[index] as ViewLine;
    const card = cards?.[0];
    let first = index;
    while (card !== undefined && lines[first - 1]?.cards?.includes(card)) first--;
    const isNamed = itemsIn(lines[index] as ViewLine).some(({ id }) => id);
    if (!added.has(first) && !isNamed) context.add(first);
    if (box === undefined || !replacing.has(index) || lines[index - 1]?.box === box) continue;
    const others: number[] = [];
    for (let next = index + 1; lines[next]?.box === box; next++) others.push(next);
    if (others.length >= BOX_LINES || !others.some((other) => added.has(other))) continue;
    for (const other of others)
      if (!added.has(other) && itemsIn(lines[other] as ViewLine).length === 0) context.add(other);
  }
  return context;
}
