import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { payments } from "./payments.ts";
import type { Order } from "./records.ts";
import { storefront } from "./storefront.ts";

export interface Shop extends AsyncDisposable {
  url: string;
  /** Every order so far, oldest first. Other processes read the same at `${url}/api/orders`. */
  orders: readonly Order[];
  close(): Promise<void>;
}

async function listen(
  fetch: (request: Request) => unknown,
): Promise<{ port: number; close(): Promise<void> }> {
  // By default it replaces the global Request and Response, in whichever process imports the shop.
  const listener = getRequestListener(fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void listener(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

/** Serves the shop and its card company on free loopback ports. */
export async function startShop(): Promise<Shop> {
  const orders: Order[] = [];
  const tokens = new Set<string>();
  const bank = await listen(payments(tokens).fetch);
  // Another host name makes it another site, so Chromium gives the frame its own process.
  const paymentUrl = `http://localhost:${bank.port}/`;
  const shop = await listen(storefront({ orders, tokens, paymentUrl }).fetch);
  async function close(): Promise<void> {
    await Promise.all([shop.close(), bank.close()]);
  }
  return { url: `http://127.0.0.1:${shop.port}`, orders, close, [Symbol.asyncDispose]: close };
}
