import { Events } from "../api/events.ts";
import type { Buffer } from "../realm/globals.ts";

/** The ways to consume a Node `Readable`, over bytes that have all arrived. */
export class ByteStream extends Events {
  #bytes: Buffer | undefined;
  #encoding: string | undefined;
  #flowing = false;

  constructor(bytes: Buffer) {
    super({ data: null, readable: null, end: null, close: null, error: null });
    this.#bytes = bytes;
  }

  override on(event: string, listener: (payload: never) => unknown): this {
    super.on(event, listener);
    return event === "data" || event === "readable" ? this.resume() : this;
  }

  override once(event: string, listener: (payload: never) => unknown): this {
    super.once(event, listener);
    return event === "data" || event === "readable" ? this.resume() : this;
  }

  setEncoding(encoding: string): this {
    this.#encoding = encoding;
    return this;
  }

  read(): Buffer | string | null {
    const bytes = this.#bytes;
    this.#bytes = undefined;
    if (!bytes?.length) return null;
    return this.#encoding ? bytes.toString(this.#encoding) : bytes;
  }

  resume(): this {
    if (this.#flowing) return this;
    this.#flowing = true;
    setTimeout(() => {
      this.emit("readable");
      const chunk = this.read();
      if (chunk !== null) this.emit("data", chunk);
      this.emit("end");
      this.emit("close");
    });
    return this;
  }

  destroy(): this {
    this.#bytes = undefined;
    return this;
  }

  async toArray(): Promise<(Buffer | string)[]> {
    const chunk = this.read();
    this.resume();
    return chunk === null ? [] : [chunk];
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer | string> {
    yield* await this.toArray();
  }
}
