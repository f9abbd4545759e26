import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { keepBrowsersFrom } from "../browser/own-servers.ts";
import { errnoOf } from "../errors.ts";
import { optionError } from "../options/rules.ts";
import { ignore, sleep, untilAborted } from "../waits.ts";
import type { LiveViewSession } from "./live-view-session.ts";
import type { LiveView } from "./types.ts";
import { viewRoutes } from "./view-routes.ts";

/** An open page asks again within this, and so learns that the view has ended and is not just unreachable. */
const FAREWELL_MS = 400;

export interface View {
  handle: LiveView;
  port: number;
  token: string;
  closing: AbortSignal;
}

/** Serves a room on loopback. Control goes back to the agent once no page has been open for `abandonedMs`. */
export async function openView(
  viewSession: LiveViewSession,
  { port: wanted = 0, abandonedMs }: { port: number | undefined; abandonedMs: number },
  onClosing: () => Promise<void>,
): Promise<View> {
  if (!Number.isInteger(wanted) || wanted < 0 || wanted > 65_535)
    throw optionError("port", "must be a whole number from 0 to 65535");
  const token = randomBytes(24).toString("base64url");
  const closing = new AbortController();
  const closed = Promise.withResolvers<void>();
  let seenAt = -Infinity;
  let waiting = 0;

  const abandoned = setTimeout(() => {
    if (waiting > 0) abandoned.refresh();
    else if (viewSession.held) viewSession.handBack(false).catch(ignore);
  }, abandonedMs).unref();
  const routes = viewRoutes(viewSession, token, closing.signal, (change) => {
    waiting += change;
    seenAt = performance.now();
    abandoned.refresh();
  });
  // Importing this module at the top would hold up the start of every browser.
  const { createServer } = process.getBuiltinModule("node:http");
  const server = createServer(routes).listen(wanted, "127.0.0.1");
  server.on("request", () => abandoned.refresh());
  await once(server, "listening").catch((error: unknown) => {
    clearTimeout(abandoned);
    throw optionError("port", `cannot be listened on (${errnoOf(error)}). Choose another`);
  });
  const { port } = server.address() as AddressInfo;
  server.on("close", keepBrowsersFrom({ address: "127.0.0.1", port }));

  async function shut(): Promise<void> {
    const watched = waiting > 0 || performance.now() - seenAt < FAREWELL_MS;
    closing.abort();
    if (watched) await sleep(FAREWELL_MS);
    clearTimeout(abandoned);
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
      const handedBack = viewSession.request(text, AbortSignal.any([signal, failed.signal]));
      untilAborted(viewSession.takeOver(), signal).then(
        () => abandoned.refresh(),
        (error: unknown) => failed.abort(error),
      );
      try {
        return await handedBack;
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
  return { handle, port, token, closing: closing.signal };
}
