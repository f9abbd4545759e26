import * as z from "zod/mini";
import { viewCommand } from "../../protocol/person.ts";
import { StagehandFacadeInputError } from "../errors.ts";
import { onAbort } from "../waits.ts";
import type { LiveViewSession } from "./live-view-session.ts";
import type { ViewChannel } from "./types.ts";

/** A page that hears nothing for much longer than this knows that its connection is dead. */
const POLL_MS = 10_000;

/** A view with no server of ours. It counts as open until nobody has used it for a while. */
export class ViewVisitors implements ViewChannel {
  readonly #session: LiveViewSession;
  readonly #abandonedMs: number;
  readonly #onGone: () => Promise<void>;
  #visit: { timer: NodeJS.Timeout; over: PromiseWithResolvers<void> } | undefined;
  #waiting = 0;

  constructor(session: LiveViewSession, abandonedMs: number, onGone: () => Promise<void>) {
    this.#session = session;
    this.#abandonedMs = abandonedMs;
    this.#onGone = onGone;
  }

  /** While somebody is there, settles once they have gone. */
  get gone(): Promise<void> | undefined {
    return this.#visit?.over.promise;
  }

  readonly next: ViewChannel["next"] = async (seen, { frames = true, signal } = {}) => {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), POLL_MS);
    const stopListening = onAbort(signal, () => stop.abort());
    this.#count(1);
    try {
      return await this.#session.next(seen, frames, stop.signal);
    } finally {
      this.#count(-1);
      clearTimeout(timer);
      stopListening();
    }
  };

  readonly act: ViewChannel["act"] = async (given) => {
    const session = this.#session;
    const { data: command } = z.safeParse(viewCommand, given);
    if (!command) throw new StagehandFacadeInputError("invalid_input", "The command is malformed.");
    if (command.type === "answer") {
      const verdict = command.approve || { deny: command.reason?.trim() || "A person said no" };
      if (session.answer(command.id, verdict)) return;
      throw new StagehandFacadeInputError(
        "unknown_call",
        "That step no longer waits for an answer.",
      );
    }
    this.#count(0);
    if (command.type !== "input")
      return await (command.type === "take-over" ? session.takeOver() : session.handBack());
    if (!session.held) throw new StagehandFacadeInputError("invalid_input", "Take over first.");
    await session.input(command.inputs);
  };

  close(): void {
    clearTimeout(this.#visit?.timer);
    this.#visit?.over.resolve();
    this.#visit = undefined;
  }

  #count(change: number): void {
    this.#waiting += change;
    if (this.#session.ended) return;
    this.#visit ??= {
      timer: setTimeout(() => this.#onSilence(), this.#abandonedMs).unref(),
      over: Promise.withResolvers(),
    };
    this.#visit.timer.refresh();
  }

  #onSilence(): void {
    if (this.#waiting > 0) return void this.#visit?.timer.refresh();
    this.close();
    void this.#onGone();
  }
}
