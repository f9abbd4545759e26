import {
  createMcpHandler,
  isLegacyRequest,
  ProtocolErrorCode,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/server";
import { isFacadePool, type FacadePool, type StagehandFacadeTools } from "@stagehand-facade/core";
import { createFacadeServer } from "../create-facade-server.ts";
import { refusal } from "./refusal.ts";
import { Sessions } from "./sessions.ts";

const route = /^\/mcp(?:\/([\w.~@-]{1,128}))?\/?$/;

/** Decides which browser a request belongs to, and serves it in the revision of MCP that it speaks. */
export function createEndpoint(source: StagehandFacadeTools | FacadePool): {
  fetch(request: Request): Promise<Response>;
  close(): Promise<void>;
} {
  const sessions = new Sessions();
  const stateless = createMcpHandler(
    ({ requestInfo }) =>
      createFacadeServer(source, { key: requestInfo && match(requestInfo)?.[1] }),
    { legacy: "reject" },
  );
  return {
    async fetch(request) {
      const found = match(request);
      if (!found) return refusal(404, "Use /mcp, or /mcp/NAME with letters, digits and . _ - ~ @.");
      const name = found[1];
      const anonymous = isFacadePool(source) && name === undefined;

      if (!(await isLegacyRequest(request))) {
        return anonymous ? askForSession(request) : stateless.fetch(request);
      }
      return sessions.handle(request, (id) => {
        const key = name ?? `session:${id}`;
        const server = createFacadeServer(source, { key });
        return anonymous ? { server, onEnd: () => source.release(key) } : { server };
      });
    },
    async close() {
      await Promise.all([sessions.close(), stateless.close()]);
    },
  };
}

function match(request: Request): RegExpExecArray | null {
  return route.exec(new URL(request.url).pathname);
}

/**
 * Since its 2026 revision MCP has no sessions, so nothing tells one client from another. This
 * answer makes a client that also speaks an earlier revision fall back to it.
 */
async function askForSession(request: Request): Promise<Response> {
  const { id = null } = ((await request.json().catch(() => null)) ?? {}) as { id?: unknown };
  const error = {
    code: ProtocolErrorCode.UnsupportedProtocolVersion,
    message:
      "Without a session this server cannot tell clients apart. Use an earlier revision, or connect to /mcp/NAME with a name of your own.",
    data: {
      supported: SUPPORTED_PROTOCOL_VERSIONS,
      requested: request.headers.get("mcp-protocol-version") ?? "unknown",
    },
  };
  return Response.json({ jsonrpc: "2.0", id, error }, { status: 400 });
}
