import {
  isFacadePool,
  type CallResult,
  type FacadeCaller,
  type FacadePool,
  type ToolDefinition,
} from "@stagehand-facade/core/client";
import { defineTool, toolOutput, toolOutputPart, type ToolDefinition as EveTool } from "eve/tools";

type Tool = EveTool<unknown, CallResult>;
export type FacadeToolSet = Record<ToolDefinition["name"], Tool>;

/** The three tools, by name, for `agent/tools/`. A pool gives each session its own browser. */
export function facadeTools(source: FacadeCaller | FacadePool): FacadeToolSet {
  const callerFor = (id: string): FacadeCaller => (isFacadePool(source) ? source.for(id) : source);
  const tools = source.toolDefinitions().map(({ name, description, inputSchema }) => {
    const tool: Tool = {
      description,
      inputSchema: acceptingAnything(inputSchema),
      execute: (input, { session, abortSignal: signal }) =>
        callerFor(session.id).call(name, input, { signal }),
      endsTurn: ({ terminal }) => terminal,
      toModelOutput({ content, isError, terminal }) {
        const parts = content.map((part) =>
          part.type === "text"
            ? toolOutputPart.text(part.text)
            : toolOutputPart.file(part.data, { mediaType: part.mimeType }),
        );
        if (!parts.every((part) => part.type === "text")) return toolOutput.content(parts);
        const text = parts.map((part) => part.text).join("\n");
        // eve does not let a result that is marked as an error end the turn.
        return isError && !terminal ? toolOutput.errorText(text) : toolOutput.text(text);
      },
    };
    return [name, defineTool(tool)];
  });
  return Object.fromEntries(tools) as FacadeToolSet;
}

/** eve enforces a plain JSON Schema, and would refuse input that core can repair. */
function acceptingAnything(schema: object): Tool["inputSchema"] {
  const advertise = (): Record<string, unknown> => ({ ...schema });
  const standard = {
    version: 1 as const,
    vendor: "stagehand-facade",
    jsonSchema: { input: advertise, output: advertise },
    validate: (value: unknown) => ({ value }),
  };
  return { "~standard": standard };
}
