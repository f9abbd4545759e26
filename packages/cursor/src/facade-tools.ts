import type { SDKCustomTool } from "@cursor/sdk";
import {
  isFacadePool,
  type FacadeCaller,
  type FacadePool,
  type ToolDefinition,
} from "@stagehand-facade/core/client";

export type FacadeToolSet = Record<ToolDefinition["name"], SDKCustomTool>;

interface RunOptions {
  /** Stops the running call. Cursor gives a tool no signal, so `run.cancel()` alone would not. */
  signal?: AbortSignal | undefined;
  /** A result cannot end Cursor's loop, so call `run.cancel()` here. */
  onSessionLost?: (() => void) | undefined;
}

/** The three tools, for a local agent's `customTools`. A pool gives each session its own browser. */
export function facadeTools(
  source: FacadeCaller | FacadePool,
  { signal, onSessionLost }: RunOptions = {},
): FacadeToolSet {
  function callerFor(sessionId?: string): FacadeCaller {
    if (!isFacadePool(source)) return source;
    if (sessionId) return source.for(sessionId);
    throw new Error(
      "Each session has its own browser, and this call has no session. Stop, and report that the application must pass `pool.for(key)`.",
    );
  }
  const tools = source.toolDefinitions().map(({ name, description, inputSchema }) => {
    const tool: SDKCustomTool = {
      description,
      inputSchema: inputSchema as SDKCustomTool["inputSchema"],
      annotations: { readOnlyHint: name !== "run", openWorldHint: true },
      async execute(input, { sessionId }) {
        const result = await callerFor(sessionId).call(name, input, { signal });
        if (result.terminal) onSessionLost?.();
        return { content: result.content, isError: result.isError };
      },
    };
    return [name, tool];
  });
  return Object.fromEntries(tools) as FacadeToolSet;
}
