import { randomUUID } from "node:crypto";
import {
  WebStandardStreamableHTTPServerTransport as Transport,
  type McpServer,
} from "@modelcontextprotocol/server";
import { logFailure } from "../../common/log.ts";
import { refusal } from "./refusal.ts";

/** Many clients leave without ending their session, so the least recently used ones are dropped. */
const maxSessions = 1000;
/** A client that is still there reopens a broken event stream within a few seconds. */
const reconnectMs = 10_000;

/** The server keeps one member in `running` for each call under way. */
type Start = (
  id: string,
  running: Set<object>,
) => { server: McpServer; onEnd?: () => Promise<void> };

interface Session {
  transport: Transport;
  running: Set<object>;
  /** Runs while the client seems to have left. */
  departure?: NodeJS.Timeout;
}

/** Ends a session whose client does not come back, but never during a call. */
function awaitReturn(session: Session): void {
  clearTimeout(session.departure);
  session.departure = setTimeout(() => {
    if (session.running.size > 0) awaitReturn(session);
    else session.transport.close().catch(logFailure("ending a session"));
  }, reconnectMs).unref();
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
    if (!response.ok || !response.body) return response;
    if (request.method === "GET") {
      // Otherwise a few short-lived clients would fill the pool until their browsers idle out.
      request.signal.addEventListener("abort", () => awaitReturn(session));
      return response;
    }
    // A client that has stayed for its answer is still there, whatever became of its event stream.
    const answered = new TransformStream({
      flush() {
        if (!request.signal.aborted) clearTimeout(session.departure);
      },
    });
    return new Response(response.body.pipeThrough(answered), response);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.values()].map(({ transport }) => transport.close()));
  }

  #begin(request: Request, start: Start): Promise<Response> {
    const transport: Transport = new Transport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: async (id) => {
        const running = new Set<object>();
        const { server, onEnd } = start(id, running);
        server.server.onclose = () => {
          this.#open.delete(id);
          onEnd?.().catch(logFailure("closing a session's browser"));
        };
        await server.connect(transport);
        this.#open.set(id, { transport, running });
        const oldest = this.#open.values().find((each) => each.running.size === 0);
        if (this.#open.size > maxSessions) await oldest?.transport.close();
      },
    });
    return transport.handleRequest(request);
  }
}
