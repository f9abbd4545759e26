import { LRUCache } from "lru-cache";
import { fill, messages } from "../../contract/messages.ts";
import type { ToolDefinition } from "../../contract/tools.ts";
import { launcher } from "../browser/launch.ts";
import { CallRunner } from "../call/call-runner.ts";
import type { AbortOptions, CallOptions, CallResult } from "../call/results.ts";
import { debug } from "../debug.ts";
import {
  abortError,
  FacadeError,
  inputError,
  messageOf,
  StagehandFacadeCleanupError,
  StagehandFacadeInputError,
  StagehandFacadeTimeoutError,
} from "../errors.ts";
import type { Facade } from "../facade-types.ts";
import { StagehandFacadeTools } from "../facade.ts";
import { FileShelf } from "../files/file-shelf.ts";
import { isStore } from "../files/login-stores.ts";
import { MemoryLogins } from "../files/memory-logins.ts";
import { givenState } from "../files/storage-state.ts";
import { facadeInstructions, facadeTools } from "../options/advertise.ts";
import { checkOptions } from "../options/check-options.ts";
import type { FacadeOptions, FacadePoolOptions } from "../options/options.ts";
import {
  checkShared,
  checkSpares,
  exclusivePaths,
  optionsOfKey,
  slugOf,
  withGridWait,
} from "../options/pool-options.ts";
import { optionError } from "../options/rules.ts";
import { ignore, onAbort, sleep, untilAborted, warn, within } from "../waits.ts";
import { BrowserOwners } from "./browser-owners.ts";
import { keyFacade } from "./key-facade.ts";
import { KeyOwners } from "./key-owners.ts";
import { checkKey, POOL_BRAND, type FacadePool, type PoolUsage } from "./pool-types.ts";
import { Semaphore } from "./semaphore.ts";
import { Spares, type KeySource } from "./spares.ts";
import { withKey } from "./with-key.ts";

const OPTIONS_MS = 30_000;
/** Of how many absent keys the files are known, and the news that their browser is gone is kept. */
const ABSENT_KEYS = 10_000;

interface Entry {
  opening: Promise<StagehandFacadeTools>;
  /** Ends the wait for a place. */
  stop: AbortController;
  /** How many callers are waiting for `opening`. */
  wanted: number;
  /** Set once the key has its place. */
  runner?: CallRunner;
  facade?: Facade;
  source?: KeySource;
  paths: string[];
  idleTimer?: NodeJS.Timeout;
}

class Pool implements FacadePool {
  readonly [POOL_BRAND] = true;
  readonly #shared: FacadeOptions;
  readonly #optionsFor: FacadePoolOptions["optionsFor"];
  readonly #limits: { max: number; waitMs: number; idleMs: number; spare: number };
  readonly #spares = new Spares(() => launcher(this.#shared));
  readonly #owners = new BrowserOwners();
  readonly #claims = new KeyOwners();
  readonly #places: Semaphore;
  readonly #entries = new Map<string, Entry>();
  /** A key's next facade waits for its last to close, because they have the same files. */
  readonly #leaving = new Map<string, Promise<void>>();
  readonly #notices = new LRUCache<string, string>({ max: ABSENT_KEYS });
  readonly #shelves = new LRUCache<string, FileShelf>({ max: ABSENT_KEYS });
  readonly #logins = new MemoryLogins();
  /** Who waits to see a key get a browser. */
  readonly #onlookers = new Map<AbortController, string>();
  readonly #paths = new Set<string>();
  #closed = false;

  constructor(options: FacadePoolOptions) {
    const {
      max = 8,
      waitMs = 30_000,
      idleMs = 600_000,
      spare = 0,
      optionsFor,
      ...shared
    } = options;
    checkShared(shared);
    if (spare > 0) checkSpares(shared);
    this.#shared = withGridWait(shared, waitMs);
    this.#optionsFor = optionsFor;
    this.#limits = { max, waitMs, idleMs, spare };
    this.#places = new Semaphore(max);
    void this.#keepSpares();
  }

  call(key: string, name: string, input?: unknown, options?: CallOptions): Promise<CallResult> {
    return this.for(key).call(name, input, options);
  }

