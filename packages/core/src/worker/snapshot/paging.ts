import { inputError } from "../kernel/errors.ts";
import { hint } from "../kernel/hint.ts";
import {
  countOf,
  fitsIn,
  leading,
  print,
  prioritise,
  sectionsOf,
  sizeOf,
  wrap,
  type Row,
} from "./cut.ts";
import { NOTE, head, plain, quoted, shorten } from "./escape.ts";
import type { View } from "./view.ts";

/** Enough for the note on what was left out, less its list of sections. */
const NOTE_CHARS = 140;
const SECTIONS_SHARE = 0.04;
const REMEMBERED = 8;
/** How many entries of a long list are read at a time. */
const ENTRIES = 1_000;

/** What was left out of a snapshot, and the room that its first part had. */
interface Remainder {
  view: View;
  rows: Row[];
  space: number;
}

let serial = 0;

export function headerOf(view: View, room: number): string[] {
  const width = Math.max(Math.min(Math.floor(room / 8), 500), 24);
  if (view.isFile) return [`File: ${quoted(shorten(view.title, width))}`];
  const states = [view.problem, view.loading && "still loading"].filter(Boolean).join(", ");
  return [
    `Page: ${quoted(shorten(view.title, width))}${states && ` (${states})`}`,
    `URL: ${plain(shorten(view.url, width))}`,
  ];
}

function lengthOf(lines: string[]): number {
  return lines.reduce((sum, line) => sum + line.length + 1, 0);
}

/** Cuts outlines, and keeps what was left out as it was, so that the parts add up though the page changes. */
export class Paging {
  readonly #remainders = new Map<number, Remainder>();

  /** `above` comes first. The result has at most `room` characters. */
  first(view: View, above: string[], rows: Row[], room: number): string {
    if (fitsIn(rows, room + 1 - lengthOf(above))) return [...above, ...print(rows)].join("\n");
    const space = this.#space(above, room);
    const { kept, rest } = prioritise(wrap(rows, space), space);
    return this.#part(above, kept, rest, this.keep(view, rest, space), room);
  }

  /** Gives the cursor for `rows`, none of which is longer than `space`. */
  keep(view: View, rows: Row[], space: number): string {
    this.#remainders.set(++serial, { view: { ...view, lines: [] }, rows, space });
    for (const key of [...this.#remainders.keys()].slice(0, -REMEMBERED))
      this.#remainders.delete(key);
    return `${serial}.0`;
  }

  /** Reads those entries of long lists that the cursor's part may reach. Throws if the cursor is stale. */
  async prepare(
    cursor: string,
    document: symbol | undefined,
    room: number,
    read: (entries: number[]) => Promise<Row[]>,
  ): Promise<void> {
    const { saved, offset } = this.#find(cursor, document);
    for (;;) {
      const at = saved.rows.findIndex(({ unread }, index) => unread && index >= offset);
      const gap = saved.rows[at];
      if (!gap?.unread || sizeOf(saved.rows.slice(offset, at)) > room) return;
      const found = wrap(await read(gap.unread.slice(0, ENTRIES)), saved.space);
      if (gap.unread.length > ENTRIES) found.push({ ...gap, unread: gap.unread.slice(ENTRIES) });
      saved.rows = [
        ...saved.rows.slice(0, at),
        ...found.map((row, index) => ({ ...row, place: gap.place + index })),
        ...saved.rows.slice(at + 1).map((row) => ({ ...row, place: row.place + found.length - 1 })),
      ];
    }
  }

  #find(
    cursor: string,
    document: symbol | undefined,
  ): { saved: Remainder; key: number; offset: number } {
    const [, key = NaN, offset = NaN] = (/^\W*(\d+)\.(\d+)\W*$/.exec(cursor) ?? []).map(Number);
    const saved = this.#remainders.get(key);
    const isCurrent = saved?.view.isFile || saved?.view.document === document;
    if (!saved || !isCurrent || offset > saved.rows.length) {
      throw inputError(
        "stale_cursor",
        `The cursor ${quoted(shorten(cursor, 40))} is not one of this page's recent snapshots. Take a snapshot without it.`,
      );
    }
    return { saved, key, offset };
  }

  next(cursor: string, document: symbol | undefined, room: number): string {
    const { saved, key, offset } = this.#find(cursor, document);
    const above = headerOf(saved.view, room);
    const rows = saved.rows.slice(offset);
    const kept = leading(rows, this.#space(above, room));
    return this.#part(above, kept, rows.slice(kept.length), `${key}.${offset + kept.length}`, room);
  }

  #space(above: string[], room: number): number {
    return room - lengthOf(above) - NOTE_CHARS - Math.floor(room * SECTIONS_SHARE);
  }

  #part(above: string[], kept: Row[], rest: Row[], cursor: string, room: number): string {
    const body = [...above, ...print(kept)].join("\n");
    if (rest.length === 0) return head(body, room);
    const sections = sectionsOf(rest, room * SECTIONS_SHARE);
    const amount = rest.some(({ unread }) => unread)
      ? `About ${countOf(rest)} lines`
      : `${rest.length} lines (${sizeOf(rest)} characters)`;
    const note = `${NOTE}${amount} were left out. Get them with ${hint.tool("snapshot", { cursor })}, or use find or scope${sections ? `: ${sections}` : "."}`;
    return head(`${head(body, room - note.length - 1)}\n${note}`.trimStart(), room);
  }
}
