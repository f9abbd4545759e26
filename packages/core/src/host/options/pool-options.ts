import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { privatePathsOf } from "../files/uploads.ts";
import { optionError } from "./rules.ts";
import { GRID_WAIT_MS } from "./browser-options.ts";
import { localOf, type FacadeOptions } from "./options.ts";

const KEY = "{key}";

/** A key as a file name. Two keys never give the same one, even where case is ignored. */
export function slugOf(key: string): string {
  if (/^[a-z\d][a-z\d_-]{0,63}$/.test(key)) return key;
  const hash = createHash("sha256").update(key, "utf16le").digest("hex").slice(0, 16);
  return `${key.replaceAll(/\W/g, "_").slice(0, 32)}~${hash}`;
}

function suffixed(path: string, suffix: string): string {
  const extension = extname(path);
  return `${path.slice(0, path.length - extension.length)}.${suffix}${extension}`;
}

/** A key's new browser must not replace the trace that shows how its last was lost. */
function unused(path: string): string {
  let candidate = path;
  for (let copy = 2; existsSync(candidate); copy++) candidate = suffixed(path, String(copy));
  return candidate;
}

/** The options whose paths hold a login. */
function loginPaths(options: FacadeOptions): [name: string, path: string][] {
  return Object.entries({
    storageState: options.storageState,
    "browser.userDataDir": localOf(options)?.userDataDir,
  }).filter((entry): entry is [string, string] => typeof entry[1] === "string");
}

/** The paths that only one key may have at a time. */
export function exclusivePaths(options: FacadeOptions): string[] {
  const paths = loginPaths(options).map(([, path]) => path);
  return [...paths, ...(options.trace ? [options.trace] : [])].map((path) => resolve(path));
}

/** Refuses a login that every key would share. Guessing another path would hide the user's file. */
export function checkShared(options: FacadeOptions): void {
  for (const [name, path] of loginPaths(options)) {
    if (path.includes(KEY)) continue;
    const advice = `Put ${KEY} in the path, or give each key its own with optionsFor`;
    throw optionError(name, `would give every key the same login. ${advice}`);
  }
}

/** A spare is started before its key is known, so it must be a new browser that suits any key. */
export function checkSpares({ browser = {} }: FacadeOptions): void {
  const existing =
    typeof browser === "object" && browser.type === "browserbase" && browser.sessionId;
  if (existing || localOf({ browser })?.userDataDir) {
    throw optionError("spare", "cannot go with browser.userDataDir or browser.sessionId");
  }
}

/** A key waits for a full grid at least as long as for a full pool. */
export function withGridWait(options: FacadeOptions, waitMs: number): FacadeOptions {
  const { browser } = options;
  if (typeof browser !== "object" || browser.type !== "webdriver") return options;
  return {
    ...options,
    browser: { ...browser, waitMs: browser.waitMs ?? Math.max(waitMs, GRID_WAIT_MS) },
  };
}

/** The options of one key. What it inherits from the pool is moved to paths of its own. */
export function optionsOfKey(
  key: string,
  shared: FacadeOptions,
  own: FacadeOptions,
): FacadeOptions {
  const { artifactRoot = "stagehand-artifacts", allowPrivate = false, uploadRoot, trace } = shared;
  const inherited = { ...shared, artifactRoot, allowPrivate };
  if (!artifactRoot.includes(KEY)) inherited.artifactRoot = join(artifactRoot, KEY);
  if (uploadRoot && !uploadRoot.includes(KEY)) inherited.uploadRoot = join(uploadRoot, KEY);
  const { downloadsPath } = localOf(shared) ?? {};
  if (downloadsPath && !downloadsPath.includes(KEY)) {
    inherited.browser = { ...localOf(shared), downloadsPath: join(downloadsPath, KEY) };
  }
  if (trace && !trace.includes(KEY)) inherited.trace = suffixed(trace, KEY);

  // An `undefined` from a lookup that missed must not lift the pool's policy.
  const given = Object.entries(own).filter(([, value]) => value !== undefined);
  const options: FacadeOptions = { ...inherited, ...Object.fromEntries(given) };
  // With their `{key}`, so that a folder that keys share does not give one the others' logins.
  options.privatePaths = [...privatePathsOf(inherited), ...privatePathsOf(options)];
  const place = (path: string): string => path.replaceAll(KEY, slugOf(key));
  for (const name of ["artifactRoot", "uploadRoot", "storageState", "trace"] as const) {
    const path = options[name];
    if (typeof path === "string") options[name] = place(path);
  }
  if (options.trace) options.trace = unused(options.trace);
  for (const name of ["userDataDir", "downloadsPath"] as const) {
    const local = localOf(options);
    if (local?.[name]) options.browser = { ...local, [name]: place(local[name]) };
  }
  return options;
}
