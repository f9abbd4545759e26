import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { rolldown } from "rolldown";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css",
};

/** For the libraries that ship only modules. */
async function bundle(file: string): Promise<string> {
  await using build = await rolldown({
    input: file,
    platform: "browser",
    transform: { define: { "process.env.NODE_ENV": '"production"' } },
  });
  return (await build.generate({ format: "iife" })).output[0].code;
}

function read(path: string): Promise<string | Buffer> {
  if (path.startsWith("/lib/"))
    return readFile(join(import.meta.dirname, "../node_modules", path.slice("/lib/".length)));
  const file = join(import.meta.dirname, "pages", path);
  return path.endsWith(".js") ? bundle(file) : readFile(file);
}

/** Serves `pages/`, with its scripts bundled, and the installed libraries under `/lib/`. */
export async function serveWidgets(): Promise<{ url: string; close(): void }> {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const headers = { "content-type": TYPES[extname(pathname)] ?? "application/octet-stream" };
    read(pathname).then(
      (body) => response.writeHead(200, headers).end(body),
      (error: unknown) => response.writeHead(404).end(String(error)),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
