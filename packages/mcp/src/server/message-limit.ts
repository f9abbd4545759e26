import { Transform } from "node:stream";

/** Under the SDK's own limit, at which it stops reading for good. */
export const MESSAGE_BYTES = 8 * 1024 * 1024;
/** Enough of each end of a message to hold its ID, which clients write first or last. */
const END_BYTES = 1024;
const ID = String.raw`"id"\s*:\s*(-?\d+|"[\w.:-]*")`;

function idOf(head: string, tail: string): string | number | undefined {
  const found =
    RegExp(`^\\s*\\{[^{[]*?${ID}`).exec(head) ?? RegExp(`${ID}[^}]*\\}\\s*$`).exec(tail);
  return found?.[1] === undefined ? undefined : (JSON.parse(found[1]) as string | number);
}

/** Passes on whole lines. One over the limit is dropped, and `refuse` is given its ID. */
export function limitMessages(refuse: (id: string | number | undefined) => void): Transform {
  let parts: Buffer[] = [];
  let size = 0;
  let head: string | undefined;
  return new Transform({
    transform(chunk: Buffer, _, done) {
      for (let rest = chunk; rest.length > 0;) {
        const end = rest.indexOf("\n") + 1;
        const part = rest.subarray(0, end || undefined);
        rest = rest.subarray(part.length);
        parts.push(part);
        size += part.length;
        if (size > MESSAGE_BYTES) {
          const held = Buffer.concat(parts);
          head ??= held.toString("utf8", 0, END_BYTES);
          parts = [held.subarray(-END_BYTES)];
        }
        if (!end) break;
        if (head === undefined) this.push(Buffer.concat(parts));
        else refuse(idOf(head, String(parts[0])));
        [parts, size, head] = [[], 0, undefined];
      }
      done();
    },
  });
}
