import { extname } from "node:path";
import { createFacadePool, type FacadeOptions, type FacadePool } from "@stagehand-facade/core";

export const SOLE_KEY = "sole";
/** 24 days, about the longest that a timer can wait. */
const NEVER_MS = 24 * 86_400_000;

/** Keeps the trace of a lost browser, which is the one most worth reading. */
function numbered(path: string, count: number): string {
  const extension = extname(path);
  return count === 1
    ? path
    : `${path.slice(0, path.length - extension.length)}-${count}${extension}`;
}

/** One user's browser, with a single facade's defaults. A pool is what replaces a lost one. */
export function poolOfOne(options: FacadeOptions): FacadePool {
  let count = 0;
  return createFacadePool({
    max: 1,
    idleMs: NEVER_MS,
    // Paths given for one key are used as they are. Shared ones would be split up by key.
    optionsFor: () => ({
      ...options,
      allowPrivate: options.allowPrivate ?? "untilPublic",
      artifactRoot: options.artifactRoot ?? "stagehand-artifacts",
      trace: options.trace && numbered(options.trace, ++count),
    }),
  });
}
