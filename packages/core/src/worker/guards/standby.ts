/**
 * Keeps the rules in force while the worker's connection is down, since the browser drops a
 * connection's rules with it. There is one for the worker, which each new connection takes over.
 */
import type { Protocol } from "devtools-protocol";
import type { Browser } from "../browser/model.ts";
import { StagehandSocket } from "../browser/stagehand-socket.ts";
import { openHiddenPage } from "../features/hidden-pages/hidden-page.ts";
import { CdpSession } from "../kernel/cdp.ts";
import { debug } from "../kernel/debug.ts";
import { ignore } from "../kernel/errors.ts";

type Target = { targetId: string };

declare const chrome: {
  debugger: {
    getTargets(): Promise<{ id: string; url: string }[]>;
    attach(target: Target, version: string): Promise<void>;
    sendCommand(target: Target, method: string, params: object): Promise<unknown>;
    detach(target: Target): Promise<void>;
  };
};

export type OnRequest = (session: CdpSession, event: Protocol.Fetch.RequestPausedEvent) => void;

/** Far above Stagehand's own IDs. It drops the answer to a command that it has not sent. */
const FIRST_ID = 2_000_000_000;
const OURS = /"id":\s*2\d{9}\b|"method":\s*"Fetch\.requestPaused"/;
const HEAD_CHARS = 60;
const ANSWER_MS = 3_000;

let lastId = FIRST_ID;
const sessions = new WeakMap<WebSocket, CdpSession>();
const intercepting = new Set<CdpSession>();
let onRequest: OnRequest | undefined;
let held: Promise<Target[]> | undefined;

function sessionOn(socket: WebSocket): CdpSession {
  const known = sessions.get(socket);
  if (known) return known;
  const session = new CdpSession("", (method, params) => {
    socket.send(JSON.stringify({ id: ++lastId, method, params }));
    return lastId;
  });
  socket.addEventListener("message", ({ data }) => {
    if (typeof data !== "string" || !OURS.test(data.slice(0, HEAD_CHARS))) return;
    const message = JSON.parse(data) as Parameters<CdpSession["receive"]>[0];
    if (!message.sessionId) session.receive(message);
  });
  socket.addEventListener("close", () => intercepting.delete(session));
  session.on("Fetch.requestPaused", (event) => onRequest?.(session, event));
  sessions.set(socket, session);
  return session;
}

/** A socket that has gone silent must not hold up a call. */
async function briefly(work: Promise<unknown>): Promise<void> {
  await Promise.race([work.catch(ignore), new Promise((done) => setTimeout(done, ANSWER_MS))]);
}

/**
 * Has requests judged over Stagehand's socket as well, whose loss ends the session anyway. It must
 * be in place all the time, because the browser learns of a drop before the worker does.
 */
export async function standBy(
  browser: Browser,
  patterns: Protocol.Fetch.RequestPattern[],
  judge: OnRequest,
): Promise<void> {
  onRequest = judge;
  const stagehand = browser.feature(StagehandSocket);
  // Stagehand's socket shows itself when it resumes a new target.
  if (stagehand.open.length === 0) {
    const page = await openHiddenPage(browser, "about:blank");
    await briefly(stagehand.seen);
    page.close();
  }
  if (stagehand.open.length === 0) debug("recovery", "Stagehand's socket was not found");
  for (const socket of stagehand.open) intercepting.add(sessionOn(socket));
  await briefly(Promise.all([...intercepting].map((it) => it.send("Fetch.enable", { patterns }))));
}

export async function standDown(): Promise<void> {
  const stopping = [...intercepting].map((session) => session.send("Fetch.disable"));
  intercepting.clear();
  if (stopping.length > 0) await briefly(Promise.all(stopping));
}

/** The rules for WebSockets belong to each page, which the extension's own debugger can still reach. */
export function holdSockets(conditions: object): void {
  async function hold(target: Target): Promise<Target> {
    await chrome.debugger.attach(target, "1.3");
    const send = (method: string, params = {}): unknown =>
      chrome.debugger.sendCommand(target, method, params).catch(ignore);
    send("Network.enable");
    send("Network.emulateNetworkConditionsByRule", conditions);
    return target;
  }
  held ??= chrome.debugger.getTargets().then(async (targets) => {
    const pages = targets.filter(({ url }) => !url.startsWith("chrome"));
    const holding = await Promise.all(pages.map(({ id }) => hold({ targetId: id }).catch(ignore)));
    return holding.filter((target) => target !== undefined);
  });
}

/** Gives whether any were held. */
export async function releaseSockets(): Promise<boolean> {
  const holding = held;
  held = undefined;
  const targets = (await holding?.catch(ignore)) ?? [];
  await Promise.all(targets.map((target) => chrome.debugger.detach(target).catch(ignore)));
  return targets.length > 0;
}
