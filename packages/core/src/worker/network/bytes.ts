const STEP = 0x6000;

export function toBase64(bytes: Uint8Array): string {
  const pieces: string[] = [];
  // Each piece is a multiple of three bytes, so that only the last one is padded.
  for (let at = 0; at < bytes.length; at += STEP)
    pieces.push(btoa(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + STEP))));
  return pieces.join("");
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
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

/** The source of a function that gives a blob in base64, or `null` if it has over `max` bytes. */
export const ENCODE_BLOB = `((blob, max) => blob.size > max ? null : new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onload = () => resolve(blob.size ? reader.result.slice(reader.result.lastIndexOf(",") + 1) : "");
  reader.onerror = () => reject(reader.error);
  reader.readAsDataURL(blob);
}))`;
