import type { StandardSchemaWithJSON } from "@mastra/core/schema";
import { createTool, type Tool } from "@mastra/core/tools";
import {
  isFacadePool,
  type CallResult,
  type FacadeCaller,
  type FacadePool,
  type ToolDefinition,
} from "@stagehand-facade/core/client";
import { runCall, type ApprovalAnswer, type ApprovalRequest, type Caller } from "./run-call.ts";

export type FacadeToolSet = Record<ToolDefinition["name"], Tool<unknown, CallResult>>;

/** Mastra sends it to the interface with each suspension. */
const ANSWER_SCHEMA = {
  type: "object",
  properties: { id: { type: "string" }, approved: { type: "boolean" }, reason: { type: "string" } },
  required: ["approved"],
};

/** The three tools, for `new Agent({ tools })`. A pool gives each thread its own browser. */
export function facadeTools(source: FacadeCaller | FacadePool): FacadeToolSet {
  const tools = source.toolDefinitions().map(({ name, description, inputSchema }) => [
    name,
    createTool({
      id: name,
      description,
      inputSchema: unchecked(inputSchema),
      // Otherwise Mastra rewrites the schema for each provider, and validates against its rewrite.
      strict: false,
      suspendSchema: unchecked<ApprovalRequest>({ type: "object" }),
      resumeSchema: unchecked<ApprovalAnswer>(ANSWER_SCHEMA),
      // The browser starts while the model writes its call. Mastra does not say for which thread.
      onInputStart: () => void (isFacadePool(source) || (source as Caller).warm?.()),
      execute: async (input, context) =>
        runCall(callerFor(source, context.agent?.threadId), name, input, context),
      toModelOutput: (output) => toModelOutput(output as CallResult),
    }),
  ]);
  return Object.fromEntries(tools) as FacadeToolSet;
}

function callerFor(source: FacadeCaller | FacadePool, thread?: string): Caller {
  if (!isFacadePool(source)) return source;
  if (thread) return source.for(thread);
  throw new Error(
    "Each thread has its own browser, and this call has no thread. Stop, and report that the application must pass `memory: { thread, resource }`.",
  );
}

/** Advertises `schema` and accepts anything, so that core can repair the input and word its errors. */
function unchecked<Value>(schema: Record<string, unknown>): StandardSchemaWithJSON<Value> {
  const copy = (): Record<string, unknown> => structuredClone(schema);
  return {
    "~standard": {
      version: 1,
      vendor: "stagehand-facade",
      validate: (value) => ({ value: value as Value }),
      jsonSchema: { input: copy, output: copy },
    },
  };
}

function toModelOutput({ content, isError }: CallResult): object {
  if (content.every((part) => part.type === "text")) {
    const value = content.map((part) => part.text).join("\n");
    return { type: isError ? "error-text" : "text", value };
  }
  return {
    type: "content",
    // Mastra silently drops the AI SDK's newer `file` part.
    value: content.map((part) =>
      part.type === "text"
        ? part
        : { type: "image-data", mediaType: part.mimeType, data: part.data },
    ),
  };
}
