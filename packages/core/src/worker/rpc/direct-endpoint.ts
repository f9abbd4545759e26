import type { Settings } from "../../protocol/wire.ts";
import { debuggingPortOf } from "../features/hidden-pages/debugging-port.ts";
import { Connection } from "../kernel/cdp.ts";
import { debug } from "../kernel/debug.ts";
import { ignore } from "../kernel/errors.ts";
import { ownTargetId } from "../kernel/own-session.ts";

/** A round trip on the browser's own machine takes about a millisecond. */
const DISTANT_MS = 20;
const PINGS = 3;
const LOOK_MS = 2_000;

/** One quick answer is enough, since a busy machine can delay any single one. */
async function isDistant({ root }: Connection): Promise<boolean> {
  for (let count = 0; count < PINGS; count++) {
    const sent = performance.now();
    await root.send("Browser.getVersion");
    if (performance.now() - sent < DISTANT_MS) return false;
  }
  return true;
}

/** A connection to the browser's own debugging port. */
async function openDirect(distant: Connection): Promise<Connection | undefined> {
  const [{ commandLine }, target] = await Promise.all([
    distant.root.send("SystemInfo.getInfo"),
    ownTargetId(distant),
  ]);
  const port = await debuggingPortOf(distant, commandLine);
  if (!port || !target) return undefined;
  const signal = AbortSignal.timeout(LOOK_MS);
  const response = await fetch(`http://127.0.0.1:${port}/json/version`, { signal });
  const { webSocketDebuggerUrl } = (await response.json()) as { webSocketDebuggerUrl: string };
  const direct = await Connection.open(webSocketDebuggerUrl);
  // Another browser may have taken the port first.
  if ((await ownTargetId(direct).catch(ignore)) === target) return direct;
  direct.close();
  return undefined;
}

/**
 * The host's endpoint may lead through a gateway, where every step of a script would pay for the
 * distance. The worker is inside the browser, so it uses the browser's own port if it can.
 */
export async function openNearest({ cdpUrl, seekDirect }: Settings): Promise<Connection> {
  const given = await Connection.open(cdpUrl);
  if (!seekDirect || !(await isDistant(given))) return given;
  const direct = await openDirect(given).catch(ignore);
  debug("recovery", `the endpoint is distant, and ${direct ? "a" : "no"} direct one was found`);
  if (!direct) return given;
  given.close();
  return direct;
}
