/** The budget of one frame's text, in bytes after escaping. It keeps a message under 1 MiB. */
export const FRAME_BYTES = 900_000;

/** The SDK nests text in three layers of JSON, so one quote or control character can cost eight bytes. */
const ESCAPED_BYTES = 8;
const PLAIN = /[ !#-[\]-~]+/g;

/** Where the frame that starts at `start` ends. Never inside a surrogate pair. */
export function frameEnd(text: string, start: number): number {
  let length = Math.min(text.length - start, FRAME_BYTES);
  while (length * ESCAPED_BYTES > FRAME_BYTES) {
    const escaped = text.slice(start, start + length).replaceAll(PLAIN, "").length;
    const cost = length + escaped * (ESCAPED_BYTES - 1);
    if (cost <= FRAME_BYTES) break;
    length = Math.floor((length * FRAME_BYTES * 0.98) / cost);
  }
  const end = start + length;
  return (text.codePointAt(end - 1) ?? 0) > 0xffff ? end - 1 : end;
}
