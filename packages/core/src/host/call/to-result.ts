import { fill, messages } from "../../contract/messages.ts";
import { describeStep } from "../../contract/steps.ts";
import type { Content } from "../../protocol/wire.ts";
import { codeOf } from "../errors.ts";
import { contentOf } from "./call-record.ts";
import type { Stage } from "./call.ts";
import type { CallResult, Waiting } from "./results.ts";

export function waitingText({ step }: Waiting): string {
  return fill(messages.waiting, { step: describeStep(step) });
}

function contentAt({ record, waiting }: Stage): Content[] {
  if (waiting) return [{ type: "text", text: waitingText(waiting) }];
  if (record.error || record.call.resultFor === "model") return contentOf(record);
  // A typed method's call that was resumed.
  return [{ type: "text", text: JSON.stringify(record.outcome?.value) ?? "undefined" }];
}

/** A stage as plain JSON, but for its files. `over` says that no further call can work. */
export function toResult(stage: Stage, over: boolean): Omit<CallResult, "files"> {
  const { waiting, record } = stage;
  const error = waiting ? undefined : record.error;
  return {
    content: contentAt(stage),
    isError: error !== undefined,
    terminal: error !== undefined && over,
    ...(error && { code: codeOf(error) }),
    ...(waiting && { waiting: structuredClone(waiting) }),
  };
}
