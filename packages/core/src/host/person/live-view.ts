import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { keepBrowsersFrom } from "../browser/own-servers.ts";
import { errnoOf } from "../errors.ts";
import { optionError } from "../options/rules.ts";
import { ignore, sleep, untilAborted } from "../waits.ts";
import type { LiveViewSession } from "./live-view-session.ts";
import type { LiveView } from "./types.ts";
import type { ViewVisitors } from "./view-channel.ts";
import { plainReply, serveView } from "./view-handler.ts";

/** An open page asks again within this, and so learns that the view has ended and is not just unreachable. */
const FAREWELL_MS = 400;
/** Any port, since a tunnel's need not be ours. A name that an attacker points at loopback is refused. */
const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

export interface View {
  handle: LiveView;
  port: number;
  token: string;
  closing: AbortSignal;
  visitors: ViewVisitors;
}

function isToken(given: string, token: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(token));
}

/** Serves the view on loopback, where its address is the sign-in. */
export async function openView(
  viewSession: LiveViewSession,
  visitors: ViewVisitors,
  wanted = 0,
  onClosing: () => Promise<void>,
): Promise<View> {
  if (!Number.isInteger(wanted) || wanted < 0 || wanted > 65_535)
    throw optionError("port", "must be a whole number from 0 to 65535");
  const token = randomBytes(24).toString("base64url");
  const closing = new AbortController();
  const closed = Promise.withResolvers<void>();
  let visited = false;

  async function reply(incoming: IncomingMessage, outgoing: ServerResponse): Promise<Response> {
    const { method = "GET", url = "", headers } = incoming;
    if (!LOOPBACK.test(headers.host ?? ""))
      return plainReply(403, "The live view answers only on loopback.");
    if (!isToken(url.split(/[/?]/)[1] ?? "", token))
      return plainReply(404, "No live view has this address.");
    if (closing.signal.aborted) return plainReply(410, "This live view has ended.");
    visited = true;
    const left = new AbortController();
    outgoing.once("close", () => left.abort());
    const request = new Request(`http://${headers.host}/`, {
      method,
      headers: headers as Record<string, string>,
      signal: left.signal,
      ...(method === "POST" && { body: incoming, duplex: "half" }),
    });
    return await serveView(request, visitors);
  }

  // Importing this module at the top would hold up the start of every browser.
  const { createServer } = process.getBuiltinModule("node:http");
  const server = createServer((incoming, outgoing) => {
    reply(incoming, outgoing)
      .then(async (response) => {
        const body = await response.text();
        outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(body);
      })
      .catch((error: unknown) => {
        ignore(error);
        outgoing.writeHead(500).end();
      });
  }).listen(wanted, "127.0.0.1");
  await once(server, "listening").catch((error: unknown) => {
    throw optionError("port", `cannot be listened on (${errnoOf(error)}). Choose another`);
  });
  const { port } = server.address() as AddressInfo;
  server.on("close", keepBrowsersFrom({ address: "127.0.0.1", port }));

  async function shut(): Promise<void> {
    closing.abort();
    visitors.close();
    if (visited) await sleep(FAREWELL_MS);
    server.close().closeAllConnections();
    await onClosing();
  }

  const handle: LiveView = {
    url: `http://127.0.0.1:${port}/${token}/`,
    closed: closed.promise,
    async handoff(text = "", { signal = new AbortController().signal } = {}) {
      if (closing.signal.aborted) return false;
      // The request comes first, so that no page is shown control without the reason for it.
      const failed = new AbortController();
      const asked = viewSession.request(text, AbortSignal.any([signal, failed.signal]));
      untilAborted(visitors.act({ type: "take-over" }), signal).catch((error: unknown) =>
        failed.abort(error),
      );
      try {
        return (await asked) === true;
      } catch (error) {
        viewSession.handBack(false).catch(ignore);
        throw error;
      }
    },
    close() {
      if (!closing.signal.aborted) closed.resolve(shut());
      return closed.promise;
    },
    [Symbol.asyncDispose]: () => handle.close(),
  };
  return { handle, port, token, closing: closing.signal, visitors };
}
