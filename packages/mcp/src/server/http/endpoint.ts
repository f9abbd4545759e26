import {
  createMcpHandler,
  isLegacyRequest,
  ProtocolErrorCode,
  readRequestBody,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/server";
import { isFacadePool, type FacadePool, type FacadeCaller } from "@stagehand-facade/core";
import { ignored } from "../../common/log.ts";
import { serverFor } from "../create-facade-server.ts";
import type { Handoffs } from "../handoffs.ts";
import type { Served } from "../serve-call.ts";
import { refusal } from "./refusal.ts";
import { Sessions } from "./sessions.ts";

const route = /^\/mcp(?:\/([\w.~@-]{1,128}))?\/?$/;

/** Decides which browser a request belongs to, and serves it in the revision of MCP that it speaks. */
export function createEndpoint(
  source: FacadeCaller | FacadePool,
  handoffs?: Handoffs,
): {
  fetch(request: Request): Promise<Response>;
  /** Calls under way go on, and so do the answers to their questions. */
  refuseNewCalls(): void;
  close(): Promise<void>;
} {
  let stopping = false;
  const served = (key: string): Served => ({
    facade: isFacadePool(source) ? source.for(key) : source,
    key,
    handoffs,
    stopping: () => stopping,
  });
  const sessions = new Sessions();
  const stateless = createMcpHandler(
    ({ requestInfo }) => serverFor(served((requestInfo && match(requestInfo)?.[1]) ?? "")),
    { legacy: "reject", onerror: ignored("serving a request") },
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
      return sessions.handle(request, (id, running) => {
        const key = name ?? `session:${id}`;
        const server = serverFor(served(key), { running });
        return anonymous ? { server, onEnd: () => source.release(key) } : { server };
      });
    },
    refuseNewCalls: () => void (stopping = true),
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
  const body = await readRequestBody(request);
  if (body.tooLarge) return refusal(413, "The message is too large, so nothing ran. Send less.");
  const message: unknown = await new Response(body.text).json().catch(ignored("reading a request"));
  const { id = null } = Object(message) as { id?: unknown };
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
