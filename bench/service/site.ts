import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/** The button waits for the server, so a click that has ended has been counted. */
const PAGE = `<title>Orders</title><input aria-label="Order"> <button>Send</button>
<script>
  document.querySelector("button").onclick = () => {
    const request = new XMLHttpRequest();
    request.open("POST", "/orders/" + document.querySelector("input").value, false);
    request.send();
  };
</script>`;

export interface Site {
  origin: string;
  /** Every order that arrived, with whoever was signed in. */
  orders: { order: string; user: string | undefined }[];
  close(): void;
}

export async function serveSite(): Promise<Site> {
  const orders: Site["orders"] = [];
  const server = createServer(({ url = "", headers }, response) => {
    const [, route, name = ""] = url.split("/");
    const user = /user=([\w-]+)/.exec(headers.cookie ?? "")?.[1];
    if (route === "in") response.setHeader("set-cookie", `user=${name}; Path=/; HttpOnly`);
    if (route === "orders") orders.push({ order: name, user });
    response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html>${PAGE}`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { origin, orders, close: () => server.close().closeAllConnections() };
}
