import { LRUCache } from "lru-cache";
import type { StorageState } from "../../protocol/network.ts";
import { warn } from "../waits.ts";

/** Marks a store that dies with the process. */
export const IN_MEMORY = Symbol("in memory");
const MAX_CHARS = 64_000_000;

interface MemoryStore {
  [IN_MEMORY]: true;
  load(key: string): StorageState | undefined;
  save(key: string, state: StorageState): void;
}

/** A pool's logins when it was given no place for them. Those used longest ago make room. */
export class MemoryLogins {
  readonly #texts: LRUCache<string, string>;

  constructor(maxChars = MAX_CHARS) {
    this.#texts = new LRUCache({
      maxSize: maxChars,
      sizeCalculation: (text, key) => text.length + key.length,
      dispose(_text, key, reason) {
        if (reason !== "evict") return;
        warn(
          `The pool's memory for logins is full, so that of ${JSON.stringify(key)} was dropped. Give the pool a storageState.`,
        );
      },
    });
  }

  /** A store that gives `initial` to a key with no login of its own. */
  startingFrom(initial: StorageState | undefined): MemoryStore {
    return {
      [IN_MEMORY]: true,
      load: (key) => {
        const text = this.#texts.get(key);
        return text === undefined ? initial : (JSON.parse(text) as StorageState);
      },
      save: (key, state) => {
        if (!this.#texts.set(key, JSON.stringify(state)).has(key))
          throw new Error("it is too large for the pool's memory");
      },
    };
  }

  forget(key: string): void {
    this.#texts.delete(key);
  }
}
