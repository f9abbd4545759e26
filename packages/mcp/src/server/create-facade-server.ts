import { randomUUID } from "node:crypto";
import {
  fromJsonSchema,
  isInputRequiredResult,
  McpServer,
  type jsonSchemaValidator,
} from "@modelcontextprotocol/server";
import { isFacadePool, type FacadeCaller, type FacadePool } from "@stagehand-facade/core";
import manifest from "../../package.json" with { type: "json" };
import { logFailure, messageOf } from "../common/log.ts";
import { failure } from "../common/results.ts";
import { capabilitiesOf } from "./client.ts";
import type { Roots } from "./roots.ts";
import { serveCall, type Reply, type Served } from "./serve-call.ts";

const terminalMark = "stagehand-facade/terminal";

/** Core repairs the input and words its errors, so nothing may be refused on the way. */
const acceptAnything: jsonSchemaValidator = {
  getValidator: () => (input) => ({ valid: true, data: input as never, errorMessage: undefined }),
};

/**
 * An MCP server with the three tools, for one client. With a pool, it uses the browser for `key`,
 * or one of its own. Closing the server closes no browser.
 */
export function createFacadeServer(
  source: FacadeCaller | FacadePool,
  { key = randomUUID() }: { key?: string } = {},
): McpServer {
  return serverFor({ facade: isFacadePool(source) ? source.for(key) : source, key });
}

/** A facade's `call` never rejects, but a caller of the app's own may. */
function failed(error: unknown): Reply {
  logFailure("calling the facade")(error);
  return failure("internal", messageOf(error));
}

/** `running` holds one member for each call under way. */
export function serverFor(
  served: Served,
  { roots, running }: { roots?: Roots | undefined; running?: Set<object> } = {},
): McpServer {
  const { facade } = served;
  const server = new McpServer(
    { name: "stagehand-facade", version: manifest.version },
    { instructions: facade.instructions(), capabilities: { tools: { listChanged: false } } },
  );
  for (const { name, description, inputSchema } of facade.toolDefinitions()) {
    server.registerTool(
      name,
      {
        description,
        inputSchema: fromJsonSchema(inputSchema, acceptAnything),
        annotations: { readOnlyHint: name !== "run", openWorldHint: true },
      },
      async (input, context) => {
        running?.add(context);
        const reply =
          (await roots?.beforeCall(server, context)) ??
          (await serveCall(served, { name, input }, context, capabilitiesOf(server, context)).catch(
            failed,
          ));
        running?.delete(context);
        if (isInputRequiredResult(reply)) return reply;
        const { content, isError, terminal } = reply;
        // Not `structuredContent`: Claude and Codex would show the model that and hide the content.
        return { content, isError, ...(terminal && { _meta: { [terminalMark]: true } }) };
      },
    );
  }
  return server;
}

/** Whether a tool result from this server says that its browser is gone. */
export function reportsSessionLoss(result: { _meta?: unknown } | null | undefined): boolean {
  return (result?._meta as Record<string, unknown> | null | undefined)?.[terminalMark] === true;
}
