import type { ToolExecutionContext } from "@mastra/core/tools";
import {
  describeStep,
  type CallResult,
  type Facade,
  type FacadeCaller,
  type ResultFile,
  type Step,
  type Waiting,
} from "@stagehand-facade/core/client";

/** The `suspendPayload` of a `run` whose step waits for a person. */
export interface ApprovalRequest extends Waiting {
  /** The step in words. */
  reason: string;
  /** What the call has saved or downloaded so far. */
  files: ResultFile[];
}

/** What to resume it with. */
export interface ApprovalAnswer {
  /** The request's. With it, an answer that is sent twice cannot approve the script's next step. */
  id?: string | undefined;
  approved: boolean;
  /** What the model is told of a denial. */
  reason?: string | undefined;
}

/** The `data` of a `data-browser-step` event. */
export interface StepEvent {
  toolCallId: string | undefined;
  step: Step;
  /** The step in words. */
  text: string;
}

/** A fake of a facade needs no more than `FacadeCaller`. */
export type Caller = FacadeCaller & Partial<Pick<Facade, "resume" | "warm">>;

type Context = Pick<
  ToolExecutionContext<ApprovalRequest, ApprovalAnswer>,
  "abortSignal" | "agent" | "writer"
>;

const NOT_AN_ANSWER =
  "Nothing ran. Only the application can give `resumeData`, with the `id` of the step that it answers.";

/** Makes a call or goes on with a suspended one, and suspends at a step that waits. */
export async function runCall(
  caller: Caller,
  name: string,
  input: unknown,
  { abortSignal: signal, agent, writer }: Context,
): Promise<CallResult | void> {
  const onStep = (step: Step): Promise<void> | undefined => {
    const data: StepEvent = { toolCallId: agent?.toolCallId, step, text: describeStep(step) };
    return writer?.custom({ type: "data-browser-step", data, transient: true });
  };
  const { resumeData: answer, suspendPayload: request } = agent ?? {};
  let result: CallResult;
  if (!answer) result = await caller.call(name, input, { signal, onStep });
  else {
    // Mastra also takes `resumeData` from a model's own arguments. Those come with no request, and a
    // model has not been shown the ID. Older versions of Mastra never give the request.
    const id = answer.id ?? request?.id;
    if (!id || !caller.resume) throw new Error(NOT_AN_ANSWER);
    const verdict = answer.approved === true || (answer.reason ? { deny: answer.reason } : false);
    result = await caller.resume(id, verdict, { signal, onStep });
    const files = [...(request?.files ?? []), ...result.files];
    result = { ...result, files: [...new Map(files.map((file) => [file.name, file])).values()] };
  }
  const { waiting, files } = result;
  if (!waiting || !agent?.suspend) return result;
  await agent.suspend({ ...waiting, reason: describeStep(waiting.step), files });
}
