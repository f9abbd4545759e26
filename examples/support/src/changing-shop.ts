import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { startShop, type Shop } from "@stagehand-facade/example-shop";

export interface ChangingShop extends Shop {
  /** Rewrites each page from now on, as a new release of the shop would. */
  change(rewrite: (html: string) => string): void;
}

/** The demo shop behind an address that stays the same while its pages change. */
export async function startChangingShop(): Promise<ChangingShop> {
  const shop = await startShop();
  let rewrite = (html: string): string => html;
  async function forward(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, headers } = request;
    const answer = await fetch(shop.url + request.url, {
      method,
      headers: { cookie: headers.cookie ?? "", "content-type": headers["content-type"] ?? "" },
      body: method === "POST" ? Buffer.concat(await request.toArray()) : undefined,
      redirect: "manual",
    });
    const isPage = answer.headers.get("content-type")?.startsWith("text/html");
    const text = await answer.text();
    const kept = [...answer.headers].filter(([name]) => !/^(content-length|transfer-)/.test(name));
    response.writeHead(answer.status, kept.flat()).end(isPage ? rewrite(text) : text);
  }
  const server = createServer((request, response) => {
    forward(request, response).catch((error: Error) => response.destroy(error));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  async function close(): Promise<void> {
    server.close().closeAllConnections();
    await shop.close();
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    orders: shop.orders,
    change: (next) => void (rewrite = next),
    close,
    [Symbol.asyncDispose]: close,
  };
}
