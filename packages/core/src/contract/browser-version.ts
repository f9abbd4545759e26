import { limits } from "./limits.ts";
import { fill, messages } from "./messages.ts";

/** Why a browser cannot be used, given its `product`, such as "Chrome/148.0.7778.96". */
export function tooOld(product: string): string | undefined {
  const major = Number(/Chrom\w+\/(\d+)\./.exec(product)?.[1] ?? Infinity);
  if (major >= limits.minChromeVersion) return undefined;
  return fill(messages.browser_too_old, { product, version: limits.minChromeVersion });
}
