import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

/** HTML, or a function that answers the request itself. */
export type Route = string | ((request: IncomingMessage, response: ServerResponse) => unknown);

export type Site = Awaited<ReturnType<typeof serve>>;

/**
 * Serves `routes` on loopback under two names, which are two sites to the browser. In HTML,
 * {{origin}} and {{other}} stand for them. `routes` may be changed while it is served.
 */
export async function serve(routes: Record<string, Route> = {}) {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  const [origin, other] = [`http://127.0.0.1:${port}`, `http://localhost:${port}`];
  /** The host and path of everything that arrived, WebSocket handshakes included. */
  const requests: string[] = [];

  server.on("request", (request, response) => {
    const path = new URL(request.url ?? "/", origin).pathname;
    if (path !== "/favicon.ico") requests.push(`${request.headers.host}${request.url}`);
    const route = routes[path];
    if (typeof route === "function") return void route(request, response);
    response.writeHead(route === undefined ? 404 : 200, {
      "content-type": "text/html; charset=utf-8",
    });
    response.end(
      `<!doctype html>${(route ?? "Not found").replaceAll("{{origin}}", origin).replaceAll("{{other}}", other)}`,
    );
  });
  server.on("upgrade", (request, socket) => {
    requests.push(`${request.headers.host}${request.url}`);
    socket.destroy();
  });

  const close = () => server.close().closeAllConnections();
  return { origin, other, port, routes, requests, server, close };
}
