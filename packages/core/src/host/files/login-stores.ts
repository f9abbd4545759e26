import { mkdir, realpath, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { StorageState } from "../../protocol/network.ts";
import { errnoOf, messageOf } from "../errors.ts";
import type { StorageStateStore } from "../options/login-store.ts";
import { ignore, sleep, within } from "../waits.ts";
import { IN_MEMORY } from "./memory-logins.ts";
import { parseState, readState, stateError, writeState } from "./storage-state.ts";

/** The place of one login. */
export interface LoginStore {
  /** For messages. */
  name: string;
  inMemory?: boolean;
  load(): Promise<StorageState | undefined>;
  save(state: StorageState): Promise<void>;
  /** Keeps other writers out while `task` loads and saves, if the place can. */
  exclusively(task: () => Promise<void>): Promise<void>;
}

const STORE_MS = 30_000;
/** A lock that is older than this was left by a process that died. */
const STALE_LOCK_MS = 10_000;

export function isStore(value: unknown): value is StorageStateStore {
  const { load, save } = Object(value) as Record<string, unknown>;
  return typeof load === "function" && typeof save === "function";
}

/** Making a folder either succeeds or fails for one process, on every file system. */
async function takeLock(lock: string): Promise<void> {
  await mkdir(dirname(lock), { recursive: true });
  for (;;) {
    try {
      return await mkdir(lock);
    } catch (error) {
      if (errnoOf(error) !== "EEXIST") throw error;
    }
    const { mtimeMs = Date.now() } = (await stat(lock).catch(ignore)) ?? {};
    if (Math.abs(Date.now() - mtimeMs) < STALE_LOCK_MS) await sleep(20);
    else await rm(lock, { recursive: true, force: true });
  }
}

export function fileStore(path: string): LoginStore {
  return {
    name: path,
    load: () => readState(path),
    save: (state) => writeState(path, state),
    async exclusively(task) {
      const target = await realpath(path).catch(() => path);
      const lock = join(dirname(target), `.${basename(target)}.lock`);
      await takeLock(lock).catch((error: unknown) => {
        throw stateError(path, "saved", errnoOf(error));
      });
      await task().finally(() => rm(lock, { recursive: true, force: true }).catch(ignore));
    },
  };
}

export function keyedStore(store: StorageStateStore, key: string): LoginStore {
  const name = `the storageState of ${JSON.stringify(key)}`;
  return {
    name,
    inMemory: IN_MEMORY in store,
    async load() {
      const value = await within(STORE_MS, (async () => await store.load(key))()).catch(
        (cause: unknown) => {
          // The model reads the message, and the app's error was not written for it.
          throw Object.assign(stateError(name, "loaded", "the store's load failed"), { cause });
        },
      );
      if (value === undefined || value === null) return undefined;
      const state = parseState(value);
      if (typeof state === "string") throw stateError(name, "loaded", state);
      return state;
    },
    async save(state) {
      const saving = (async () => await store.save(key, structuredClone(state)))();
      await within(STORE_MS, saving).catch((error: unknown) => {
        throw stateError(name, "saved", messageOf(error).replace(/\.$/, ""));
      });
    },
    exclusively: (task) => task(),
  };
}
