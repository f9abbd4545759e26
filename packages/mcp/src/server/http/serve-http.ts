import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import {
  keepBrowsersFrom,
  type FacadeCaller,
  type FacadeHandler,
  type FacadePool,
} from "@stagehand-facade/core";
import { ignored } from "../../common/log.ts";
import type { Handoffs } from "../handoffs.ts";
import { createEndpoint } from "./endpoint.ts";
import { createGuard, urlHostname, type GuardOptions } from "./guard.ts";

/** How long a reply that is ready may take to leave, when the server is stopping. */
const FLUSH_MS = 5_000;

export interface HttpOptions extends GuardOptions {
  /** Default: any free port. */
  port?: number;
}

export interface HttpServer extends AsyncDisposable {
  /** The MCP endpoint. */
  url: string;
  /** Stops serving and aborts running calls. The facade or pool is still yours to close. */
  close(): Promise<void>;
}

/**
 * Serves the three tools over streamable HTTP. With a pool, each client of `url` has a browser of
 * its own, and all clients of `url/NAME` share the one whose key is NAME. With a facade, every
 * client drives that one browser.
 */
export async function serveHttp(
  source: FacadeCaller | FacadePool,
  options: HttpOptions = {},
): Promise<HttpServer> {
  const { url, close } = await listen(source, options);
  return { url, close, [Symbol.asyncDispose]: close };
}

/** `service` gets every path but MCP's. `drain` finishes the calls under way, and closes its pool. */
export async function listen(
  source: FacadeCaller | FacadePool,
  options: HttpOptions,
  { service, handoffs }: { service?: FacadeHandler; handoffs?: Handoffs | undefined } = {},
): Promise<{ url: string; close: () => Promise<void>; drain(timeoutMs: number): Promise<void> }> {
  const { host = "127.0.0.1", port = 0, allowedHosts = [] } = options;
  const guard = createGuard(options);
  const endpoint = createEndpoint(source, handoffs);
  const handle = getRequestListener(
    (request) =>
      service && !/^\/mcp(\/|$)/.test(new URL(request.url).pathname)
        ? service(request)
        : (guard(request) ?? endpoint.fetch(request)),
    { overrideGlobalObjects: false },
  );
  const replies = new Set<Promise<unknown>>();
  // Longer than a proxy keeps an idle connection, or it would send a call into one that is closing.
  const server = createServer({ keepAliveTimeout: 75_000 }, (request, response) => {
    const sent = new Promise((resolve) => response.once("close", resolve));
    if (request.method === "POST") replies.add(sent);
    void sent.then(() => replies.delete(sent));
    handle(request, response).catch((error) => (ignored("replying")(error), response.destroy()));
  });
  await once(server.listen(port, host), "listening");
  const address = server.address() as AddressInfo;
  server.on("close", keepBrowsersFrom(address, [host, ...allowedHosts].map(urlHostname)));

  return {
    url: `http://${urlHostname(host)}:${address.port}/mcp`,
    async drain(timeoutMs) {
      endpoint.refuseNewCalls();
      try {
        await service?.drain({ timeoutMs });
      } finally {
        await Promise.race([Promise.all(replies), delay(FLUSH_MS, undefined, { ref: false })]);
      }
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      await endpoint.close();
      server.closeAllConnections();
      await closed;
    },
  };
}
