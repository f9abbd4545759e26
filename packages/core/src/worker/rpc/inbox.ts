import { frameEnd } from "../../protocol/frames.ts";
import type { FrameIn, FrameOut } from "../../protocol/wire.ts";

/** How many request IDs are remembered, so that none is handled twice. */
const REMEMBERED = 64;
/** A last frame may be lost on its way and asked for again. Replies can be large, so few are kept. */
const KEPT_REPLIES = 2;
const KEPT_MS = 10_000;

/** The part of the request that has come, then its reply, and then only that there was one. */
type Exchange = { request: string } | { reply: Promise<string> } | "answered";

/** Joins a request's frames, hands it to `handle` once, and cuts the reply into frames. */
export function createInbox(
  handle: (request: string, activeTargetId: string) => Promise<string>,
): (frame: FrameOut, activeTargetId: string) => Promise<FrameIn> {
  /** In the order of their last use. */
  const exchanges = new Map<string, Exchange>();
  /** A live view sends many requests during one call, whose ID must outlast them. */
  const running = new Set<string>();
  const sentWhole = new Set<string>();
  let forgetting: ReturnType<typeof setTimeout> | undefined;

  function remember(id: string, exchange: Exchange): void {
    exchanges.delete(id);
    exchanges.set(id, exchange);
    for (const old of exchanges.keys()) {
      if (exchanges.size <= REMEMBERED) break;
      if (!running.has(old)) exchanges.delete(old);
    }
  }

  function forgetReplies(kept: number): void {
    for (const id of sentWhole) {
      if (sentWhole.size <= kept) break;
      sentWhole.delete(id);
      if (exchanges.has(id)) exchanges.set(id, "answered");
    }
  }

  return async ({ id, offset, text, more }, activeTargetId) => {
    let exchange = exchanges.get(id) ?? { request: "" };
    if (exchange === "answered") throw new Error(`Request ${id} was already answered.`);
    if ("request" in exchange) {
      if (text === undefined) throw new Error(`No reply is waiting for request ${id}.`);
      if (!(offset <= exchange.request.length)) throw new Error(`Request ${id} lacks a frame.`);
      const request = exchange.request + text.slice(exchange.request.length - offset);
      if (!more) running.add(id);
      exchange = more ? { request } : { reply: handle(request, activeTargetId) };
      remember(id, exchange);
    }
    if (more || "request" in exchange) return { text: "", more: false };

    const reply = await exchange.reply.finally(() => running.delete(id));
    remember(id, exchange);
    const start = text === undefined ? offset : 0;
    const end = frameEnd(reply, start);
    if (end === reply.length) {
      sentWhole.add(id);
      forgetReplies(KEPT_REPLIES);
      clearTimeout(forgetting);
      forgetting = setTimeout(forgetReplies, KEPT_MS, 0);
    }
    return { text: reply.slice(start, end), more: end < reply.length };
  };
}
