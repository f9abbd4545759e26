import { randomUUID } from "node:crypto";
import type { CallOptions, CallResult } from "../call/results.ts";
import { debug, describeError } from "../debug.ts";
import { abortError, FacadeError, inputError, isFacadeError } from "../errors.ts";
import type { FacadePool } from "../pool/pool-types.ts";
import { ignore, sleep } from "../waits.ts";
import { Ledger, type Entry } from "./ledger.ts";
import { methods } from "./methods.ts";
import { Metrics } from "./metrics.ts";
import { isQueued, toWireError, type Advertised, type CallBody, type Ending } from "./wire.ts";

const DRAIN_POLL_MS = 25;

/** An error that is not the facade's may hold anything, so it goes to the log and not to the client. */
export function asFacadeError(error: unknown): FacadeError {
  if (isFacadeError(error)) return error;
  debug("service", () => describeError(error));
  return new FacadeError("service_failed", "The browser service failed. See its debug log.");
}

export function advertisedBy(
  source: Pick<FacadePool, "toolDefinitions" | "instructions">,
): Advertised {
  return { tools: source.toolDefinitions(), instructions: source.instructions() };
}

function outcomeOf({ method }: CallBody, { value, error }: Ending): string {
  if (error || !["call", "resume", "cancel"].includes(method)) return error?.code ?? "ok";
  const { code, waiting } = value as CallResult;
  return waiting ? "waiting" : (code ?? "ok");
}

/** A pool's calls as a network needs them: each runs once, however often it is sent. */
export class Service {
  /** Another process, or this one after a restart, knows none of these calls. */
  readonly id = randomUUID();
  readonly pool: FacadePool;
  readonly metrics = new Metrics();
  readonly #ledger = new Ledger();
  readonly #maxQueued: number;
  readonly #queued = new Map<string, number>();
  #underWay = 0;
  #draining: Promise<void> | undefined;

  constructor(pool: FacadePool, maxQueued: number) {
    this.pool = pool;
    this.#maxQueued = maxQueued;
  }

  get draining(): boolean {
    return this.#draining !== undefined;
  }

  /** Starts the call, unless it has been started. Throws if it is refused. */
  submit(key: string, body: CallBody): Entry {
    const known = this.#ledger.get(key, body.id);
    if (known) {
      this.metrics.repeated();
      return known;
    }
    const queued = isQueued(body.method);
    if (queued && this.draining) throw inputError("service_draining");
    if (queued && (this.#queued.get(key) ?? 0) >= this.#maxQueued)
      throw inputError("queue_full", { max: this.#maxQueued });
    const entry = this.#ledger.open(key, body.id);
    if (queued) entry.admitted = this.pool.get(key, { signal: entry.stop.signal });
    this.#count(key, Number(queued));
    const performing = this.#perform(key, body, entry);
    // A drain does not wait for a person.
    const waitsForPerson = body.method === "resume" && body.params?.["verdict"] === "wait";
    (waitsForPerson ? performing : this.during(performing))
      .finally(() => this.#count(key, -Number(queued)))
      .catch(ignore);
    return entry;
  }

  /** An abort may overtake its call, which must then never run. */
  abort(key: string, id: string): void {
    const known = this.#ledger.get(key, id);
    if (known) return known.stop.abort();
    const entry = this.#ledger.open(key, id);
    entry.write({ type: "end", error: toWireError(abortError(undefined)) });
    this.#ledger.close(key, id, entry);
  }

  /** Has a drain wait for `work`. */
  async during<T>(work: Promise<T>): Promise<T> {
    this.#underWay += 1;
    return await work.finally(() => (this.#underWay -= 1));
  }

  drain(timeoutMs: number): Promise<void> {
    return (this.#draining ??= (async () => {
      const end = performance.now() + timeoutMs;
      // The pool may have other callers, such as an MCP server.
      while ((this.#underWay > 0 || this.pool.usage?.().busy) && performance.now() < end)
        await sleep(DRAIN_POLL_MS);
      await this.pool.close();
    })());
  }

  async #perform(key: string, body: CallBody, entry: Entry): Promise<void> {
    const started = performance.now();
    const facade = this.pool.for(key);
    const ending: Ending = { type: "end" };
    let admitted = false;
    try {
      await entry.admitted;
      admitted = true;
      const options: CallOptions = {
        signal: entry.stop.signal,
        onStep:
          body.steps === undefined ? undefined : (step) => entry.write({ type: "step", step }),
      };
      const place = { pool: this.pool, key };
      ending.value = await methods[body.method](facade, body.params ?? {}, options, place);
    } catch (error) {
      ending.error = toWireError(asFacadeError(error));
    }
    if (admitted && (isQueued(body.method) || body.method === "release")) {
      const { session, sessionLoss } = facade;
      const differs =
        body.method !== "release" && facade.instructions() !== this.pool.instructions();
      ending.state = {
        session,
        sessionLoss,
        advertised: differs ? advertisedBy(facade) : undefined,
      };
    }
    entry.write(ending);
    if (admitted || entry.stop.signal.aborted) this.#ledger.close(key, body.id, entry);
    else this.#ledger.drop(key, body.id);
    const seconds = (performance.now() - started) / 1_000;
    this.metrics.called(body.method, outcomeOf(body, ending), seconds);
  }

  #count(key: string, change: number): void {
    const count = (this.#queued.get(key) ?? 0) + change;
    if (count > 0) this.#queued.set(key, count);
    else this.#queued.delete(key);
  }
}
