import type { Input, Thread, ThreadEvent, TurnOptions } from "@openai/codex-sdk";
import { reportsSessionLoss } from "@stagehand-facade/mcp";
import { serverName } from "./facade-config.ts";

/**
 * The events of `thread.runStreamed()`. A tool cannot end a Codex turn, so once a call finds that
 * the browser is gone, this stops Codex and ends with a `turn.failed` event.
 */
export async function* runUntilSessionLoss(
  thread: Thread,
  input: Input,
  options?: TurnOptions,
): AsyncGenerator<ThreadEvent> {
  const { events } = await thread.runStreamed(input, options);
  let loss: ThreadEvent | undefined;
  for await (const event of events) {
    if (isLoss(event)) {
      loss = event;
      // Leaving the loop makes the SDK end the Codex process.
      break;
    }
    yield event;
  }
  if (!loss) return;
  yield loss;
  yield { type: "turn.failed", error: { message: "The browser session is lost." } };
}

function isLoss(event: ThreadEvent): boolean {
  if (event.type !== "item.completed" || event.item.type !== "mcp_tool_call") return false;
  return event.item.server === serverName && reportsSessionLoss(event.item.result);
}
