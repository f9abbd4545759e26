import { fromBase64 } from "../../protocol/bytes.ts";
import type { HeldFile } from "../../protocol/page-api.ts";
import { NotReady } from "./obstacle.ts";

/** The parts of each file, as blobs, which the browser keeps outside the page's memory. */
const held = new Map<string, Blob[]>();

export function holdFilePart(part: { id: string; index: number; base64: string }): void {
  const parts = held.get(part.id) ?? [];
  parts[part.index] = new Blob([fromBase64(part.base64)]);
  held.set(part.id, parts);
}

export function forgetFiles(files: HeldFile[]): void {
  for (const { id } of files) held.delete(id);
}

export function transferOf(files: HeldFile[]): DataTransfer {
  const transfer = new DataTransfer();
  for (const { id, name, mimeType } of files) {
    const parts = held.get(id);
    // They went to the document that this one has replaced.
    if (!parts) throw new NotReady();
    transfer.items.add(new File(parts, name, { type: mimeType }));
  }
  return transfer;
}
