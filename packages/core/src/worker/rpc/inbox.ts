import { frameEnd } from "../../protocol/frames.ts";
import type { FrameIn, FrameOut } from "../../protocol/wire.ts";

/** How many request IDs are remembered, to refuse one that a host sends again. */
const REMEMBERED = 64;

/** Joins a request's frames, hands it to `handle` once, and cuts the reply into frames. */
export function createInbox(
  handle: (request: string, activeTargetId: string) => Promise<string>,
): (frame: FrameOut, activeTargetId: string) => Promise<FrameIn> {
  const arriving = new Map<string, string>();
  const leaving = new Map<string, { text: string; sent: number }>();
  const handled = new Set<string>();
  /** A live view sends many requests during one call, whose ID must outlast them. */
  const running = new Set<string>();

  function nextFrame(id: string, reply: { text: string; sent: number }): FrameIn {
    const start = reply.sent;
    reply.sent = frameEnd(reply.text, start);
    const more = reply.sent < reply.text.length;
    if (more) leaving.set(id, reply);
    else leaving.delete(id);
    return { text: reply.text.slice(start, reply.sent), more };
  }

  function remember(id: string): void {
    handled.delete(id);
    handled.add(id);
    for (const old of handled) {
      if (handled.size <= REMEMBERED) break;
      // A host that gave up half-way leaves frames behind.
      for (const table of [handled, arriving, leaving]) table.delete(old);
    }
  }

  return async ({ id, text, more }, activeTargetId) => {
    if (text === undefined) {
      const reply = leaving.get(id);
      if (!reply) throw new Error(`No reply is waiting for request ${id}.`);
      remember(id);
      return nextFrame(id, reply);
    }
    if (running.has(id) || (handled.has(id) && !arriving.has(id)))
      throw new Error(`Request ${id} was already sent.`);
    remember(id);
    const request = (arriving.get(id) ?? "") + text;
    if (more) {
      arriving.set(id, request);
      return { text: "", more: false };
    }
    arriving.delete(id);
    running.add(id);
    const reply = await handle(request, activeTargetId).finally(() => {
      running.delete(id);
      remember(id);
    });
    return nextFrame(id, { text: reply, sent: 0 });
  };
}
