const STEP = 0x6000;

/** Chromium has these from version 140, and they are many times faster on a large file. */
const native = Uint8Array as { fromBase64?(base64: string): Uint8Array<ArrayBuffer> };
type Bytes = Uint8Array & { toBase64?(): string };

export function toBase64(bytes: Bytes): string {
  if (bytes.toBase64) return bytes.toBase64();
  const pieces: string[] = [];
  // Each piece is a multiple of three bytes, so that only the last one is padded.
  for (let at = 0; at < bytes.length; at += STEP)
    pieces.push(btoa(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + STEP))));
  return pieces.join("");
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  if (native.fromBase64) return native.fromBase64(base64);
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

export function textToBase64(text: string): string {
  return toBase64(new TextEncoder().encode(text));
}

export function joinBytes(pieces: Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    joined.set(piece, at);
    at += piece.length;
  }
  return joined;
}
