import { AsyncLocalStorage } from "node:async_hooks";
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type McpServer,
  type ServerContext,
} from "@modelcontextprotocol/server";

/** The MCP client whose call is running, as one of the facade's hooks can reach it. */
export interface Client {
  /** Whether the user accepts. Absent if the client cannot ask. */
  ask: ((message: string, signal: AbortSignal) => Promise<boolean>) | undefined;
}

/** A facade calls its hooks within the call that needs them, so this holds with any number of clients. */
export const callingClient = new AsyncLocalStorage<Client>();

/** In the 2026 revision each request says who sends it, and a server may send none of its own. */
export function isStateless({ mcpReq }: ServerContext): boolean {
  return mcpReq.envelope !== undefined;
}

export function capabilitiesOf(server: McpServer, { mcpReq }: ServerContext): ClientCapabilities {
  const envelope = mcpReq.envelope as Record<string, ClientCapabilities> | undefined;
  return envelope?.[CLIENT_CAPABILITIES_META_KEY] ?? server.server.getClientCapabilities() ?? {};
}
