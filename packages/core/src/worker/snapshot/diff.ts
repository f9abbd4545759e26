import { changedLines, contextOf, type Side } from "./changed-lines.ts";
import type { Row } from "./cut.ts";
import { NOTE, shorten } from "./escape.ts";
import { aroundChange } from "./long-values.ts";
import { renderLines } from "./render.ts";
import { endOf, itemsIn, leadOf, type View, type ViewLine } from "./view.ts";

/** What is gone matters less than what is there. */
const REMOVED_CHARS = 100;
const REMOVED_RUN = 5;
/** What has just opened, by how soon the model must hear of it. */
const URGENCY: Record<string, number> = {
  alertdialog: 3,
  dialog: 3,
  alert: 2,
  menu: 1,
  listbox: 1,
};

function idsIn(line: ViewLine | undefined): string[] {
  return line ? itemsIn(line).flatMap(({ id }) => id ?? []) : [];
}

function unreadIn(lines: ViewLine[]): Set<number> {
  return new Set(lines.flatMap(({ unread }) => unread?.entries ?? []));
}

/** Of a long list, only what both readings have can be compared, and what is known to have changed. */
function comparable(
  before: View,
  after: View,
): { old: ViewLine[]; now: ViewLine[]; note?: string } {
  const since = before.reading ?? 0;
  const [unreadThen, unreadNow] = [unreadIn(before.lines), unreadIn(after.lines)];
  const old = before.lines.filter(({ unread, entry = 0 }) => !unread && !unreadNow.has(entry));
  const now = after.lines.filter(
    ({ unread, entry = 0, changedAt = 0 }) =>
      !unread && (!unreadThen.has(entry) || changedAt > since),
  );
  const changed = after.lines.some(({ unread }) => unread && unread.changedAt > since);
  const note = changed
    ? `${NOTE}More has changed in a long list, far from the viewport. Use find to read it.`
    : undefined;
  return { old, now, note };
}

/** For each line inside something that has just opened, how urgent that is. A later one lies on top. */
function urgencies(lines: ViewLine[], opened: number[]): Map<number, number> {
  const found = new Map<number, number>();
  for (const start of opened) {
    const rank = URGENCY[leadOf(lines[start])?.role ?? ""];
    if (!rank || found.has(start)) continue;
    for (let index = start, end = endOf(lines, start); index < end; index++)
      found.set(index, rank + start / lines.length);
  }
  return found;
}

function removedTexts(gone: ViewLine[], url: string): string[] {
  // Without their IDs, which the model must not be tempted to use.
  const texts = renderLines(gone.slice(0, REMOVED_RUN), url, { steady: true, withoutIds: true });
  const more = gone.length > REMOVED_RUN ? [`and ${gone.length - REMOVED_RUN} more lines`] : [];
  return [...texts.map((text) => shorten(text, REMOVED_CHARS)), ...more];
}

/**
 * `+` marks a new line, `-` one that is gone, and `~` the present state of elements that were there
 * before. A line without a mark has not changed, and tells which record the others are of.
 */
export function diffRows(earlier: View, view: View, errors = false): Row[] {
  const { url } = view;
  const { old, now, note } = comparable(earlier, view);
  const [before, after] = [aroundChange(old, now), aroundChange(now, old)].map((lines) => ({
    lines,
    texts: renderLines(lines, url, { steady: true, errors }),
  })) as [Side, Side];
  const hunks = changedLines(before, after);
  const allRemoved = hunks.flatMap(({ removed }) => removed);
  const allAdded = hunks.flatMap(({ added }) => added);
  const left = new Set(allRemoved.flatMap((index) => idsIn(old[index])));
  const leftTexts = new Set(allRemoved.map((index) => before.texts[index]));
  const came = new Set(allAdded.flatMap((index) => idsIn(now[index])));
  const urgency = urgencies(now, allAdded);
  const context = contextOf(now, new Set(allAdded));

  const rows: Row[] = [];
  const add = (text: string, inView = false, urgent?: number): void =>
    void rows.push({ depth: 0, text, place: rows.length, inView, urgency: urgent });
  const waiting = [...context].toSorted((one, other) => other - one);
  const addContext = (upTo: number): void => {
    while ((waiting.at(-1) ?? Infinity) < upTo) {
      const index = waiting.pop() ?? 0;
      add(`  ${shorten(after.texts[index] ?? "", REMOVED_CHARS)}`, now[index]?.inView);
    }
  };
  for (const { removed, added } of hunks) {
    addContext(added[0] ?? 0);
    const gone = removed
      .map((index) => old[index] as ViewLine)
      .filter((line) => !idsIn(line).some((id) => came.has(id)));
    for (const text of removedTexts(gone, url)) add(`- ${text}`, gone[0]?.inView);
    const depth = added.reduce((least, index) => Math.min(least, now[index]?.depth ?? 0), Infinity);
    for (const index of added) {
      addContext(index);
      const [line, text] = [now[index] as ViewLine, after.texts[index]];
      const mark = idsIn(line).some((id) => left.has(id)) ? "~" : "+";
      const isRestyled = leftTexts.has(text) && itemsIn(line).some(({ restyled }) => restyled);
      add(
        `${mark} ${" ".repeat(line.depth - depth)}${text}${isRestyled ? " (its look changed)" : ""}`,
        line.inView,
        urgency.get(index),
      );
    }
  }
  addContext(Infinity);
  const lost = view.lines.some(({ unread }) => unread) ? lostEntries(earlier, view) : 0;
  if (lost > 0) add(`- ${lost} entries of a long list that had not been read`, true);
  if (note) add(note, true, 1);
  return rows;
}

function lostEntries(before: View, after: View): number {
  const unread = unreadIn(before.lines);
  for (const line of unread.size > 0 ? after.lines : []) {
    unread.delete(line.entry ?? 0);
    for (const entry of line.unread?.entries ?? []) unread.delete(entry);
  }
  return unread.size;
}
