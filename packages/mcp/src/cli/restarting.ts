import { extname } from "node:path";
import {
  createFacade,
  createFacadePool,
  type FacadeOptions,
  type FacadePool,
} from "@stagehand-facade/core";

/** 24 days, about the longest that a timer can wait. */
const never = 24 * 86_400_000;

/** A pool for a single client, since a pool replaces a lost browser and tells the model. */
export async function restarting(options: FacadeOptions): Promise<FacadePool> {
  // A bad option must fail now, not on the first call. This launches nothing.
  await createFacade(options).close();
  let count = 0;
  return createFacadePool({
    max: 1,
    idleMs: never,
    allowCode: options.allowCode,
    secrets: options.secrets,
    // Paths given for one key are used as they are. Shared ones would be split up by key.
    optionsFor: () => ({
      ...options,
      artifactRoot: options.artifactRoot ?? "stagehand-artifacts",
      trace: options.trace && numbered(options.trace, ++count),
    }),
  });
}

/** Keeps the trace of a lost browser, which is the one most worth reading. */
function numbered(path: string, count: number): string {
  const extension = extname(path);
  return count === 1
    ? path
    : `${path.slice(0, path.length - extension.length)}-${count}${extension}`;
}
