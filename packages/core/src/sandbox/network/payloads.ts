import { fromBase64 } from "../../protocol/bytes.ts";
import type { Header } from "../../protocol/network.ts";
import { Buffer } from "../realm/globals.ts";

export type HeaderObject = Record<string, string | undefined>;

export function isBytes(value: unknown): value is Uint8Array {
  return value instanceof Uint8Array;
}

export function decode(base64: string): Buffer {
  return Buffer.from(fromBase64(base64).buffer);
}

/** Text and bytes as they are, and anything else as JSON. */
export function toBuffer(data: unknown): Buffer {
  if (isBytes(data)) return Buffer.from(data);
  return Buffer.from(typeof data === "string" ? data : JSON.stringify(data));
}

/** A header whose value is `undefined` is left out. */
export function fromHeaderObject(api: string, headers: HeaderObject = {}): Header[] {
  return Object.entries(headers).flatMap(([name, value]) => {
    if (value === undefined) return [];
    if (typeof value === "string") return [{ name, value }];
    throw new Error(
      `${api}: Expected value of header "${name}" to be String, but "${typeof value}" is found.`,
    );
  });
}
