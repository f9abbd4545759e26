import {
  createSdkMcpServer,
  type HookCallback,
  type Options,
} from "@anthropic-ai/claude-agent-sdk";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { isFacadePool, type FacadeCaller, type FacadePool } from "@stagehand-facade/core/client";

const serverName = "browser";

/**
 * Options to spread into `query()`: an in-process server with the three tools, permission to use
 * them, and a hook that ends the turn once the browser is gone. Call it again for each `query()`.
 * With a pool, it uses the browser for `key`, or one of its own.
 */
export function facadeQueryOptions(
  source: FacadeCaller | FacadePool,
  { key = crypto.randomUUID() }: { key?: string } = {},
): Required<Pick<Options, "mcpServers" | "allowedTools" | "hooks">> {
  const facade = isFacadePool(source) ? source.for(key) : source;
  const tools = facade.toolDefinitions();
  let justLost = false;

  // The SDK's `tool()` would derive its own schema from zod and reject input that core can repair.
  const server = createSdkMcpServer({
    name: serverName,
    instructions: facade.instructions(),
    tools: [],
  });
  server.instance.server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: tools.map((tool) => ({ ...tool, _meta: { "anthropic/alwaysLoad": true } })),
  }));
  server.instance.server.setRequestHandler(
    CallToolRequestSchema,
    async ({ params }, { signal }) => {
      const { content, isError, terminal } = await facade.call(params.name, params.arguments, {
        signal,
      });
      justLost ||= terminal;
      return { content, isError };
    },
  );

  const stopOnLoss: HookCallback = async () => {
    if (!justLost) return {};
    // A later turn of the same conversation may still use its other tools.
    justLost = false;
    return { continue: false, stopReason: "The browser session is lost." };
  };

  return {
    mcpServers: { [serverName]: server },
    allowedTools: tools.map(({ name }) => `mcp__${serverName}__${name}`),
    hooks: { PostToolBatch: [{ hooks: [stopOnLoss] }] },
  };
}
