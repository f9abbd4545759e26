import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

const ROWS = Array.from({ length: 20 }, (_, row) => `<tr><td>Item ${row}<td>${row * 3}`).join("");

/** The button waits for the server, so a click that has ended has been counted. */
const PAGE = `<title>Orders</title><h1>Orders</h1>
<input aria-label="Order"> <button id="send">Send</button>
<button id="ask" onclick="confirm('Sure?')">Ask</button> <a href="/frame" target="_blank">Help</a>
<table>${ROWS}</table><iframe src="{other}/frame"></iframe>
<script>
  send.onclick = () => {
    const request = new XMLHttpRequest();
    request.open("POST", "/orders/" + document.querySelector("input").value, false);
    request.send();
    console.log({ sent: Date.now() });
  };
</script>`;

/** The fixture. Every action places an order with a number of its own, which the server counts. */
export class Site {
  readonly #server = createServer({ keepAliveTimeout: 0 });
  /** By order, how often it arrived. Made in advance, so that it adds nothing to the heap later. */
  readonly #arrivals = new Uint8Array(1 << 22);
  #orders = 0;

  static async start(): Promise<Site> {
    const site = new Site();
    site.#server.on("request", ({ url = "" }, response) => {
      const order = /^\/orders\/(\d+)$/.exec(url)?.[1];
      if (order) site.#arrivals[Number(order)] = site.arrivalsOf(Number(order)) + 1;
      const other = site.origin.replace("127.0.0.1", "localhost");
      const body = url === "/" ? PAGE.replace("{other}", other) : "<button>Inside</button>";
      response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html>${body}`);
    });
    await once(site.#server.listen(0, "127.0.0.1"), "listening");
    return site;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  get totals(): { orders: number; arrived: number; repeated: number } {
    const counts = this.#arrivals.subarray(0, this.#orders);
    const over = (least: number): number => counts.filter((count) => count > least).length;
    return { orders: this.#orders, arrived: over(0), repeated: over(1) };
  }

  newOrder(): number {
    return this.#orders++;
  }

  arrivalsOf(order: number): number {
    return this.#arrivals[order] ?? 0;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }
}
