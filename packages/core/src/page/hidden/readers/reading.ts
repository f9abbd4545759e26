/** What the readers share. Each is bundled by itself, so a refusal is known by its name and not its class. */

/** Gives another piece of the reader, from the host. */
export type LoadPiece = (name: string) => Promise<Uint8Array<ArrayBuffer>>;

export const ENCRYPTED = "is encrypted, and needs a password";

/** `reason` completes "the file ...". */
export function refusal(reason: string): Error {
  return Object.assign(new Error(reason), { name: "Refusal" });
}

export function pngOf(canvas: HTMLCanvasElement): string {
  return canvas.toDataURL().slice("data:image/png;base64,".length);
}
