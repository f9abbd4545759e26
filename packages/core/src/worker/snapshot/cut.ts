/** Fits an outline into a budget. */
import { disown, head, shorten } from "./escape.ts";
import { renderItem } from "./render.ts";
import { endOf, leadOf, parentsOf, type ViewLine } from "./view.ts";

/** A longer line is wrapped when the outline has to be cut, so that a cut is always at a line. */
const LINE_CHARS = 1_500;
const GAP = "…";

/** A line as text. */
export interface Row {
  depth: number;
  text: string;
  /** Its place in the whole outline. */
  place: number;
  inView: boolean;
  line?: ViewLine;
  /** It is left for a cursor, whatever the room. */
  isPutOff?: boolean;
  /** Rows that have one come first in a budget, from the highest down. */
  urgency?: number;
  /** It stands for these entries of a long list, which have to be read before they can be shown. */
  unread?: number[];
  /** How a note names the section that starts here, and how high that ranks. */
  section?: { label: string; rank: number };
}

export function toRows(lines: ViewLine[], texts: string[]): Row[] {
  let modal: { start: number; end: number } | undefined;
  return lines.map((line, place) => {
    const lead = leadOf(line);
    const isModal =
      lead?.states?.includes("modal") || (lead?.role.endsWith("dialog") && line.inView);
    if (modal && place >= modal.end) modal = undefined;
    if (isModal) modal = { start: place, end: Math.max(endOf(lines, place), modal?.end ?? 0) };
    const row: Row = {
      depth: line.depth,
      text: texts[place] ?? "",
      place,
      line,
      inView: line.inView === true,
      // A later dialog lies on top.
      urgency: modal ? modal.start + 2 : line.front || line.alarm ? 1 : undefined,
      unread: line.unread?.entries,
    };
    if (lead && (lead.kind === "heading" || lead.kind === "group")) {
      const { id, kind, role, name = "" } = lead;
      row.section = {
        label: renderItem({ id, kind, role, name: shorten(name, 40) }),
        rank: lead.level ?? 2 + line.depth,
      };
    }
    return row;
  });
}

function costOf({ depth, text }: Row): number {
  return depth + text.length + 1;
}

export function sizeOf(rows: Row[]): number {
  return rows.reduce((sum, row) => sum + costOf(row), 0);
}

export function fitsIn(rows: Row[], room: number): boolean {
  return sizeOf(rows) <= room && !rows.some(({ unread }) => unread);
}

/** How many lines the rows stand for, at the least. */
export function countOf(rows: Row[]): number {
  return rows.reduce((sum, { unread }) => sum + (unread?.length ?? 1), 0);
}

export function wrap(rows: Row[], room: number): Row[] {
  const wrapped: Row[] = [];
  for (const row of rows) {
    const depth = Math.min(row.depth, Math.floor(room / 4));
    const width = Math.max(Math.min(LINE_CHARS, room - depth - 8), 8);
    let start = 0;
    do {
      let piece = head(row.text.slice(start, start + width + 1), width);
      // An ID stays with its role.
      const space =
        start + piece.length < row.text.length
          ? piece.search(/(?<!\]) [^ ]*$|(?<= )\[\d+-\d+\] [^ ]*$/)
          : -1;
      // An editor's text is cut at one of its own line breaks, where no indentation is lost.
      const lineBreak = space < 0 ? -1 : piece.search(/(?<!\\)\\n(?!.*\\n)/);
      const end = lineBreak > width / 2 ? lineBreak : space;
      if (end > width / 2) piece = piece.slice(0, end);
      const rest = start > 0 && {
        text: disown(piece.trimStart()),
        section: undefined,
      };
      wrapped.push({ ...row, depth, text: piece, place: wrapped.length, ...rest });
      start += piece.length;
    } while (start < row.text.length);
  }
  return wrapped;
}

/** The longest run of rows in view is where the user is reading. The others are fixed bars. */
function readingPlace(rows: Row[]): number {
  let [best, bestLength, length] = [0, 0, 0];
  for (const [index, row] of rows.entries()) {
    length = row.inView ? length + costOf(row) : 0;
    if (length > bestLength) [best, bestLength] = [index, length];
  }
  return best;
}

/** Keeps what is urgent, as an open modal is, then what is in the viewport, then what follows it. */
export function prioritise(rows: Row[], room: number): { kept: Row[]; rest: Row[] } {
  const parents = parentsOf(rows);
  const chosen = new Set<number>();
  let left = room - GAP.length - 1;
  const take = (index: number): boolean => {
    if (rows[index]?.isPutOff) return true;
    if (rows[index]?.unread) return false;
    const chain: number[] = [];
    for (let each = index; each >= 0 && !chosen.has(each); each = parents[each] ?? -1)
      chain.push(each);
    const opensGap = (each: number): boolean =>
      each > 0 && !chosen.has(each - 1) && !chain.includes(each - 1);
    const costs = chain.map(
      (each) => costOf(rows[each] as Row) + (opensGap(each) ? GAP.length + 1 : 0),
    );
    const cost = costs.reduce((sum, each) => sum + each, 0);
    if (cost > left) return false;
    left -= cost;
    for (const each of chain) chosen.add(each);
    return true;
  };
  const indexes = [...rows.keys()];
  const urgent = Map.groupBy(
    indexes.filter((index) => rows[index]?.urgency),
    (index) => rows[index]?.urgency ?? 0,
  );
  for (const [, group] of [...urgent].toSorted(([one], [other]) => other - one)) group.every(take);
  const place = readingPlace(rows);
  if (indexes.filter((index) => rows[index]?.inView).every(take)) {
    if (indexes.slice(place).every(take)) indexes.slice(0, place).toReversed().every(take);
  }
  return {
    kept: rows.filter((_, index) => chosen.has(index)),
    rest: rows.filter((_, index) => !chosen.has(index)),
  };
}

/** The first rows that fit. */
export function leading(rows: Row[], room: number): Row[] {
  let left = room;
  const end = rows.findIndex((row, index) => {
    left -= costOf(row) + (row.place === (rows[index - 1]?.place ?? -1) + 1 ? 0 : GAP.length + 1);
    return left < 0 || row.unread !== undefined;
  });
  return end < 0 ? rows : rows.slice(0, Math.max(end, 1));
}

export function print(rows: Row[]): string[] {
  return rows.flatMap((row, index) => {
    const line = " ".repeat(row.depth) + row.text;
    return row.place === (rows[index - 1]?.place ?? -1) + 1 ? [line] : [GAP, line];
  });
}

/** The most important sections among `rows`, in their order, within `room` characters. */
export function sectionsOf(rows: Row[], room: number): string {
  const sections = rows.flatMap(({ section }) => section ?? []);
  let left = room;
  const ranked = sections.toSorted((one, other) => one.rank - other.rank);
  const named = new Set(ranked.filter(({ label }) => (left -= label.length + 2) >= 0));
  return sections
    .filter((section) => named.has(section))
    .map(({ label }) => label)
    .join(", ");
}