  for(key: string): Facade {
    return keyFacade({
      open: (options) => this.get(key, options),
      current: () => this.#entries.get(key)?.facade,
      awaited: (ms, signal) => this.#awaited(key, ms, signal),
      shelf: async () => {
        checkKey(key);
        if (this.#closed) throw inputError("closed");
        const known = this.#shelves.get(key);
        return known ?? this.#shelfOf(key, optionsOfKey(key, this.#shared, await this.#own(key)));
      },
      advertised: this.#advertiser(key),
      closed: () => this.#closed,
      release: () => this.release(key),
    });
  }

  async get(key: string, { signal }: AbortOptions = {}): Promise<StagehandFacadeTools> {
    checkKey(key);
    if (this.#closed) throw inputError("closed");
    this.#retireIfOver(key);
    const entry = this.#entries.get(key) ?? this.#enter(key);
    entry.idleTimer?.refresh();
    entry.wanted++;
    const stop = new AbortController();
    const stopListening = onAbort(signal, () => stop.abort(abortError(signal)));
    try {
      return await untilAborted(entry.opening, stop.signal);
    } finally {
      stopListening();
      // A place must not go to a key that nobody is waiting for.
      const unwanted = --entry.wanted === 0 && !entry.runner;
      if (unwanted && this.#entries.get(key) === entry) this.#retire(key).catch(ignore);
    }
  }

  async claim(key: string, owner: string): Promise<boolean> {
    checkKey(key);
    if (typeof owner !== "string")
      throw new StagehandFacadeInputError("invalid_input", "A key's owner must be a string.");
    return await this.#claims.claim(key, owner, async () =>
      optionsOfKey(key, this.#shared, await this.#own(key)),
    );
  }

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  async release(key: string): Promise<void> {
    const shelf = this.#shelves.get(key);
    this.#notices.delete(key);
    this.#shelves.delete(key);
    this.#claims.forget(key);
    await Promise.all([this.#retire(key).finally(() => this.#logins.forget(key)), shelf?.clear()]);
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const onlooker of this.#onlookers.keys()) onlooker.abort();
    const keys = new Set([...this.#entries.keys(), ...this.#leaving.keys()]);
    const results = await Promise.allSettled([
      this.#keepSpares(),
      ...[...keys].map((key) => this.#retire(key)),
    ]);
    const errors = results.flatMap((result) =>
      result.status === "rejected" ? [result.reason as Error] : [],
    );
    if (errors.length === 0) return;
    throw new StagehandFacadeCleanupError("cleanup_failed", errors.map(messageOf).join("\n"), {
      cause: new AggregateError(errors),
    });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  toolDefinitions(): ToolDefinition[] {
    return facadeTools(this.#shared);
  }

  instructions(): string {
    return facadeInstructions(this.#shared);
  }

  usage(): PoolUsage {
    const { max } = this.#limits;
    const entries = [...this.#entries.values()];
    return {
      browsers: max - this.#places.free,
      max,
      busy: entries.filter(({ runner }) => runner?.busy).length,
      waiting: entries.filter(({ runner }) => !runner).length,
    };
  }

  async #awaited(key: string, ms: number, signal?: AbortSignal): Promise<Facade | undefined> {
    checkKey(key);
    if (this.#closed) throw inputError("closed");
    if (ms > 0 && !this.#entries.get(key)?.facade) {
      const onlooker = new AbortController();
      this.#onlookers.set(onlooker, key);
      await sleep(ms, AbortSignal.any([onlooker.signal, ...(signal ? [signal] : [])]));
      this.#onlookers.delete(onlooker);
    }
    return this.#entries.get(key)?.facade;
  }

  #enter(key: string): Entry {
    const entry = { stop: new AbortController(), wanted: 0, paths: [] as string[] } as Entry;
    entry.opening = this.#open(key, entry);
    this.#entries.set(key, entry);
    return entry;
  }

  async #open(key: string, entry: Entry): Promise<StagehandFacadeTools> {
    const { max, waitMs, idleMs } = this.#limits;
    const { signal } = entry.stop;
    await untilAborted(this.#leaving.get(key) ?? Promise.resolve(), signal);
    const own = await untilAborted(this.#own(key), signal);
    const options = withKey(optionsOfKey(key, this.#shared, own), key);
    const any = this.#spares.sourceFor(launcher(options));
    const source = own.browser === undefined ? this.#owners.onlyFor(key, any, options) : any;
    const { storageState } = options;
    if (typeof storageState !== "string" && !isStore(storageState))
      options.storageState = this.#logins.startingFrom(givenState(storageState));
    const runner = new CallRunner(source, options, this.#shelfOf(key, options), key);

    const timer = setTimeout(() => {
      const message = fill(messages.pool_full, { max, ms: waitMs });
      entry.stop.abort(new StagehandFacadeTimeoutError("pool_full", message));
    }, waitMs);
    const taking = this.#places.take(signal).finally(() => clearTimeout(timer));
    this.#makeRoom();
    await taking;
    const paths = exclusivePaths(options);
    const taken = paths.find((path) => this.#paths.has(path));
    if (taken !== undefined || signal.aborted) {
      this.#places.give();
      signal.throwIfAborted();
      throw optionError("optionsFor", `gave two keys the same path, ${taken}`);
    }
    for (const path of paths) this.#paths.add(path);

    if (own.browser === undefined && own.cdpUrl === undefined) source.claimSpare();
    void this.#keepSpares();
    runner.notice = this.#notices.get(key);
    this.#notices.delete(key);
    const { viewSession } = runner.person;
    const idleTimer = setTimeout(() => {
      if (viewSession.attended) idleTimer.refresh();
      else if (runner.idle) this.#retire(key, "was closed for being idle").catch(ignore);
    }, idleMs).unref();
    viewSession.onWatched = () => void idleTimer.refresh();
    runner.onIdle = () => {
      idleTimer.refresh();
      this.#retireIfOver(key);
      // Later, so that the call that has just failed does not report a closed facade.
      if (runner.session.failedToStart) setImmediate(() => this.#makeRoom());
    };
    onAbort(runner.session.signal, () => runner.idle && runner.onIdle?.());
    const facade = new StagehandFacadeTools(runner);
    Object.assign(entry, { runner, facade, source, paths, idleTimer });
    for (const [onlooker, awaited] of this.#onlookers) if (awaited === key) onlooker.abort();
    return facade;
  }

  #shelfOf(key: string, options: FacadeOptions): FileShelf {
    const fresh = new FileShelf(options, "stagehand-artifacts", slugOf(key));
    const known = this.#shelves.get(key);
    const shelf = known?.root === fresh.root ? known : fresh;
    this.#shelves.set(key, shelf);
    return shelf;
  }

  /** What a key's model is told. An `optionsFor` that is async counts once it has answered. */
  #advertiser(key: string): () => Pick<Facade, "toolDefinitions" | "instructions"> {
    let options: FacadeOptions | undefined;
    const learn = (own: FacadeOptions | undefined): void => {
      options = optionsOfKey(key, this.#shared, own ?? {});
    };
    const known = {
      toolDefinitions: () => facadeTools(options),
      instructions: () => facadeInstructions(options),
    };
    return () => {
      const facade = this.#entries.get(key)?.facade;
      if (facade || options) return facade ?? known;
      options = this.#shared;
      // The key's first call reports a failure.
      (async () => {
        const own = this.#optionsFor?.(key);
        learn(own && "then" in own ? await own : own);
      })().catch(ignore);
      return known;
    };
  }

  /** Spares use only places that no key has. */
  #keepSpares(): Promise<void> {
    return this.#spares.keep(this.#closed ? 0 : Math.min(this.#limits.spare, this.#places.free));
  }

  async #own(key: string): Promise<FacadeOptions> {
    try {
      const own = (await within(OPTIONS_MS, Promise.resolve(this.#optionsFor?.(key)))) ?? {};
      checkOptions(own, "facade");
      return own;
    } catch (error) {
      if (error instanceof FacadeError) throw error;
      // The model reads the message, and the caller's error was not written for it.
      throw Object.assign(optionError("optionsFor", "failed for this key"), { cause: error });
    }
  }

  /** A key whose browser would not start keeps its place only while no other key wants it. */
  #makeRoom(): void {
    if (!this.#places.wanted) return;
    for (const [key, { runner }] of this.#entries) {
      if (runner?.idle && runner.session.failedToStart) this.#retire(key).catch(ignore);
    }
  }

  #retireIfOver(key: string): void {
    const runner = this.#entries.get(key)?.runner;
    if (!runner?.over) return;
    this.#retire(key, runner.session.loss ? "was lost" : "was closed").catch(ignore);
  }

  /** `reason` is told to the model when the key is next used. */
  async #retire(key: string, reason?: string): Promise<void> {
    const entry = this.#entries.get(key);
    this.#entries.delete(key);
    entry?.stop.abort(inputError("closed"));
    if (!entry?.runner) return await this.#leaving.get(key);
    clearTimeout(entry.idleTimer);
    entry.runner.onIdle = entry.runner.person.viewSession.onWatched = undefined;
    debug("pool", `the browser of ${key} ${reason ?? "is released"}`);
    if (reason) this.#notices.set(key, fill(messages.browser_replaced, { reason }));
    else entry.runner.session.logins.dropIfInMemory();

    const closing = entry.runner.close().finally(async () => {
      await entry.source?.dropSpare();
      for (const path of entry.paths) this.#paths.delete(path);
      this.#leaving.delete(key);
      this.#places.give();
      void this.#keepSpares();
    });
    this.#leaving.set(key, closing.catch(ignore));
    // With a reason the pool closes it unasked, so no caller hears of a failure.
    await (reason ? closing.catch((error: unknown) => warn(messageOf(error))) : closing);
  }
}

/**
 * Gives each key, such as a thread or a user, its own facade and browser.
 *
 * @example
 * const pool = createFacadePool({ max: 4, storageState: "logins/{key}.json" });
 * await pool.for("ann").runActions([{ op: "goto", url: "https://example.com" }]);
 */
export function createFacadePool(options: FacadePoolOptions = {}): FacadePool {
  checkOptions(options, "pool");
  return new Pool(options);
}
