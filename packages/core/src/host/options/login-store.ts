import type { StorageState } from "../../protocol/network.ts";

/**
 * Keeps logins in a place of your own. `key` is a pool's key, or `"default"` for a single facade.
 *
 * @example
 * const storageState: StorageStateStore = {
 *   load: (key) => db.logins.get(key),
 *   save: (key, state) => db.logins.set(key, state),
 * };
 */
export interface StorageStateStore {
  /** Gives nothing if the key has no login yet. */
  load(key: string): StorageState | null | undefined | Promise<StorageState | null | undefined>;
  save(key: string, state: StorageState): unknown;
}
