import type { FacadeToolSet } from "@stagehand-facade/vercel-ai";
import type { InferUITools, ToolUIPart, UIMessage } from "ai";

type Tools = InferUITools<FacadeToolSet>;
export type Message = UIMessage<unknown, never, Tools>;
export type StepPart = ToolUIPart<Tools>;

/** The screenshots that a step returned, as addresses for `<img>`. */
export function picturesOf(step: StepPart): string[] {
  return (step.output?.content ?? []).flatMap((part) =>
    part.type === "image" ? `data:${part.mimeType};base64,${part.data}` : [],
  );
}

export function textOf(step: StepPart): string {
  const parts = step.output?.content ?? [];
  return (
    step.errorText ?? parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n")
  );
}
