import { constants } from "node:fs";
import { open } from "node:fs/promises";
import { resolve } from "node:path";
import type { CallRecord } from "../call/call-record.ts";
import type { Redactor } from "../call/redact.ts";
import { errnoOf } from "../errors.ts";
import { PRIVATE, writeAtomically } from "../files/atomic-write.ts";
import { ignore } from "../waits.ts";
import { entryOf, type Entry } from "./entry.ts";
import { PAGE_START, renderEntry, renderSummary, type Totals } from "./render.ts";

/** The page is held in memory, so an agent that runs for days must not grow it for ever. */
const PAGE_CHARS = 24_000_000;
/** Shrinking rewrites the whole file, so it makes room for many calls. */
const SHRUNK_CHARS = 0.75 * PAGE_CHARS;

/** One HTML page of a facade's calls. */
export class TraceFile {
  readonly #path: string;
  readonly #redact: Redactor;
  readonly #rows: { entry: Entry; source: string }[] = [];
  #totals: Totals | undefined;
  #writing: Promise<void> = Promise.resolve();
  /** Where the entries end in the file, and where the file does. Absent if it must be written whole. */
  #ends: { entries: number; file: number } | undefined;
  #warned = false;

  constructor(path: string, redact: Redactor) {
    this.#path = resolve(path);
    this.#redact = redact;
  }

  /** Settles once every call added so far is in the file. */
  get written(): Promise<void> {
    return this.#writing;
  }

  /** Never rejects: a trace that cannot be written must not fail the call that it describes. */
  add(record: CallRecord): Promise<void> {
    return (this.#writing = this.#writing
      .then(() => this.#write(this.#append(record)))
      .catch((error: unknown) => {
        if (!this.#warned) process.emitWarning(`${this.#path} was not written: ${errnoOf(error)}`);
        this.#warned = true;
      }));
  }

  #append(record: CallRecord): Totals {
    const { startedAt, durationMs, error } = record;
    const { since = startedAt, calls = 0, failures = 0, browserMs = 0 } = this.#totals ?? {};
    const entry = entryOf(record, calls + 1, this.#redact);
    this.#rows.push({ entry, source: renderEntry(entry) });
    this.#shrink();
    return (this.#totals = {
      since,
      calls: calls + 1,
      failures: failures + (error ? 1 : 0),
      browserMs: browserMs + durationMs,
      elapsedMs: Math.max(0, startedAt.getTime() + durationMs - since.getTime()),
    });
  }

  /** The oldest pictures go first, then the oldest calls. */
  #shrink(): void {
    let size = this.#rows.reduce((sum, { source }) => sum + source.length, 0);
    if (size <= PAGE_CHARS) return;
    this.#ends = undefined;
    for (const row of this.#rows.slice(0, -1)) {
      if (size <= SHRUNK_CHARS) return;
      if (!row.entry.picture) continue;
      size -= row.entry.picture.length;
      row.entry.picture = undefined;
      row.source = renderEntry(row.entry);
    }
    while (size > SHRUNK_CHARS) size -= this.#rows.shift()?.source.length ?? size;
  }

  async #write(totals: Totals): Promise<void> {
    const entries = this.#rows.map(({ entry }) => entry);
    const summary = renderSummary(totals, entries);
    const ends = this.#ends;
    this.#ends = undefined;
    const tail = (this.#rows.at(-1)?.source ?? "") + summary;
    let file = ends && (await this.#replaceSummary(ends, Buffer.from(tail)).catch(ignore));
    if (file === undefined) {
      const page = PAGE_START + this.#rows.map(({ source }) => source).join("") + summary;
      await writeAtomically(this.#path, page, { mode: PRIVATE });
      file = Buffer.byteLength(page);
    }
    this.#ends = { entries: file - Buffer.byteLength(summary), file };
  }

  /** Gives the file's new size. */
  async #replaceSummary(ends: { entries: number; file: number }, tail: Buffer): Promise<number> {
    const { O_APPEND, O_NOFOLLOW, O_WRONLY } = constants;
    const file = await open(this.#path, O_WRONLY | O_APPEND | O_NOFOLLOW);
    try {
      if ((await file.stat()).size !== ends.file) throw new Error("The trace was replaced.");
      await file.truncate(ends.entries);
      await file.appendFile(tail);
      return ends.entries + tail.length;
    } finally {
      await file.close();
    }
  }
}
