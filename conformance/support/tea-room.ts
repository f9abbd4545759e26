import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

export interface TeaRoom extends AsyncDisposable {
  url: string;
  orders: string[];
  /** Settles when a browser asks for `/interrupt`, which shows that its call is under way. */
  interrupted: Promise<void>;
}

const form = `<form action="/order"><label>Tea <input name="tea"></label><button>Order</button></form>`;

/** A site of one form. Any page sets the cookie `guest` to its `?guest=`. */
export async function startTeaRoom(): Promise<TeaRoom> {
  const orders: string[] = [];
  const interrupt = Promise.withResolvers<void>();
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://127.0.0.1");
    let body = form;
    if (pathname === "/interrupt") interrupt.resolve();
    if (pathname === "/order") {
      const tea = searchParams.get("tea") ?? "";
      orders.push(tea);
      body = `<p role="status">Ordered ${tea.replaceAll("<", "&lt;")}</p>`;
    }
    const guest = searchParams.get("guest");
    if (guest) response.setHeader("set-cookie", `guest=${encodeURIComponent(guest)}; Max-Age=3600`);
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.end(`<!doctype html><title>Tea room</title><h1>Tea room</h1>${body}`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    orders,
    interrupted: interrupt.promise,
    async [Symbol.asyncDispose]() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
