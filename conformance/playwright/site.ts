import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

interface Answer {
  status?: number;
  headers?: Record<string, string | string[]>;
  /** Anything but a string is sent as JSON. */
  body?: unknown;
  delayMs?: number;
  /** Answers with the request, as `{ method, query, headers, body }`. */
  echo?: boolean;
  /** Closes the connection without an answer. */
  drop?: boolean;
  /** Asks for this `user:password` by HTTP basic authentication. */
  login?: string;
}

/** By path, with or without its query. A string is HTML. */
export type Pages = Record<string, string | Answer>;

export interface Site {
  url: string;
  /** Fills in `{{origin}}` and `{{other}}`. */
  expand(text: string): string;
  /** The value as JSON would carry it, with the placeholders put back. */
  collapse(value: unknown): unknown;
  close(): void;
}

function find(pages: Pages, url: URL): Answer {
  const missing =
    url.pathname === "/favicon.ico" ? { status: 204 } : { status: 404, body: "Not found" };
  const page = pages[url.pathname + url.search] ?? pages[url.pathname] ?? missing;
  return typeof page === "string" ? { body: page } : page;
}

/** Serves a case on a port of its own, which gives it an empty cache and empty web storage. */
export async function serveSite(pages: Pages): Promise<Site> {
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const origin = `http://127.0.0.1:${port}`;
  const other = `http://localhost:${port}`;

  function expand(source: string): string {
    return source.replaceAll("{{origin}}", origin).replaceAll("{{other}}", other);
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? "/", origin);
    const { status = 200, headers = {}, body = "", delayMs, echo, drop, login } = find(pages, url);
    const sent = await text(request).catch(() => "");
    if (delayMs) await sleep(delayMs);
    if (drop) return void response.destroy();
    if (login && request.headers.authorization !== `Basic ${btoa(login)}`)
      return void response.writeHead(401, { "www-authenticate": 'Basic realm="cases"' }).end();

    const query = Object.fromEntries(url.searchParams);
    const content = echo
      ? { method: request.method, query, headers: request.headers, body: sent }
      : body;
    const isText = typeof content === "string";
    response.writeHead(status, {
      "content-type": isText ? "text/html; charset=utf-8" : "application/json",
      ...JSON.parse(expand(JSON.stringify(headers))),
    });
    const doctype = headers["content-type"] ? "" : "<!doctype html>";
    response.end(expand(isText ? doctype + content : JSON.stringify(content)));
  }

  return {
    url: `${origin}/`,
    expand,
    collapse(value) {
      const json = JSON.stringify(value) ?? "null";
      return JSON.parse(json.replaceAll(origin, "{{origin}}").replaceAll(other, "{{other}}"));
    },
    close: () => server.close().closeAllConnections(),
  };
}
