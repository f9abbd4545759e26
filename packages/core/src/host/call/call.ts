import { randomUUID } from "node:crypto";
import type { Step } from "../../protocol/steps.ts";
import { abortError } from "../errors.ts";
import type { Verdict } from "../person/types.ts";
import { notify, onAbort } from "../waits.ts";
import type { CallRecord } from "./call-record.ts";
import type { CallOptions, Waiting } from "./results.ts";

/** Where a call stands when its caller gets an answer: done, or waiting at a step. */
export interface Stage {
  record: CallRecord;
  waiting?: Waiting;
  /** The files written since the last stage. */
  paths: string[];
}

/** The stretch of a call from its start, or from a wait, to its next stage. */
export class Leg {
  readonly call: Call;
  /** Answers the step at which this leg begins. Only the first answer counts. */
  readonly answer: (verdict: Verdict) => void;
  readonly #steps: Step[] = [];
  readonly #listeners = new Set<(step: Step) => void>();
  readonly #stage = Promise.withResolvers<Stage>();
  #over = false;

  constructor(call: Call, answer: (verdict: Verdict) => void) {
    this.call = call;
    this.answer = answer;
  }

  /** The signal stops the call only during this leg, since a request's ends with its reply. */
  async follow({ signal, onStep }: CallOptions = {}): Promise<Stage> {
    const listener = (step: Step): void => notify(onStep, structuredClone(step));
    for (const step of this.#steps) listener(step);
    this.#listeners.add(listener);
    const stopListening = onAbort(signal, () => this.#over || this.call.abort(signal));
    try {
      return await this.#stage.promise;
    } finally {
      stopListening();
      this.#listeners.delete(listener);
    }
  }

  tell(step: Step): void {
    // The live view may have answered the step before anybody has resumed.
    if (this.#listeners.size === 0) this.#steps.push(step);
    for (const listener of this.#listeners) listener(step);
  }

  end(stage: Stage): void {
    this.#over = true;
    this.#stage.resolve(stage);
  }
}

/** One call, from its start to its end, across any number of waits for a person. */
export class Call {
  readonly id = randomUUID();
  readonly record: CallRecord;
  readonly stop = new AbortController();
  /** The caller's signal that stopped it, whose reason is the cause of its error. */
  abortedBy: AbortSignal | undefined;
  #leg = new Leg(this, () => {});
  #filesTold = 0;

  constructor(record: CallRecord) {
    this.record = record;
  }

  /** The leg that it is on, or that it ended with. */
  get leg(): Leg {
    return this.#leg;
  }

  abort(signal?: AbortSignal): void {
    this.abortedBy ??= signal;
    this.stop.abort(abortError(signal));
  }

  /** Ends the leg at `step`. Each wait has an ID of its own, so that no answer can reach a later step. */
  wait(step: Step): { id: string; verdict: Promise<Verdict> } {
    const { promise: verdict, resolve: answer } = Promise.withResolvers<Verdict>();
    const id = randomUUID();
    this.endLeg({ id, step });
    this.#leg = new Leg(this, answer);
    return { id, verdict };
  }

  endLeg(waiting?: Waiting): void {
    const { record } = this;
    const paths = record.files.slice(this.#filesTold);
    this.#filesTold = record.files.length;
    this.#leg.end({ record, waiting, paths });
  }
}
