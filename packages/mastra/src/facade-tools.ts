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
import { threadBrowsers } from "./thread-browsers.ts";
import { forCaller, toModelOutput, type Output } from "./to-model-output.ts";

export type FacadeToolSet = Record<ToolDefinition["name"], Tool<unknown, CallResult>>;

/** Mastra sends it to the interface with each suspension. */
const ANSWER_SCHEMA = {
  type: "object",
  properties: { id: { type: "string" }, approved: { type: "boolean" }, reason: { type: "string" } },
  required: ["approved"],
};

/** The three tools, for `new Agent({ tools })`. A pool gives each thread its own browser. */
export function facadeTools(source: FacadeCaller | FacadePool): FacadeToolSet {
  return toolsOver(source);
}

/** `onCall` is told of each call that has its browser. */
export function toolsOver(
  source: FacadeCaller | FacadePool,
  onCall?: (thread: string | undefined) => void,
): FacadeToolSet {
  const callerFor = isFacadePool(source) ? threadBrowsers(source) : async () => source;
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
      async execute(input, context) {
        const caller = await callerFor(context.agent);
        const running = runCall(caller, name, input, context);
        onCall?.(context.agent?.threadId);
        const result = await running;
        return result && forCaller(result, context.agent);
      },
      toModelOutput: (output) => toModelOutput(output as Output),
    }),
  ]);
  return Object.fromEntries(tools) as FacadeToolSet;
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
