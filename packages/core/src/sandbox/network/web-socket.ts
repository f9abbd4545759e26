import type * as playwright from "playwright-core";
import { Events, waitForEvent, type EventOptions } from "../api/events.ts";
import { pages, type KnownPage } from "../api/registry.ts";
import { onEvent } from "../realm/link.ts";
import { decode } from "./payloads.ts";

const sockets = new Map<string, WebSocket>();

class WebSocket extends Events implements playwright.WebSocket {
  readonly #page: KnownPage;
  readonly #url: string;
  _closed = false;

  constructor(page: KnownPage, url: string) {
    super({ framesent: null, framereceived: null, socketerror: null, close: null });
    this.#page = page;
    this.#url = url;
  }

  url(): string {
    return this.#url;
  }

  isClosed(): boolean {
    return this._closed;
  }

  waitForEvent<Payload>(event: string, options?: EventOptions): Promise<Payload> {
    const page = this.#page;
    return waitForEvent("webSocket.waitForEvent", this, event, options, page._timeout, (waiter) => {
      if (event !== "socketerror")
        waiter.on(this, "socketerror", () => waiter.fail("Socket error"));
      if (event !== "close") waiter.on(this, "close", () => waiter.fail("Socket closed"));
      page._guard(waiter);
    });
  }

  toJSON(): object {
    return { url: this.#url };
  }
}

export function relayWebSockets(): void {
  onEvent("webSocket", (event) => {
    if (event.type === "open") {
      const page = pages.get(event.page);
      if (!page) return;
      const opened = new WebSocket(page, event.url);
      sockets.set(event.id, opened);
      return void page.emit("websocket", opened);
    }
    const socket = sockets.get(event.id);
    if (!socket) return;
    if (event.type === "close") {
      socket._closed = true;
      socket.emit("close", socket);
    } else if (event.type === "socketerror") {
      socket.emit("socketerror", event.error);
    } else {
      socket.emit(event.type, {
        payload: event.binary ? decode(event.data) : event.data,
      });
    }
  });
}
