import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { LRUCache } from "lru-cache";
import type { StorageState } from "../../protocol/network.ts";
import { fileStore, isStore, keyedStore, type LoginStore } from "../files/login-stores.ts";
import { localOf, type FacadeOptions } from "../options/options.ts";
import { slugOf } from "../options/pool-options.ts";

const KNOWN_KEYS = 100_000;

/** By key, since `optionsFor` may give several keys one login. */
type Owned = StorageState & { owners?: Record<string, string> };

/** A claim must last as long as the login that it guards, so it is kept in the same place. */
function storeOf(key: string, options: FacadeOptions): LoginStore | undefined {
  const { storageState } = options;
  if (typeof storageState === "string") return fileStore(resolve(storageState));
  if (isStore(storageState)) return keyedStore(storageState, key);
  const profile = localOf(options)?.userDataDir;
  return profile ? fileStore(resolve(profile, "facade-owners.json")) : undefined;
}

/** Gives the key's owner, which is `claimant` if it had none. */
async function record(store: LoginStore, key: string, claimant: string): Promise<string> {
  const name = `key ${slugOf(key)}`;
  let owner = claimant;
  await store.exclusively(async () => {
    const state: Owned = (await store.load()) ?? { cookies: [], origins: [] };
    const known = state.owners?.[name];
    if (known) owner = known;
    else await store.save({ ...state, owners: { ...state.owners, [name]: owner } } as Owned);
  });
  return owner;
}

/** Who claimed each of a pool's keys first. */
export class KeyOwners {
  readonly #owners = new LRUCache<string, Promise<string>>({ max: KNOWN_KEYS });

  async claim(key: string, name: string, options: () => Promise<FacadeOptions>): Promise<boolean> {
    const claimant = createHash("sha256").update(name, "utf16le").digest("base64url");
    let owner = this.#owners.get(key);
    if (!owner) {
      owner = options().then((given) => {
        const store = storeOf(key, given);
        return store ? record(store, key, claimant) : claimant;
      });
      this.#owners.set(key, owner);
      owner.catch(() => this.forget(key));
    }
    return (await owner) === claimant;
  }

  forget(key: string): void {
    this.#owners.delete(key);
  }
}
