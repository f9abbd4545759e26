import { inputError } from "../errors.ts";
import { BEAT_MS, REMEMBER_MS, toWireError, type Line } from "./wire.ts";

/** The most text of ended calls that is kept for clients who may ask again. */
const KEPT_CHARS = 64 * 1024 * 1024;

export const encodeLine = (line: object): string => `${JSON.stringify(line)}\n`;
const BEAT = encodeLine({ type: "beat" });
const FORGOTTEN = encodeLine({
  type: "end",
  error: toWireError(inputError("reply_lost", { reason: "the service no longer has it" })),
});

/** One call and its reply so far. It runs to its end whether or not anybody is listening. */
export class Entry {
  readonly stop = new AbortController();
  /** Settles once the call has a place, and rejects if it never will. */
  admitted: Promise<unknown> = Promise.resolve();
  /** The steps, and then the ending. */
  #lines: string[] = [];
  readonly #readers = new Set<() => void>();
  #ended = false;

  get chars(): number {
    return this.#lines.reduce((sum, line) => sum + line.length, 0);
  }

  write(line: Line): void {
    this.#lines.push(encodeLine(line));
    this.#ended = line.type === "end";
    for (const reader of this.#readers) reader();
  }

  forgetReply(): void {
    this.#lines = [FORGOTTEN];
  }

  /** The reply after its first `steps` steps. */
  read(steps: number): ReadableStream<Uint8Array> {
    const encoder = new TextEncoder();
    let sent = Math.min(steps, this.#lines.length - Number(this.#ended));
    let leave = (): void => {};
    return new ReadableStream({
      start: (stream) => {
        const send = (text: string): void => stream.enqueue(encoder.encode(text));
        const flush = (): void => {
          // The first beat makes a server send the headers, which tell the client that the call is queued.
          send(this.#lines.slice(sent).join("") || BEAT);
          sent = this.#lines.length;
          if (!this.#ended) return;
          leave();
          stream.close();
        };
        const beat = setInterval(() => send(BEAT), BEAT_MS).unref();
        leave = () => {
          clearInterval(beat);
          this.#readers.delete(flush);
        };
        this.#readers.add(flush);
        flush();
      },
      cancel: () => leave(),
    });
  }
}

/** Every call by its key and ID, so that a request which comes twice runs once. */
export class Ledger {
  readonly #entries = new Map<string, Entry>();
  /** In the order of their ends. */
  readonly #endedAt = new Map<string, number>();
  readonly #withReply = new Set<Entry>();
  #chars = 0;

  get(key: string, id: string): Entry | undefined {
    return this.#entries.get(nameOf(key, id));
  }

  open(key: string, id: string): Entry {
    const entry = new Entry();
    this.#entries.set(nameOf(key, id), entry);
    return entry;
  }

  /** For a call that was refused, and may be sent again. */
  drop(key: string, id: string): void {
    this.#entries.delete(nameOf(key, id));
  }

  /** An ID outlasts its reply, so that a late request gets an error and not a second run. */
  close(key: string, id: string, entry: Entry): void {
    const now = performance.now();
    for (const [name, at] of this.#endedAt) {
      if (now - at < REMEMBER_MS) break;
      this.#forgetReply(this.#entries.get(name));
      this.#endedAt.delete(name);
      this.#entries.delete(name);
    }
    for (const old of this.#withReply) {
      if (this.#chars <= KEPT_CHARS) break;
      this.#forgetReply(old);
    }
    this.#endedAt.set(nameOf(key, id), now);
    this.#withReply.add(entry);
    this.#chars += entry.chars;
  }

  #forgetReply(entry: Entry | undefined): void {
    if (!entry || !this.#withReply.delete(entry)) return;
    this.#chars -= entry.chars;
    entry.forgetReply();
  }
}

function nameOf(key: string, id: string): string {
  return JSON.stringify([key, id]);
}
