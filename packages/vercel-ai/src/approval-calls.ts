import { describeStep, type Step, type Verdict } from "@stagehand-facade/core/client";
import type { ModelMessage } from "ai";

/**
 * The SDK asks for approval only before a tool call, and a script waits half-way through one. So each
 * wait gets a `run` call of its own that asks, and after a refusal one that denies. They are known by
 * their IDs, which a model cannot choose.
 */
export type ApprovalCall = { purpose: "ask" | "deny"; waitingId: string };

/** The input of such a call. */
export interface ApprovalInput {
  /** The step that waits. */
  step: Step;
  /** Why it is denied, if this call denies it. */
  deny?: string;
}

export function toolCallIdOf({ purpose, waitingId }: ApprovalCall): string {
  return `facade-${purpose}-${waitingId}`;
}

export function approvalCallOf(toolCallId: string): ApprovalCall | undefined {
  const [, purpose, waitingId] = /^facade-(ask|deny)-(.+)$/.exec(toolCallId) ?? [];
  return waitingId ? { purpose: purpose === "ask" ? "ask" : "deny", waitingId } : undefined;
}

/** The answer that such a call stands for. The SDK runs any call at once unless it is told to ask. */
export function verdictOf(
  call: ApprovalCall,
  input: Partial<ApprovalInput>,
  messages: ModelMessage[],
): Verdict {
  if (call.purpose === "deny") return input.deny ? { deny: input.deny } : false;
  const asked = messages.some(
    ({ content }) =>
      typeof content !== "string" &&
      content.some(
        (part) => part.type === "tool-approval-request" && part.toolCallId === toolCallIdOf(call),
      ),
  );
  return asked || { deny: "Nobody was asked. The app must pass `toolApproval: facadeApproval`" };
}

/**
 * The `toolApproval` that goes with `withApprovals`. Its reason is the step in words.
 *
 * @example
 * streamText({ model: withApprovals(model), toolApproval: facadeApproval, tools, messages });
 */
export const facadeApproval = {
  run(
    input: Partial<ApprovalInput>,
    { toolCallId }: { toolCallId: string },
  ): { type: "user-approval"; reason: string } | undefined {
    if (approvalCallOf(toolCallId)?.purpose !== "ask" || !input.step) return undefined;
    return { type: "user-approval", reason: describeStep(input.step) };
  },
};
