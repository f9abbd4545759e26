import * as z from "zod/mini";
import { viewCommand } from "../../protocol/person.ts";
import { StagehandFacadeInputError } from "../errors.ts";
import { onAbort } from "../waits.ts";
import type { LiveViewSession } from "./live-view-session.ts";
import type { ViewChannel } from "./types.ts";

/** A page that hears nothing for much longer than this knows that its connection is dead. */
const POLL_MS = 10_000;

export function viewChannel(session: LiveViewSession): ViewChannel {
  return {
    async next(seen, { frames = true, signal } = {}) {
      const stop = new AbortController();
      const timer = setTimeout(() => stop.abort(), POLL_MS);
      const stopListening = onAbort(signal, () => stop.abort());
      try {
        return await session.next(seen, frames, stop.signal);
      } finally {
        clearTimeout(timer);
        stopListening();
      }
    },

    async act(given) {
      const { data: command } = z.safeParse(viewCommand, given);
      if (!command)
        throw new StagehandFacadeInputError("invalid_input", "The command is malformed.");
      if (command.type === "answer") {
        const verdict = command.approve || { deny: command.reason?.trim() || "A person said no" };
        if (session.answer(command.id, verdict)) return;
        throw new StagehandFacadeInputError(
          "unknown_call",
          "That step no longer waits for an answer.",
        );
      }
      if (command.type !== "input")
        return await (command.type === "take-over" ? session.takeOver() : session.handBack());
      if (!session.held) throw new StagehandFacadeInputError("invalid_input", "Take over first.");
      await session.input(command.inputs);
    },
  };
}
