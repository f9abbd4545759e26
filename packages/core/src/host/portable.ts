/**
 * The bundle's `portable` script: the part of a host that needs nothing but the language. A host
 * in another language evaluates it in an embedded engine, so that it need not write these again.
 */
export { parseCall } from "../contract/parse-call.ts";

/** A bare engine has none. This one is good only for measuring. */
(globalThis as { TextEncoder?: unknown }).TextEncoder ??= class {
  encode(text: string): { length: number } {
    return { length: encodeURIComponent(text.toWellFormed()).replaceAll(/%../g, "x").length };
  }
};
