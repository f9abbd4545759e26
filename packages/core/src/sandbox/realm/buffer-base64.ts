// oxlint-disable-next-line unicorn/prefer-node-protocol -- This is the package, not Node's module.
import type { Buffer } from "buffer/index.js";
import { fromBase64, toBase64 } from "../../protocol/bytes.ts";

const isBase64 = (encoding: unknown): boolean => encoding === "base64" || encoding === "base64url";

/** The `buffer` package lacks Node's `base64url`, and its own base64 takes seconds for a large file. */
export function mendBase64(type: typeof Buffer): void {
  const from = type.from.bind(type) as (...args: unknown[]) => Buffer;
  const toString = Reflect.get(type.prototype, "toString") as (
    this: Buffer,
    ...args: unknown[]
  ) => string;

  Reflect.set(type, "from", (value: unknown, encoding?: unknown, length?: unknown) => {
    if (typeof value !== "string" || !isBase64(encoding)) return from(value, encoding, length);
    try {
      const bytes = fromBase64(value);
      return from(bytes.buffer, bytes.byteOffset, bytes.length);
    } catch {
      // Only the package, like Node, takes either alphabet and skips what it cannot read.
      return from(value, "base64");
    }
  });
  Reflect.set(
    type.prototype,
    "toString",
    function (this: Buffer, encoding?: string, ...range: unknown[]) {
      if (!isBase64(encoding)) return toString.call(this, encoding, ...range);
      const text = range.length > 0 ? toString.call(this, "base64", ...range) : toBase64(this);
      if (encoding === "base64") return text;
      return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    },
  );
}
