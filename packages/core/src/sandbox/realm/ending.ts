/** How a run ends: with its value, or with what went wrong. */
import { limits } from "../../contract/limits.ts";
import type { FromSandbox } from "../../protocol/commands/index.ts";
import { softFailures } from "../expect/soft.ts";
import { log } from "./console.ts";
import { describeThrown } from "./failures.ts";
import { post } from "./link.ts";
import type { State } from "./state.ts";

const { stringify } = JSON;
/** More would crowd out the rest of the result. */
const SHOWN_FAILURES = 10;

function toJson(value: unknown): string | undefined {
  try {
    return stringify(value, (_key, item: unknown) =>
      typeof item === "bigint" ? String(item) : item,
    );
  } catch (error) {
    const reason = error instanceof Error ? error.message.split("\n")[0] : "";
    throw new TypeError(
      `The code's value cannot be turned into JSON (${reason}). Return plain data.`,
      { cause: error },
    );
  }
}

export async function outcomeOf(code: () => Promise<unknown>): Promise<FromSandbox> {
  try {
    const json = toJson(await code());
    return json && json.length > limits.valueBytes
      ? { type: "oversized" }
      : { type: "returned", json };
  } catch (error) {
    return describeThrown(error);
  }
}

/** Gives the error that says why not, if `state` cannot be saved. */
function saveState(state: State): Error | undefined {
  try {
    const changes = state.changes((globalThis as { state?: unknown }).state);
    if (changes) post(changes);
    return undefined;
  } catch (error) {
    const reason = describeThrown(error).message.split("\n")[0];
    return new Error(
      `The code ran, but state was not saved: ${reason}. It holds what it did before this run.`,
    );
  }
}

/** Adds the failures that did not stop the code. They fail a run that returned, and are logged for one that threw. */
export function finish(outcome: FromSandbox, state: State): FromSandbox {
  const unsaved = saveState(state);
  const late = unsaved ? [unsaved, ...softFailures] : softFailures;
  if (late.length === 0) return outcome;
  const shown = late.slice(0, SHOWN_FAILURES).map(describeThrown);
  const more =
    late.length > shown.length ? [`${late.length - shown.length} more assertions failed.`] : [];
  const join = (part: "message" | "stack"): string =>
    [...shown.map((each) => each[part]), ...more].join("\n\n");
  if (outcome.type === "returned")
    return { type: "threw", name: "Error", message: join("message"), stack: join("stack") };
  log(join("stack"));
  return outcome;
}
