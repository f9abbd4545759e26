import { LRUCache } from "lru-cache";
import * as z from "zod/mini";
import { viewCommand, type ViewCommand } from "../../protocol/person.ts";
import { StagehandFacadeInputError } from "../errors.ts";
import { onAbort } from "../waits.ts";
import type { LiveViewSession } from "./live-view-session.ts";
import type { ViewChannel } from "./types.ts";

/** A page that hears nothing for much longer than this knows that its connection is dead. */
export const POLL_MS = 10_000;
const REMEMBERED_COMMANDS = 100;

/** Those who come to the view by one way. They are there until nobody has used it for a while. */
export class ViewVisitors implements ViewChannel {
  readonly #session: LiveViewSession;
  readonly #abandonedMs: number;
  readonly #onGone: () => Promise<void>;
  readonly #commands = new LRUCache<string, Promise<void>>({ max: REMEMBERED_COMMANDS });
  readonly #polls = new Set<AbortController>();
  #visit: { timer: NodeJS.Timeout; over: PromiseWithResolvers<void> } | undefined;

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
    this.#polls.add(stop);
    this.#noteVisit();
    try {
      return await this.#session.next(seen, { frames, attended: frames }, stop.signal);
    } finally {
      this.#polls.delete(stop);
      this.#visit?.timer.refresh();
      clearTimeout(timer);
      stopListening();
    }
  };

  readonly act: ViewChannel["act"] = async (given) => {
    const { data: command } = z.safeParse(viewCommand, given);
    if (!command) throw new StagehandFacadeInputError("invalid_input", "The command is malformed.");
    if (!command.once) return await this.#perform(command);
    const performing = this.#commands.get(command.once) ?? this.#perform(command);
    this.#commands.set(command.once, performing);
    await performing;
  };

  close(): void {
    for (const poll of this.#polls) poll.abort();
    clearTimeout(this.#visit?.timer);
    this.#visit?.over.resolve();
    this.#visit = undefined;
  }

  async #perform(command: ViewCommand): Promise<void> {
    const session = this.#session;
    if (command.type !== "answer") this.#noteVisit();
    switch (command.type) {
      case "answer": {
        const deny = command.reason?.trim() || "A person said no";
        if (session.answer(command.id, command.approve || { deny })) return;
        throw new StagehandFacadeInputError(
          "unknown_call",
          "That step no longer waits for an answer.",
        );
      }
      case "take-over":
        return await session.takeOver();
      case "hand-back":
        return await session.handBack();
      case "decline":
        return await session.handBack({ deny: command.reason?.trim() ?? "" });
      case "input":
        if (!session.held) throw new StagehandFacadeInputError("invalid_input", "Take over first.");
        return await session.input(command.inputs);
    }
  }

  #noteVisit(): void {
    if (this.#session.ended) return;
    this.#visit ??= {
      timer: setTimeout(() => this.#onSilence(), this.#abandonedMs).unref(),
      over: Promise.withResolvers(),
    };
    this.#visit.timer.refresh();
  }

  #onSilence(): void {
    if (this.#polls.size > 0) return void this.#visit?.timer.refresh();
    this.close();
    void this.#onGone();
  }
}
