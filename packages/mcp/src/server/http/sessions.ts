import { randomUUID } from "node:crypto";
import {
  WebStandardStreamableHTTPServerTransport as Transport,
  type McpServer,
} from "@modelcontextprotocol/server";
import { refusal } from "./refusal.ts";

/** Many clients leave without ending their session, so the least recently used ones are dropped. */
const maxSessions = 1000;
/** A client that is still there reopens a broken event stream within a few seconds. */
const reconnectMs = 10_000;

type Start = (id: string) => { server: McpServer; onEnd?: () => Promise<void> };

interface Session {
  transport: Transport;
  /** Runs while the client seems to have left. */
  departure?: NodeJS.Timeout;
}

/** The clients that speak a 2025 revision of MCP, where a handshake opens a session. */
export class Sessions {
  /** In order of last use. */
  readonly #open = new Map<string, Session>();

  /** `start` is called only if the request opens a session. */
  async handle(request: Request, start: Start): Promise<Response> {
    const id = request.headers.get("mcp-session-id");
    if (id === null) return this.#begin(request, start);
    const session = this.#open.get(id);
    if (!session) return refusal(404, "This session has ended. Initialize a new one.");
    this.#open.delete(id);
    this.#open.set(id, session);
    clearTimeout(session.departure);

    const response = await session.transport.handleRequest(request);
    if (request.method === "GET" && response.ok) {
      // Otherwise a few short-lived clients would fill the pool until their browsers idle out.
      request.signal.addEventListener("abort", () => {
        session.departure = setTimeout(() => void session.transport.close(), reconnectMs).unref();
      });
    }
    return response;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.values()].map(({ transport }) => transport.close()));
  }

  #begin(request: Request, start: Start): Promise<Response> {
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
        this.#open.set(id, { transport });
        const [oldest] = this.#open.values();
        if (this.#open.size > maxSessions) await oldest?.transport.close();
      },
    });
    return transport.handleRequest(request);
  }
}
