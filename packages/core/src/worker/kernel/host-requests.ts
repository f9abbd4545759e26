import type { HostRequest, Reply } from "../../protocol/wire.ts";
import { CallError } from "./errors.ts";

/** A call's side of its talk with the host: any number of asks, then the outcome. */
export class HostRequests {
  #reply = Promise.withResolvers<Reply>();
  #answer: PromiseWithResolvers<string> | undefined;
  /** The host has one batch open at a time, so replies take turns. */
  #turn: Promise<unknown> = Promise.resolve();

  /** What the host's open batch is waiting for. */
  get nextReply(): Promise<Reply> {
    return this.#reply.promise;
  }

  ask(ask: HostRequest): Promise<string> {
    const answered = this.#turn.then(() => {
      this.#answer = Promise.withResolvers();
      this.#reply.resolve({ kind: "ask", ask });
      return this.#answer.promise;
    });
    this.#turn = answered.catch(() => undefined);
    return answered;
  }

  answer(value: string, error?: { code: string; message: string }): Promise<Reply> {
    this.#reply = Promise.withResolvers();
    if (error) this.#answer?.reject(new CallError({ kind: "input", ...error }));
    else this.#answer?.resolve(value);
    return this.nextReply;
  }

  /** Settles once the host has been given `outcome`. */
  async finish(outcome: Reply): Promise<void> {
    await this.#turn;
    this.#reply.resolve(outcome);
  }
}
