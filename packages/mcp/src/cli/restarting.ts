import { extname } from "node:path";
import {
  createFacade,
  createFacadePool,
  isFacadePool,
  type FacadeOptions,
  type FacadePool,
  type StagehandFacadeTools,
} from "@stagehand-facade/core";

/** 24 days, about the longest that a timer can wait. */
const never = 24 * 86_400_000;

/** The key of the one browser of a server over stdio, or of a shell session. */
export const SOLE_KEY = "sole";

/** A pool for a single client, since a pool replaces a lost browser and tells the model. */
export function restarting(options: FacadeOptions): FacadePool {
  // A bad option must fail now, not on the first call. This launches nothing.
  void createFacade(options).close();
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

/** Saves the login after each run, because a process that is killed has no time to. */
export function keepingLogin(
  options: FacadeOptions,
  source: () => StagehandFacadeTools | FacadePool,
): FacadeOptions {
  if (!options.storageState) return options;
  return {
    ...options,
    onRunReport({ error, closeRequested }) {
      // Only after code or actions have really run. Saving must never be what starts a browser.
      if (closeRequested || (error && error.code !== "execution_failed")) return;
      const owner = source();
      Promise.resolve(isFacadePool(owner) ? owner.get(SOLE_KEY) : owner)
        .then((facade) => facade.saveStorageState())
        // Closing saves again, and reports a failure that lasts.
        .catch(() => {});
    },
  };
}

/** Keeps the trace of a lost browser, which is the one most worth reading. */
function numbered(path: string, count: number): string {
  const extension = extname(path);
  return count === 1
    ? path
    : `${path.slice(0, path.length - extension.length)}-${count}${extension}`;
}
