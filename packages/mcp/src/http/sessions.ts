import { randomUUID } from "node:crypto";
import {
  WebStandardStreamableHTTPServerTransport as Transport,
  type McpServer,
} from "@modelcontextprotocol/server";
import { refusal } from "./refusal.ts";

/** Many clients leave without ending their session, so the least recently used ones are dropped. */
const maxSessions = 1000;

/** The clients that speak a 2025 revision of MCP, where a handshake opens a session. */
export class Sessions {
  /** In order of last use. */
  readonly #open = new Map<string, Transport>();

  /** `start` is called only if the request opens a session. */
  async handle(
    request: Request,
    start: (id: string) => { server: McpServer; onEnd?: () => Promise<void> },
  ): Promise<Response> {
    const id = request.headers.get("mcp-session-id");
    if (id === null) return this.#begin(request, start);
    const transport = this.#open.get(id);
    if (!transport) return refusal(404, "This session has ended. Initialize a new one.");
    this.#open.delete(id);
    this.#open.set(id, transport);
    return transport.handleRequest(request);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.values()].map((transport) => transport.close()));
  }

  #begin(request: Request, start: Parameters<Sessions["handle"]>[1]): Promise<Response> {
    const transport: Transport = new Transport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: async (id) => {
        const { server, onEnd } = start(id);
        server.server.onclose = () => {
          this.#open.delete(id);
          // The client has gone, so there is nobody to tell of a failure.
          onEnd?.().catch(() => {});
        };
        await server.connect(transport);
        this.#open.set(id, transport);
        if (this.#open.size > maxSessions) await this.#open.values().next().value?.close();
      },
    });
    return transport.handleRequest(request);
  }
}
