import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { isFacadePool, type FacadeCaller, type FacadePool } from "@stagehand-facade/core/client";

const keyOf = (context: ExtensionContext): string => context.sessionManager.getSessionId();

/**
 * An extension that gives pi the three tools and their instructions. A pool gives each session its
 * own browser, which is closed when the session shuts down. A facade stays the caller's to close.
 */
export function facadeExtension(source: FacadeCaller | FacadePool): (pi: ExtensionAPI) => void {
  return (pi) => {
    for (const { name, description, inputSchema } of source.toolDefinitions()) {
      pi.registerTool({
        name,
        label: `Browser ${name}`,
        description,
        parameters: inputSchema,
        // pi would coerce or refuse input that core can repair, but leaves an unknown field alone.
        prepareArguments: (asWritten) => ({ asWritten }),
        async execute(_id, params, signal, _onUpdate, context) {
          const { asWritten = params } = params as { asWritten?: unknown };
          const caller = isFacadePool(source) ? source.for(keyOf(context)) : source;
          const { content, isError, terminal } = await caller.call(name, asWritten, { signal });
          return { content, isError, terminate: terminal, details: undefined };
        },
      });
    }
    pi.on("before_agent_start", ({ systemPromptOptions }) => {
      systemPromptOptions.sections["browser"] = source.instructions();
    });
    if (isFacadePool(source)) {
      pi.on("session_shutdown", (_event, context) => source.release(keyOf(context)));
    }
  };
}
