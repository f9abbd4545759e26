import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { limits } from "../../contract/limits.ts";
import { mergeLogins } from "../../contract/merge-logins.ts";
import type { StorageState } from "../../protocol/network.ts";
import { codeOf } from "../errors.ts";
import type { FacadeToolsOptions } from "../options/options.ts";
import { ignore, warn } from "../waits.ts";
import { fileStore, isStore, keyedStore, type LoginStore } from "./login-stores.ts";
import { givenState, stateError, writeState } from "./storage-state.ts";

/** Calls that follow each other closely put a save off, to at most this many times its delay. */
const MOST_DELAYS = 10;
/** What is in memory dies with the process anyway, so it only has to outlast a browser. */
const MEMORY_DELAY_MS = 5_000;

export interface LoginSource {
  /** The browser's login now. */
  read(): Promise<StorageState>;
  /** False once the browser is lost, or its owner has closed it. */
  isThere(): boolean;
  /** An error's text, with nothing secret in it. */
  describe(error: unknown): string;
}

/** One facade's login: where it comes from, and when and how it is saved. */
export class Logins {
  readonly #source: LoginSource;
  readonly #given: StorageState | undefined;
  #store: LoginStore | undefined;
  /** What this browser had when it last loaded or saved. */
  #before: StorageState | undefined;
  #saving: Promise<unknown> = Promise.resolve();
  #due: { timer: NodeJS.Timeout; latest: number } | undefined;
  #closing = false;
  #lost = false;
  #lastProblem = "";

  constructor(option: FacadeToolsOptions["storageState"], key: string, source: LoginSource) {
    this.#source = source;
    if (typeof option === "string") this.#store = fileStore(resolve(option));
    else if (isStore(option)) this.#store = keyedStore(option, key);
    else this.#given = givenState(option);
  }

  get name(): string {
    return this.#store?.name ?? "the option storageState";
  }

  async load(): Promise<StorageState | undefined> {
    return (this.#before = this.#store ? await this.#store.load() : this.#given);
  }

  /** Saves to the store, or else to `path`, and gives what the browser has. */
  save(path?: string): Promise<StorageState> {
    const saving = this.#saving.then(async () => {
      const state = await this.#source.read();
      if (path !== undefined && resolve(path) !== this.name) await writeState(resolve(path), state);
      else if (this.#store) await this.#merge(this.#store, state);
      return state;
    });
    this.#saving = saving.then(ignore, ignore);
    return saving;
  }

  /** For after anything that may have changed the login. No call waits for it. */
  saveSoon(): void {
    if (!this.#store || this.#closing) return;
    const delay = this.#store.inMemory ? MEMORY_DELAY_MS : limits.saveLoginAfterMs;
    const latest = this.#due?.latest ?? Date.now() + MOST_DELAYS * delay;
    clearTimeout(this.#due?.timer);
    const timer = setTimeout(() => void this.#saveUnasked(), Math.min(delay, latest - Date.now()));
    this.#due = { timer: timer.unref(), latest };
  }

  /** The browser has gone, with whatever had not been saved. */
  onLoss(cause: string): void {
    if (this.#due && !this.#store?.inMemory && !this.#closing) warn(this.unsaved(cause).message);
    this.#lost = !this.#closing && !this.#store?.inMemory;
    this.#stop();
  }

  /** Nobody will want a login that is only in memory. */
  dropIfInMemory(): void {
    if (this.#store?.inMemory) this.#store = undefined;
  }

  /** The last save. */
  async close(): Promise<void> {
    this.#stop();
    if (this.#store) await this.save();
  }

  unsaved(reason: string): Error {
    return stateError(this.name, "saved", reason);
  }

  #stop(): void {
    this.#closing = true;
    clearTimeout(this.#due?.timer);
    this.#due = undefined;
  }

  async #saveUnasked(): Promise<void> {
    this.#due = undefined;
    if (!this.#store || !this.#source.isThere()) return;
    try {
      await this.save();
      this.#lastProblem = "";
    } catch (error) {
      // The last save reports its own failure.
      if (this.#closing && !this.#lost) return;
      const reason = this.#source.describe(error);
      const problem =
        codeOf(error) === "storage_state" ? reason : this.#source.describe(this.unsaved(reason));
      if (problem !== this.#lastProblem) warn(`${(this.#lastProblem = problem)}.`);
    }
  }

  async #merge(store: LoginStore, state: StorageState): Promise<void> {
    await store.exclusively(async () => {
      const stored = await store.load();
      const merged = stored ? mergeLogins(this.#before, state, stored) : state;
      if (!isDeepStrictEqual(merged, stored)) await store.save(merged);
    });
    this.#before = structuredClone(state);
  }
}
