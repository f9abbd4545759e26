/** Words the differences between two readings, with the most important first. */
import { contextOf } from "./changed-lines.ts";
import type { Comparison } from "./compare.ts";
import type { Row } from "./cut.ts";
import { NOTE, shorten } from "./escape.ts";
import { goneLine, survivors } from "./gone.ts";
import { renderLines } from "./render.ts";
import { endOf, itemsIn, leadOf, type ViewLine } from "./view.ts";

const CONTEXT_CHARS = 60;
const ELISION = "…";

const Urgency = { acted: 1, menu: 2, alarm: 3, dialog: 4, always: 6 } as const;

export function isInDialog({ urgency = 0 }: Row): boolean {
  return Math.floor(urgency) === Urgency.dialog;
}

const OPENED: Record<string, number> = {
  alertdialog: Urgency.dialog,
  dialog: Urgency.dialog,
  alert: Urgency.alarm,
  menu: Urgency.menu,
  listbox: Urgency.menu,
};

/** The changes that are nearest to the element that was acted on. */
function actedLines({ view, before, after, hunks }: Comparison): number[] {
  const isIt = (line: ViewLine): boolean => itemsIn(line).some(({ id }) => id === view.acted);
  if (!view.acted) return [];
  const now = after.lines.findIndex(isIt);
  const [at, side] =
    now < 0 ? [before.lines.findIndex(isIt), "removed" as const] : [now, "added" as const];
  const distanceOf = (hunk: (typeof hunks)[number]): number =>
    // What an element brings about mostly follows it.
    hunk[side].reduce(
      (least, index) => Math.min(least, index < at ? 4 * (at - index) : index - at),
      Infinity,
    );
  const [nearest] = hunks
    .filter((hunk) => at >= 0 && hunk.added.length > 0 && hunk[side].length > 0)
    .map((hunk) => ({ hunk, distance: distanceOf(hunk) }))
    .toSorted((one, other) => one.distance - other.distance);
  return nearest?.hunk.added ?? [];
}

function urgencies(comparison: Comparison): Map<number, number> {
  const { lines } = comparison.after;
  const found = new Map<number, number>(
    actedLines(comparison).map((index) => [index, Urgency.acted]),
  );
  let openedUntil = 0;
  for (const start of comparison.changed.keys()) {
    const line = lines[start] as ViewLine;
    if (start < openedUntil) continue;
    const rank = OPENED[leadOf(line)?.role ?? ""];
    const isWrong = itemsIn(line).some(({ states }) => states?.includes("invalid"));
    if (rank) openedUntil = endOf(lines, start);
    // A later dialog lies on top.
    if (rank)
      for (let index = start; index < openedUntil; index++)
        found.set(index, rank + start / lines.length);
    else if (line.front) found.set(start, Urgency.dialog);
    else if (line.alarm || isWrong) found.set(start, Urgency.alarm);
  }
  return found;
}

/** A line with only its new parts. */
function newsOf(line: ViewLine, former: ViewLine, newParts: boolean[]): ViewLine {
  const items = new Map(itemsIn(former).map((item) => [item.id, item]));
  const isNew = [...newParts];
  // New text needs an ID beside it, which says whose it is.
  if (!line.parts.some((part, at) => isNew[at] && typeof part !== "string"))
    isNew[line.parts.findIndex((part) => typeof part !== "string")] = true;
  const parts = line.parts.flatMap((part, at): ViewLine["parts"] => {
    if (!isNew[at]) return at > 0 && !isNew[at - 1] ? [] : [at > 0 ? ` ${ELISION}` : ELISION];
    const then = typeof part === "string" ? undefined : items.get(part.id);
    if (typeof part === "string" || !then) return [part];
    const options = String(then.options) === String(part.options) ? undefined : part.options;
    return [{ ...part, options, hint: part.hint === then.hint ? undefined : part.hint }];
  });
  return { ...line, parts, bullet: isNew[0] ? line.bullet : undefined };
}

function changedText(
  { view, before, after, changed, newParts, errors }: Comparison,
  index: number,
): string {
  const [line, text = ""] = [after.lines[index] as ViewLine, after.texts[index]];
  const [at = -1, isNew] = [changed.get(index), newParts.get(index)];
  const former = before.lines[at];
  const isAlike = before.texts[at] === text;
  // Such a line has only moved.
  if (isAlike && !isNew) return shorten(text, CONTEXT_CHARS);
  if (!former || !isNew) return text;
  const [news = ""] = renderLines([newsOf(line, former, isNew)], view.url, {
    steady: true,
    errors,
  });
  return isAlike ? `${news} (its look changed)` : news;
}

/**
 * `+` marks a new line, `~` the present state of what was there before, and `-` the one line on what
 * is gone. A line without a mark has not changed. Lines whose text is in `told` are left out.
 */
export function diffRows(comparison: Comparison, told?: Set<string>): Row[] {
  const { after, hunks, changed, unread } = comparison;
  const urgency = urgencies(comparison);
  const rows: Row[] = [];
  const add = (text: string, urgent: number | undefined, line?: ViewLine): void =>
    void rows.push({
      depth: 0,
      text,
      place: 0,
      inView: line?.inView === true,
      urgency: urgent,
      line,
    });
  const context = [
    ...contextOf(after.lines, new Set(changed.keys()), hunks),
    ...survivors(comparison),
  ];
  const waiting = [...new Set(context)]
    .filter((index) => !comparison.newParts.has(index))
    .toSorted((one, other) => other - one);
  const addContext = (upTo: number, urgent: number | undefined): void => {
    while ((waiting.at(-1) ?? Infinity) < upTo) {
      const index = waiting.pop() ?? 0;
      add(`  ${shorten(after.texts[index] ?? "", CONTEXT_CHARS)}`, urgent, after.lines[index]);
    }
  };
  for (const { added } of hunks) {
    const depth = added.reduce(
      (least, index) => Math.min(least, after.lines[index]?.depth ?? 0),
      Infinity,
    );
    for (const index of added) {
      if (!changed.has(index) || told?.has(after.texts[index] ?? "")) continue;
      const line = after.lines[index] as ViewLine;
      addContext(index, urgency.get(index));
      const mark = changed.get(index) === undefined ? "+" : "~";
      add(
        `${mark} ${" ".repeat(line.depth - depth)}${changedText(comparison, index)}`,
        urgency.get(index),
        line,
      );
    }
  }
  addContext(Infinity, undefined);
  rows.sort((one, other) => (other.urgency ?? 0) - (one.urgency ?? 0));
  const gone = goneLine(comparison);
  if (gone) add(gone, Urgency.always);
  if (unread.lost > 0)
    add(`- ${unread.lost} entries of a long list that had not been read`, Urgency.always);
  if (unread.changed)
    add(
      `${NOTE}More has changed in a long list, far from the viewport. Use find to read it.`,
      Urgency.always,
    );
  return rows.map((row, place) => ({ ...row, place }));
}
