import { LRUCache } from "lru-cache";
import { fill, messages } from "../../contract/messages.ts";
import type { Step } from "../../protocol/steps.ts";
import type { Verdict } from "../person/types.ts";
import { onAbort } from "../waits.ts";
import type { Call, Leg } from "./call.ts";

/** How many past waits can still be asked for their result. */
const REMEMBERED = 32;

/** A facade's calls that are queued, running or waiting, and the waits that can be resumed. */
export class OpenCalls {
  readonly #calls = new Set<Call>();
  readonly #legs = new LRUCache<string, Leg>({ max: REMEMBERED });
  readonly #limitMs: number;

  constructor(limitMs: number) {
    this.#limitMs = limitMs;
  }

  /** A new run denies the step that waits, since whoever sent it has moved on. */
  add(call: Call): void {
    if (call.record.mode)
      for (const { leg } of this.#calls) leg.answer({ deny: messages.overtaken });
    this.#calls.add(call);
  }

  delete(call: Call): void {
    this.#calls.delete(call);
  }

  stopAll(reason: unknown): void {
    for (const { stop } of this.#calls) stop.abort(reason);
  }

  /** Leaves `step` to whoever resumes the call. `settled` aborts once no answer is needed. */
  async wait(call: Call, step: Step, settled: AbortSignal): Promise<Verdict> {
    if (this.#calls.values().some((other) => other !== call && other.record.mode))
      return { deny: messages.overtaken };
    const { id, verdict } = call.wait(step);
    const { leg } = call;
    this.#legs.set(id, leg);
    const late = { deny: fill(messages.unanswered, { ms: this.#limitMs }) };
    const timer = setTimeout(() => leg.answer(late), this.#limitMs).unref();
    onAbort(settled, () => clearTimeout(timer));
    return await verdict;
  }

  /** The leg that follows the wait with this ID. */
  legAfter(id: string): Leg | undefined {
    return this.#legs.get(id);
  }
}
