import {
  isFacadePool,
  type CallResult,
  type FacadeCaller,
  type FacadePool,
  type ToolDefinition,
} from "@stagehand-facade/core/client";
import { jsonSchema, type Tool } from "ai";
import { toModelOutput } from "./to-model-output.ts";

type ToolName = ToolDefinition["name"];
type PoolContext = { key: string };

/** @ts-ignore Before `ai` 7, `Tool` has no third parameter. */
type ToolWithContext<Context extends Record<string, unknown>> = Tool<unknown, CallResult, Context>;

export type FacadeToolSet<Context extends Record<string, unknown> = never> = Record<
  ToolName,
  [Context] extends [never] ? Tool<unknown, CallResult> : ToolWithContext<Context>
>;

function keyIn(context: unknown): string | undefined {
  const key = (context as Partial<PoolContext> | undefined)?.key;
  return typeof key === "string" && key ? key : undefined;
}

function noKey(setting: string): Error {
  return new Error(`A pool needs a key. Pass \`${setting}: facadeContext(key)\`.`);
}

const contextSchema = jsonSchema<PoolContext>(
  { type: "object", properties: { key: { type: "string" } }, required: ["key"] },
  {
    validate(context) {
      const key = keyIn(context);
      return key
        ? { success: true, value: { key } }
        : { success: false, error: noKey("toolsContext") };
    },
  },
);

/** `ai` 7 gives a tool its own context, and earlier versions give it the whole request's. */
function keyOf(name: ToolName, options: object): string {
  const { context, experimental_context: all } = options as Record<string, Record<string, unknown>>;
  const key = keyIn(context) ?? keyIn(all?.[name]);
  if (key) return key;
  throw noKey("experimental_context");
}

/** The three tools over a pool. Each request picks its browser with `facadeContext`. */
export function facadeTools(pool: FacadePool): FacadeToolSet<PoolContext>;
/** The three tools, for `generateText`, `streamText` and `ToolLoopAgent`. */
export function facadeTools(facade: FacadeCaller): FacadeToolSet;
export function facadeTools(source: FacadeCaller | FacadePool): Record<string, Tool> {
  return Object.fromEntries(
    source.toolDefinitions().map(({ name, description, inputSchema }) => {
      const tool: ToolWithContext<PoolContext> = {
        description,
        // Without a validator, so that core can repair the input and word its errors.
        inputSchema: jsonSchema(inputSchema),
        ...(isFacadePool(source) && { contextSchema }),
        execute(input, options) {
          const caller = isFacadePool(source) ? source.for(keyOf(name, options)) : source;
          return caller.call(name, input, { signal: options.abortSignal });
        },
        // `ai` 5 passes the output itself.
        toModelOutput: (given) => toModelOutput("output" in given ? given.output : given),
      };
      return [name, tool];
    }),
  );
}

/** The `toolsContext`, or before `ai` 7 the `experimental_context`, that gives a request the pool's browser for `key`. */
export function facadeContext(key: string): Record<ToolName, PoolContext> {
  return { run: { key }, snapshot: { key }, screenshot: { key } };
}
