import { inputError } from "../kernel/errors.ts";
import { leading, print, prioritise, sectionsOf, sizeOf, wrap, type Row } from "./cut.ts";
import { NOTE, head, plain, quoted, shorten } from "./escape.ts";
import type { View } from "./view.ts";

/** Enough for the note on what was left out, less its list of sections. */
const NOTE_CHARS = 140;
const SECTIONS_SHARE = 0.04;
const REMEMBERED = 3;

let serial = 0;

export function headerOf(view: View, room: number): string[] {
  const width = Math.max(Math.min(Math.floor(room / 8), 500), 24);
  const loading = view.loading ? " (still loading)" : "";
  return [
    `Page: ${quoted(shorten(view.title, width))}${loading}`,
    `URL: ${plain(shorten(view.url, width))}`,
  ];
}

function lengthOf(lines: string[]): number {
  return lines.reduce((sum, line) => sum + line.length + 1, 0);
}

/** Cuts outlines, and keeps what was left out as it was, so that the parts add up though the page changes. */
export class Paging {
  readonly #rests = new Map<number, { view: Omit<View, "lines">; rows: Row[] }>();

  /** `above` comes first. The result has at most `room` characters. */
  first(view: View, above: string[], rows: Row[], room: number): string {
    if (lengthOf(above) + sizeOf(rows) - 1 <= room) return [...above, ...print(rows)].join("\n");
    const space = this.#space(above, room);
    const { kept, rest } = prioritise(wrap(rows, space), space);
    this.#rests.set(++serial, { view: { ...view, lines: [] } as View, rows: rest });
    for (const key of [...this.#rests.keys()].slice(0, -REMEMBERED)) this.#rests.delete(key);
    return this.#part(above, kept, rest, `${serial}.0`, room);
  }

  next(cursor: string, document: symbol | undefined, room: number): string {
    const [, key, offset] = /^\W*(\d+)\.(\d+)\W*$/.exec(cursor) ?? [];
    const saved = this.#rests.get(Number(key));
    if (!saved || saved.view.document !== document || Number(offset) >= saved.rows.length) {
      throw inputError(
        "stale_cursor",
        `The cursor ${quoted(shorten(cursor, 40))} is not one of this page's recent snapshots. Take a snapshot without it.`,
      );
    }
    const above = headerOf({ ...saved.view, lines: [] }, room);
    const rows = saved.rows.slice(Number(offset));
    const kept = leading(rows, this.#space(above, room));
    return this.#part(
      above,
      kept,
      rows.slice(kept.length),
      `${key}.${Number(offset) + kept.length}`,
      room,
    );
  }

  #space(above: string[], room: number): number {
    return room - lengthOf(above) - NOTE_CHARS - Math.floor(room * SECTIONS_SHARE);
  }

  #part(above: string[], kept: Row[], rest: Row[], cursor: string, room: number): string {
    const body = [...above, ...print(kept)].join("\n");
    if (rest.length === 0) return head(body, room);
    const sections = sectionsOf(rest, room * SECTIONS_SHARE);
    const note = `${NOTE}${rest.length} lines (${sizeOf(rest)} characters) were left out. Get them with snapshot {"cursor":"${cursor}"}, or use find or scope${sections ? `: ${sections}` : "."}`;
    return head(`${head(body, room - note.length - 1)}\n${note}`.trimStart(), room);
  }
}
