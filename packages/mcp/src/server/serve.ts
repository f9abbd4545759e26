import { log } from "../common/log.ts";
import { SOLE_KEY } from "../settings/pool-of-one.ts";
import { readFlags, type Environment } from "../settings/read-flags.ts";
import { settingsOf } from "../settings/settings.ts";
import { Handoffs } from "./handoffs.ts";
import type { Serving } from "./serving.ts";

/** The SDK's clients give up after 60 s, and a call may have to start the browser first. */
const DEADLINE_MS = 50_000;
/** Claude Desktop refuses a result over 1 MB. */
const IMAGE_BYTES = 900_000;

/** Serves until the client leaves or a signal arrives, then closes every browser. */
export async function serve(args: string[], env: Environment): Promise<void> {
  const given = readFlags(args, env);
  const { values } = given;
  const options = await settingsOf(given, env, () => "wait");
  const { runMs = DEADLINE_MS, captureMs = DEADLINE_MS } = options.timeouts ?? {};
  const handoffs = values["live-view"] ? new Handoffs() : undefined;
  const serving: Serving = {
    values,
    options: {
      ...options,
      timeouts: { ...options.timeouts, runMs, captureMs },
      maxImageBase64Bytes: options.maxImageBase64Bytes ?? IMAGE_BYTES,
      onHandoff:
        handoffs &&
        ((request, { key = SOLE_KEY, signal, handBack }) =>
          handoffs.tell(key, { ...request, signal, handBack })),
      onSessionLost: (loss) => log({ event: "session_lost", ...loss }),
    },
    handoffs,
    stopped: signalled(),
  };
  // A server over stdio starts sooner without the other's code.
  if (values.http) await (await import("./over-http.ts")).overHttp(serving);
  else await (await import("./over-stdio.ts")).overStdio(serving);
}

/** A second signal finds no listener, and so ends the process at once. */
function signalled(): Promise<string> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, resolve);
  });
}
