import {
  isFacadePool,
  type CallResult,
  type FacadePool,
  type StagehandFacadeTools,
  type ToolDefinition,
} from "@stagehand-facade/core";
import { jsonSchema, type Tool } from "ai";
import { toModelOutput } from "./to-model-output.ts";

type ToolName = ToolDefinition["name"];
type PoolContext = { key: string };

export type FacadeToolSet<Context extends Record<string, unknown> = never> = Record<
  ToolName,
  [Context] extends [never] ? Tool<unknown, CallResult> : Tool<unknown, CallResult, Context>
>;

const contextSchema = jsonSchema<PoolContext>(
  { type: "object", properties: { key: { type: "string" } }, required: ["key"] },
  {
    validate(context) {
      const key = (context as Partial<PoolContext> | undefined)?.key;
      if (typeof key === "string" && key) return { success: true, value: { key } };
      const error = new Error("A pool needs a key. Pass `toolsContext: facadeContext(key)`.");
      return { success: false, error };
    },
  },
);

/** The three tools, for `generateText`, `streamText` and `ToolLoopAgent`. */
export function facadeTools(facade: StagehandFacadeTools): FacadeToolSet;
/** The three tools over a pool. Each request picks its browser with `facadeContext`. */
export function facadeTools(pool: FacadePool): FacadeToolSet<PoolContext>;
export function facadeTools(source: StagehandFacadeTools | FacadePool): Record<string, Tool> {
  return Object.fromEntries(
    source.toolDefinitions().map(({ name, description, inputSchema }) => {
      const tool: Tool<unknown, CallResult, PoolContext> = {
        description,
        // Without a validator, so that core can repair the input and word its errors.
        inputSchema: jsonSchema(inputSchema),
        ...(isFacadePool(source) && { contextSchema }),
        execute: (input, { abortSignal: signal, context }) =>
          isFacadePool(source)
            ? source.call(context.key, name, input, { signal })
            : source.call(name, input, { signal }),
        toModelOutput: ({ output }) => toModelOutput(output),
      };
      return [name, tool];
    }),
  );
}

/** The `toolsContext` that gives a request the pool's browser for `key`. */
export function facadeContext(key: string): Record<ToolName, PoolContext> {
  return { run: { key }, snapshot: { key }, screenshot: { key } };
}
