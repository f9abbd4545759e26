import type { CallResult, Waiting } from "@stagehand-facade/core/client";
import { wrapLanguageModel, type LanguageModelMiddleware } from "ai";
import { approvalCallOf, toolCallIdOf, type ApprovalInput } from "./approval-calls.ts";

type Model = ReturnType<typeof wrapLanguageModel>;
type Prompt = Parameters<Model["doGenerate"]>[0]["prompt"];
type Part = Exclude<Prompt[number]["content"], string>[number];
type Output = Extract<Part, { type: "tool-result" }>["output"];
type Reply = Awaited<ReturnType<Model["doGenerate"]>>;
type ToolCall = Extract<Reply["content"][number], { type: "tool-call" }>;

const MOVED_ON = "The conversation went on before anybody had answered";

const ending: Pick<Reply, "finishReason" | "usage"> = {
  finishReason: { unified: "tool-calls", raw: undefined },
  usage: {
    inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
    outputTokens: { total: 0, text: 0, reasoning: 0 },
  },
};

function waitingIn(output: Output): Waiting | undefined {
  // A history that was converted without `tools` holds the whole result.
  const holder =
    output.type === "json"
      ? output.value
      : "providerOptions" in output && output.providerOptions?.["stagehandFacade"];
  return (holder as Partial<CallResult> | null | undefined)?.waiting;
}

function isApprovalCall(part: Part): boolean {
  return "toolCallId" in part && approvalCallOf(part.toolCallId) !== undefined;
}

function callFor(purpose: "ask" | "deny", { id, step }: Waiting, deny?: string): ToolCall {
  const toolCallId = toolCallIdOf({ purpose, waitingId: id });
  const input = JSON.stringify({ step, deny } satisfies ApprovalInput);
  return { type: "tool-call", toolCallId, toolName: "run", input };
}

/**
 * Gives each of the model's calls the result that it came to in the end, and takes out the calls that
 * got it there: some providers refuse a call that their model did not make. `next` is the call to
 * make in the model's place, if a step still waits.
 */
function fold(given: Prompt): { prompt: Prompt; next: ToolCall | undefined } {
  const outputs = new Map<string, Output>();
  for (const { role, content } of given) {
    for (const part of role === "tool" ? content : []) {
      if (part.type === "tool-result") outputs.set(part.toolCallId, part.output);
    }
  }
  const open: { waiting: Waiting; refusal?: { reason?: string | undefined }; at: number }[] = [];
  const take = (purpose: "ask" | "deny", waitingId: string): Output | undefined => {
    const id = toolCallIdOf({ purpose, waitingId });
    const output = outputs.get(id);
    // A client writes the history, and could make it go round in a circle.
    outputs.delete(id);
    return output;
  };

  const prompt: Prompt = [];
  const settle = (part: Part): Part => {
    if (part.type !== "tool-result" || part.toolName !== "run") return part;
    let { output } = part;
    for (let waiting; (waiting = waitingIn(output));) {
      const after = take("deny", waiting.id) ?? take("ask", waiting.id);
      if (!after || after.type === "execution-denied") {
        open.push({ waiting, at: prompt.length, ...(after && { refusal: after }) });
        break;
      }
      output = after;
    }
    return { ...part, output };
  };
  for (const message of given) {
    if (message.role === "system" || message.role === "user") prompt.push(message);
    else {
      const content = message.content.filter((part) => !isApprovalCall(part)).map(settle);
      if (content.length > 0) prompt.push({ ...message, content } as Prompt[number]);
    }
  }

  const [first, later] = open;
  if (!first) return { prompt, next: undefined };
  const { waiting, refusal, at } = first;
  if (refusal) return { prompt, next: callFor("deny", waiting, refusal.reason) };
  const current = !later && at === prompt.length - 1;
  return { prompt, next: current ? callFor("ask", waiting) : callFor("deny", waiting, MOVED_ON) };
}

const middleware: LanguageModelMiddleware = {
  async wrapGenerate({ model, params }) {
    const { prompt, next } = fold(params.prompt);
    if (!next) return await model.doGenerate({ ...params, prompt });
    return { content: [next], warnings: [], ...ending };
  },
  async wrapStream({ model, params }) {
    const { prompt, next } = fold(params.prompt);
    if (!next) return await model.doStream({ ...params, prompt });
    const stream = new ReadableStream({
      start(controller) {
        controller.enqueue({ type: "stream-start", warnings: [] });
        controller.enqueue(next);
        controller.enqueue({ type: "finish", ...ending });
        controller.close();
      },
    });
    return { stream };
  },
};

/**
 * Turns a step for which `approve` answered `"wait"` into the SDK's own approval request. The model is
 * not called meanwhile, and sees only its own call with the final result. It needs `ai` 7.0.82.
 *
 * @example
 * streamText({ model: withApprovals(model), toolApproval: facadeApproval, tools, messages });
 */
export function withApprovals(
  model: Parameters<typeof wrapLanguageModel>[0]["model"],
): ReturnType<typeof wrapLanguageModel> {
  return wrapLanguageModel({ model, middleware });
}
