/** Every private part of Stagehand that the facade leans on is read, and checked, in this file. */
import type { Stagehand } from "@browserbasehq/stagehand";
import bundle from "embedded:bundle";
import { Script } from "node:vm";
import { stagehandVersion } from "../browser/load-stagehand.ts";
import { ignore } from "../waits.ts";

/** The releases of Stagehand whose private parts were tested. */
export const TESTED_RANGE = "~4.4.0";
const CHECK_MS = 10_000;

/** The SDK's own connection to the browser, and its session in the worker. */
export interface SdkSocket {
  sessionId: string;
  sendCommand(method: string, params?: object, sessionId?: string): Promise<unknown>;
  close(): void;
}

interface RpcClient {
  browserWebSocketDebuggerUrl?: unknown;
  closeController?: unknown;
  cdp?: Partial<SdkSocket>;
}

const clientOf = (stagehand: Stagehand): RpcClient =>
  (stagehand.rpcClient as RpcClient | undefined) ?? {};

/** It may hold a signing key. */
export function endpointOf(stagehand: Stagehand): string {
  const url = clientOf(stagehand).browserWebSocketDebuggerUrl;
  return typeof url === "string" ? url : "";
}

/** A socket that closed between calls left its code and reason only here. */
export function closeReasonOf(stagehand: Stagehand): unknown {
  const { closeController } = clientOf(stagehand);
  return closeController instanceof AbortController ? closeController.signal.reason : undefined;
}

export function socketOf(stagehand: Stagehand): SdkSocket | undefined {
  const { cdp } = clientOf(stagehand);
  const whole =
    cdp?.sessionId && typeof cdp.sendCommand === "function" && typeof cdp.close === "function";
  return whole ? (cdp as SdkSocket) : undefined;
}

/**
 * The worker holds back Stagehand's resume of a new popup by wrapping `WebSocket.prototype.send`.
 * This batch shows whether Stagehand's commands still pass there, as text.
 */
const SEES_COMMANDS = `async (batch) => {
  const { prototype } = WebSocket, { send } = prototype;
  let seen = false;
  const watching = prototype.send = function (data) {
    seen ||= typeof data === "string" && data.includes('"method"');
    return send.call(this, data);
  };
  try { await batch.context.cookies(); } finally { if (prototype.send === watching) prototype.send = send; }
  return seen;
}`;

async function hasResumeGate(stagehand: Stagehand): Promise<boolean> {
  const callback = new Script(SEES_COMMANDS).runInThisContext() as () => Promise<boolean>;
  // A batch that fails says nothing about the gate, and the first request mends or reports it.
  const look = async (): Promise<boolean> =>
    (await stagehand
      .experimentalBatch(callback, undefined, { timeout: CHECK_MS })
      .catch(ignore)) !== false;
  // Another facade on this browser may have replaced the wrapper in that very moment.
  return (await look()) || (await look());
}

const checked = new WeakSet<Stagehand>();

function explain(part: string): string {
  return `this Stagehand has no ${part}. @stagehand-facade/core ${bundle.packageVersion} needs @browserbasehq/stagehand ${TESTED_RANGE}, and has ${stagehandVersion()} beside it. Use a Stagehand in that range, or update the facade`;
}

/** Throws if a part is gone. */
export async function checkInternals(stagehand: Stagehand, needsEndpoint: boolean): Promise<void> {
  // One that is closed has lost them all, which the first request reports as what it is.
  if (stagehand.initialized === false) return;
  if (needsEndpoint && !endpointOf(stagehand))
    throw new Error(explain("rpcClient.browserWebSocketDebuggerUrl"));
  // A plain object that stands in for a Stagehand has no private parts to lose.
  if (Object.getPrototypeOf(stagehand) === Object.prototype || checked.has(stagehand)) return;
  if (!(clientOf(stagehand).closeController instanceof AbortController))
    throw new Error(explain("rpcClient.closeController"));
  if (!socketOf(stagehand)) throw new Error(explain("rpcClient.cdp"));
  if (!(await hasResumeGate(stagehand)))
    throw new Error(explain("WebSocket in its worker, which the resume gate wraps"));
  checked.add(stagehand);
}
