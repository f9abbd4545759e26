import { abortedData, apiError, subscribe, type Limits } from "../realm/link.ts";
import { timeouts } from "../realm/timeouts.ts";
import { allowOptions } from "./options.ts";

type Listener = (payload: never) => unknown;
type Predicate = (payload: never) => unknown;

/** Each event that a class has, and the worker's topic that it needs, if any. */
export type EventTable = Record<string, string | null>;

/** The members of Node's `EventEmitter` that Playwright's objects have. */
export class Events {
  readonly #table: EventTable;
  readonly #entries = new Map<string, { listener: Listener; once: boolean }[]>();
  readonly #running = new Set<Promise<unknown>>();

  constructor(table: EventTable) {
    this.#table = table;
  }

  on(event: string, listener: Listener): this {
    return this.#add(event, listener, false, "push");
  }

  addListener(event: string, listener: Listener): this {
    return this.on(event, listener);
  }

  once(event: string, listener: Listener): this {
    return this.#add(event, listener, true, "push");
  }

  prependListener(event: string, listener: Listener): this {
    return this.#add(event, listener, false, "unshift");
  }

  off(event: string, listener: Listener): this {
    const entries = this.#entries.get(event) ?? [];
    const index = entries.findLastIndex((entry) => entry.listener === listener);
    if (index < 0) return this;
    entries.splice(index, 1);
    const topic = this.#table[event];
    if (topic) subscribe(topic, -1);
    return this;
  }

  removeListener(event: string, listener: Listener): this {
    return this.off(event, listener);
  }

  removeAllListeners(event?: string): this;
  removeAllListeners(event: string | undefined, options: { behavior?: string }): Promise<void>;
  removeAllListeners(event?: string, options?: { behavior?: string }): this | Promise<void> {
    allowOptions("removeAllListeners", options, ["behavior"]);
    for (const name of event === undefined ? this.#entries.keys() : [event]) {
      for (const listener of this.listeners(name)) this.off(name, listener);
    }
    if (!options) return this;
    const settled = Promise.allSettled(this.#running);
    return options.behavior === "wait" ? settled.then(() => undefined) : Promise.resolve();
  }

  listeners(event: string): Listener[] {
    return (this.#entries.get(event) ?? []).map(({ listener }) => listener);
  }

  listenerCount(event: string): number {
    return this.#entries.get(event)?.length ?? 0;
  }

  /** Gives true if anyone listened. */
  emit(event: string, payload?: unknown): boolean {
    const entries = Array.from(this.#entries.get(event) ?? []);
    for (const { listener, once } of entries) {
      if (once) this.off(event, listener);
      // A listener that throws is reported as uncaught, and does not stop the others.
      const running: Promise<unknown> = (async () =>
        listener.call(this, payload as never))().finally(() => this.#running.delete(running));
      this.#running.add(running);
    }
    return entries.length > 0;
  }

  #add(event: string, listener: Listener, once: boolean, where: "push" | "unshift"): this {
    if (!Object.hasOwn(this.#table, event)) {
      const known = Object.keys(this.#table).filter((name) => !name.startsWith("_"));
      throw new Error(
        `The event "${event}" is not supported. The events that work are ${known.join(", ")}.`,
      );
    }
    if (typeof listener !== "function") throw new TypeError("The listener must be a function.");
    const entries = this.#entries.get(event) ?? [];
    this.#entries.set(event, entries);
    entries[where]({ listener, once });
    const topic = this.#table[event];
    if (topic) subscribe(topic, 1);
    return this;
  }
}

export interface Wait<T> {
  resolve(value: T): void;
  /** Fails the wait with an error for the method that the code called. */
  fail(message: string): void;
  /** Listens until the wait ends. What the listener throws fails the wait. */
  on<Payload>(source: Events, event: string, listener: (payload: Payload) => unknown): void;
}

/** A wait that the sandbox carries out alone. `what` completes "Timeout 5ms exceeded". */
export function wait<T>(
  api: string,
  what: string,
  { timeout, signal }: Limits,
  begin: (wait: Wait<T>) => void,
): Promise<T> {
  const site = new Error();
  const cleanups: (() => void)[] = [];
  const waiting = new Promise<T>((resolve, reject) => {
    const abort = (): void => {
      if (signal?.aborted)
        reject(apiError(api, abortedData(signal, "The operation was aborted"), site));
    };
    abort();
    signal?.addEventListener("abort", abort);
    if (timeout) {
      const data = { name: "TimeoutError", message: `Timeout ${timeout}ms exceeded${what}` };
      cleanups.push(timeouts.after(timeout, () => reject(apiError(api, data, site))));
    }
    begin({
      resolve,
      fail: (message) => reject(apiError(api, { name: "Error", message }, site)),
      on(source, event, listener) {
        const guarded = (payload: never): Promise<unknown> =>
          (async () => listener(payload))().catch((error: unknown) => {
            if (error instanceof Error) error.message = `${api}: ${error.message}`;
            reject(error);
          });
        source.on(event, guarded);
        cleanups.push(() => source.off(event, guarded));
      },
    });
  });
  return waiting.finally(() => {
    for (const cleanup of cleanups) cleanup();
  });
}

export type EventOptions = Predicate | (Limits & { predicate?: Predicate });

/** `guard` adds what ends the wait early, such as the page closing. */
export async function waitForEvent<T>(
  api: string,
  source: Events,
  event: string,
  given: EventOptions | undefined,
  defaultTimeout: number,
  guard?: (wait: Wait<T>) => void,
): Promise<T> {
  const options = typeof given === "function" ? { predicate: given } : (given ?? {});
  allowOptions(api, options, ["predicate", "timeout", "signal"]);
  const { predicate, timeout = defaultTimeout, signal } = options;
  return wait<T>(api, ` while waiting for event "${event}"`, { timeout, signal }, (waiter) => {
    waiter.on(source, event, async (payload: T) => {
      if (!predicate || (await predicate(payload as never))) waiter.resolve(payload);
    });
    guard?.(waiter);
  });
}
