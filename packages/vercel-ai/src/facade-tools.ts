import {
  isFacadePool,
  type Action,
  type CallOptions,
  type CallResult,
  type Facade,
  type FacadeCaller,
  type FacadePool,
  type ScreenshotOptions,
  type SnapshotOptions,
  type ToolDefinition,
} from "@stagehand-facade/core/client";
import { jsonSchema, type ModelMessage, type Tool } from "ai";
import { approvalCallOf, verdictOf, type ApprovalInput } from "./approval-calls.ts";
import { unsavedResult } from "./images.ts";
import { streamSteps, type RunOutput } from "./stream-steps.ts";
import { toModelOutput } from "./to-model-output.ts";

type ToolName = ToolDefinition["name"];
type PoolContext = { key: string };
/** A fake of a facade needs no more than `FacadeCaller`. */
type Caller = FacadeCaller & Partial<Pick<Facade, "resume" | "warm">>;

/** A model gives `code` or `actions`. A call that `withApprovals` makes has `step` instead. */
export interface RunInput extends Partial<ApprovalInput> {
  code?: string;
  actions?: Action[];
}

/** @ts-ignore Before `ai` 7, `Tool` has no third parameter. */
type ToolWithContext<In, Out, Context extends Record<string, unknown>> = Tool<In, Out, Context>;

type FacadeTool<In, Out, Context extends Record<string, unknown>> = [Context] extends [never]
  ? Tool<In, Out>
  : ToolWithContext<In, Out, Context>;

/** The inputs are what a model is asked for. One that it gets wrong reaches the interface as it is. */
export type FacadeToolSet<Context extends Record<string, unknown> = never> = {
  run: FacadeTool<RunInput, RunOutput, Context>;
  snapshot: FacadeTool<SnapshotOptions, CallResult, Context>;
  screenshot: FacadeTool<ScreenshotOptions, CallResult, Context>;
};

export interface FacadeToolsOptions {
  /**
   * Keeps the images in `responseMessages` and in the outputs that `useChat` gets. Then pass `{ tools }`
   * to `convertToModelMessages`, and wrap a model that needs it in `withToolImages`.
   */
  keepImages?: boolean | undefined;
}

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
function keyOf(name: ToolName, options: object): string | undefined {
  const { context, experimental_context: all } = options as Record<string, Record<string, unknown>>;
  return keyIn(context) ?? keyIn(all?.[name]);
}

/** Makes a model's `run`, or goes on from the step that one of `withApprovals` answers. */
function run(
  caller: Caller,
  input: unknown,
  { toolCallId, messages }: { toolCallId: string; messages: ModelMessage[] },
  options: CallOptions,
): Promise<CallResult> {
  const call = approvalCallOf(toolCallId);
  if (!call || !caller.resume) return caller.call("run", input, options);
  return caller.resume(call.waitingId, verdictOf(call, input as RunInput, messages), options);
}

/** The three tools over a pool. Each request picks its browser with `facadeContext`. */
export function facadeTools(
  pool: FacadePool,
  options?: FacadeToolsOptions,
): FacadeToolSet<PoolContext>;
/** The three tools, for `generateText`, `streamText` and `ToolLoopAgent`. */
export function facadeTools(facade: FacadeCaller, options?: FacadeToolsOptions): FacadeToolSet;
export function facadeTools(
  source: FacadeCaller | FacadePool,
  { keepImages = false }: FacadeToolsOptions = {},
): Record<string, Tool> {
  const outputOf = (result: CallResult): CallResult =>
    keepImages ? result : unsavedResult(result);
  function callerFor(key: string | undefined): Caller | undefined {
    if (!isFacadePool(source)) return source;
    return key === undefined ? undefined : source.for(key);
  }
  return Object.fromEntries(
    source.toolDefinitions().map(({ name, description, inputSchema }) => {
      const tool: ToolWithContext<unknown, CallResult, PoolContext> = {
        description,
        // Without a validator, so that core can repair the input and word its errors.
        inputSchema: jsonSchema(inputSchema),
        ...(isFacadePool(source) && { contextSchema }),
        // The browser starts while the model writes its call.
        onInputStart: (options) => void callerFor(keyOf(name, options))?.warm?.(),
        execute(input, options) {
          const caller = callerFor(keyOf(name, options));
          if (!caller) throw noKey("experimental_context");
          const signal = options.abortSignal;
          if (name !== "run") return caller.call(name, input, { signal }).then(outputOf);
          return streamSteps((onStep) =>
            run(caller, input, options, { signal, onStep }).then(outputOf),
          );
        },
        // `ai` 5 passes the output itself.
        toModelOutput: (given) =>
          toModelOutput("output" in given ? given.output : given, keepImages),
      };
      return [name, tool];
    }),
  );
}

/** The `toolsContext`, or before `ai` 7 the `experimental_context`, that gives a request the pool's browser for `key`. */
export function facadeContext(key: string): Record<ToolName, PoolContext> {
  return { run: { key }, snapshot: { key }, screenshot: { key } };
}
