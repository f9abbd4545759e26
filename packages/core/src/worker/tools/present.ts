import { fill, messages } from "../../contract/messages.ts";
import type { Failure, Outcome, ToolRequest } from "../../protocol/wire.ts";
import type { Call } from "../call.ts";
import type { Progress } from "../kernel/progress.ts";
import type { Browser } from "../tabs/browser.ts";

export type Result = { value: unknown } | { failure: Failure };

/** Turns a result into what the host gets. `browser` and `call` are absent if the call failed before it had them. */
export async function present(
  _progress: Progress,
  request: ToolRequest,
  result: Result,
  browser?: Browser,
  call?: Call,
): Promise<Outcome> {
  if (request.door === "api") return { kind: "outcome", ...result };
  const failure = "failure" in result ? result.failure : undefined;
  const body =
    "failure" in result
      ? fill(messages.failure, { ...result.failure })
      : JSON.stringify(result.value);
  const text = [body ?? "Done.", ...(call?.logs ?? []), ...(browser?.takeNotices() ?? [])].join(
    "\n",
  );
  return { kind: "outcome", failure, content: [{ type: "text", text }] };
}
