import { CallError, messageOf, TimeoutError } from "../kernel/errors.ts";

/** Why a step failed, for a person. What follows an error's first sentence is advice for the model. */
export function whyItFailed(error: unknown, missing = false): string {
  const { code, kind } = error instanceof CallError ? error.failure : {};
  const message = messageOf(error);
  if (kind === "aborted") return "The agent was stopped";
  if (kind === "timeout") return "The agent ran out of time";
  if (missing && code === "stale_id") return "It is no longer on the page";
  if (error instanceof TimeoutError)
    return missing ? "It did not appear, or was not ready in time" : "It could not be done in time";
  return message.split(/\.\s|\.$|\n/, 1)[0] ?? "";
}
