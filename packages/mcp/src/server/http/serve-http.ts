import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { toNodeHandler } from "@modelcontextprotocol/node";
import {
  keepBrowsersFrom,
  type FacadePool,
  type StagehandFacadeTools,
} from "@stagehand-facade/core";
import { createEndpoint } from "./endpoint.ts";
import { createGuard, urlHostname, type GuardOptions } from "./guard.ts";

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
  source: StagehandFacadeTools | FacadePool,
  options: HttpOptions = {},
): Promise<HttpServer> {
  const { host = "127.0.0.1", port = 0 } = options;
  const guard = createGuard(options);
  const endpoint = createEndpoint(source);
  const handle = toNodeHandler({
    fetch: async (request) => guard(request) ?? endpoint.fetch(request),
  });
  const server = createServer((request, response) => {
    handle(request, response).catch(() => response.destroy());
  });
  await once(server.listen(port, host), "listening");
  server.on(
    "close",
    keepBrowsersFrom(server.address() as AddressInfo, options.allowedHosts?.map(urlHostname)),
  );

  async function close(): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve));
    await endpoint.close();
    server.closeAllConnections();
    await closed;
  }
  const url = `http://${urlHostname(host)}:${(server.address() as AddressInfo).port}/mcp`;
  return { url, close, [Symbol.asyncDispose]: close };
}
