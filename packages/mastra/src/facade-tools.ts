import type { StandardSchemaWithJSON } from "@mastra/core/schema";
import { createTool, type Tool } from "@mastra/core/tools";
import {
  isFacadePool,
  type CallResult,
  type FacadeCaller,
  type FacadePool,
  type ToolDefinition,
} from "@stagehand-facade/core/client";

export type FacadeToolSet = Record<ToolDefinition["name"], Tool<unknown, CallResult>>;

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
      execute: async (input, { abortSignal: signal, agent }) =>
        callerFor(source, agent?.threadId).call(name, input, { signal }),
      toModelOutput: (output) => toModelOutput(output as CallResult),
    }),
  ]);
  return Object.fromEntries(tools) as FacadeToolSet;
}

function callerFor(source: FacadeCaller | FacadePool, thread?: string): FacadeCaller {
  if (!isFacadePool(source)) return source;
  if (thread) return source.for(thread);
  throw new Error(
    "Each thread has its own browser, and this call has no thread. Stop, and report that the application must pass `memory: { thread, resource }`.",
  );
}

/** Advertises `schema` and accepts anything, so that core can repair the input and word its errors. */
function unchecked(schema: Record<string, unknown>): StandardSchemaWithJSON<unknown> {
  const copy = (): Record<string, unknown> => structuredClone(schema);
  return {
    "~standard": {
      version: 1,
      vendor: "stagehand-facade",
      validate: (value) => ({ value }),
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
