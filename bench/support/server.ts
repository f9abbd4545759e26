import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { cells, form, subjects, table } from "./pages.ts";

export const PYTHON_DOCS = process.env["PYTHON_DOCS"] ?? "/usr/share/doc/python3.11/html";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** Pages whose path ends in their size. */
const SIZED: Record<string, (size: number) => string | Promise<string>> = {
  table,
  form,
  cells,
  async "library/functions"(copies) {
    const html = await readFile(join(PYTHON_DOCS, "library/functions.html"), "utf8");
    return html.replace(/(?<=<body>).*(?=<\/body>)/s, (body) => body.repeat(copies));
  },
};

async function bodyOf(path: string): Promise<string | Buffer> {
  const [, name = "", size] = /^\/(.+)-(\d+)$/.exec(path) ?? [];
  const html =
    (await SIZED[name]?.(Number(size))) ?? subjects.find((subject) => subject.path === path)?.html;
  return html ? `<!doctype html>${html}` : readFile(join(PYTHON_DOCS, path));
}

export async function servePages(): Promise<{ origin: string; close(): void }> {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    bodyOf(pathname).then(
      (body) =>
        response
          .writeHead(200, {
            "content-type": TYPES[extname(pathname)] ?? "text/html; charset=utf-8",
          })
          .end(body),
      () => response.writeHead(404).end(),
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return { origin: `http://127.0.0.1:${port}`, close: () => server.close().closeAllConnections() };
}
