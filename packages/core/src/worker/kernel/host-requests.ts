import { isForPerson } from "../../protocol/person.ts";
import type { HostRequest, Reply } from "../../protocol/wire.ts";
import { CallError } from "./errors.ts";

/** How long a call that has ended keeps its outcome for a host that still owes an answer. */
const LATE_ANSWER_MS = 60_000;
/** Code may return while a person still thinks about a step that it did not await. */
const LATE_PERSON_MS = 24 * 60 * 60_000;

function unanswered(): Error {
  return new Error("The call ended before the host answered.");
}

/** A call's side of its talk with the host: any number of asks, then the outcome. */
export class HostRequests {
  #reply = Promise.withResolvers<Reply>();
  /** Set while the host owes an answer. */
  #answer: PromiseWithResolvers<string> | undefined;
  /** The host has one batch open at a time, so replies take turns. */
  #turn: Promise<unknown> = Promise.resolve();
  #asked: HostRequest | undefined;
  #patienceMs = LATE_ANSWER_MS;
  #ended: { outcome: Reply; collected(): void } | undefined;

  /** What the host's open batch is waiting for. */
  get nextReply(): Promise<Reply> {
    return this.#reply.promise;
  }

  /** Whether the call stands still at a step that the host has yet to approve. */
  get awaitsApproval(): boolean {
    return this.#answer !== undefined && !this.#ended && this.#asked?.for === "approval";
  }

  /** Settles with the host's answer, or fails when the call ends without one. */
  ask(ask: HostRequest): Promise<string> {
    const answered = this.#turn.then(() => {
      if (this.#ended) throw unanswered();
      this.#answer = Promise.withResolvers();
      this.#asked = ask;
      this.#patienceMs = isForPerson(ask) ? LATE_PERSON_MS : LATE_ANSWER_MS;
      this.#reply.resolve({ kind: "ask", ask });
      return this.#answer.promise;
    });
    this.#turn = answered.catch(() => undefined);
    return answered;
  }

  answer(value: string, error?: { code: string; message: string }): Promise<Reply> {
    if (this.#ended) {
      this.#ended.collected();
      return Promise.resolve(this.#ended.outcome);
    }
    if (!this.#answer) return this.nextReply;
    this.#reply = Promise.withResolvers();
    if (error) this.#answer.reject(new CallError({ kind: "input", ...error }));
    else this.#answer.resolve(value);
    this.#answer = undefined;
    return this.nextReply;
  }

  /** Settles once the host has been given `outcome`, or has let its chance pass. */
  async finish(outcome: Reply): Promise<void> {
    const { promise, resolve: collected } = Promise.withResolvers<void>();
    this.#ended = { outcome, collected };
    if (!this.#answer) return this.#reply.resolve(outcome);
    this.#answer.reject(unanswered());
    const timer = setTimeout(collected, this.#patienceMs);
    await promise;
    clearTimeout(timer);
  }
}
