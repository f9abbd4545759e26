import { Console } from "node:console";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import {
  createFacade,
  createFacadePool,
  type FacadePool,
  type StagehandFacadeTools,
} from "@stagehand-facade/core";
import { createFacadeServer } from "../create-facade-server.ts";
import { isLoopback } from "../http/guard.ts";
import { serveHttp } from "../http/serve-http.ts";
import { variableOf, type Values } from "./flags.ts";
import { keepingLogin, restarting, SOLE_KEY } from "./restarting.ts";
import type { Settings } from "./settings.ts";

/** Serves until the client leaves or a signal arrives, then closes every browser. */
export function serve(values: Values, options: Settings): Promise<void> {
  const logged: Settings = {
    ...options,
    onSessionLost: (loss) => log({ event: "session_lost", ...loss }),
  };
  return values.http ? overHttp(values, logged) : overStdio(values, logged);
}

async function overStdio(values: Values, options: Settings): Promise<void> {
  // Whatever a dependency prints must not land among the protocol's messages.
  globalThis.console = new Console(process.stderr);
  // Codex kills its servers a few milliseconds after asking them to stop, too soon to save a login.
  const saving = keepingLogin(options, () => source);
  await using source: StagehandFacadeTools | FacadePool = values["restart-on-loss"]
    ? restarting(saving)
    : createFacade(saving);
  const clientLeft = new Promise((resolve) => {
    process.stdin.on("end", resolve).on("close", resolve);
    process.stdout.on("error", resolve);
  });
  const server = serveStdio(() => createFacadeServer(source, { key: SOLE_KEY }));
  await Promise.race([clientLeft, signalled()]);
  await server.close();
}

async function overHttp(values: Values, options: Settings): Promise<void> {
  const { host = "127.0.0.1", port = 8787, token, "allowed-hosts": allowedHosts } = values;
  if (!token && !isLoopback(host)) {
    throw new Error(
      `Set ${variableOf("token")} to listen on ${host}, which other machines can reach.`,
    );
  }
  await using pool = createFacadePool({
    ...options,
    // A CDP URL usually names one browser, which two clients must not drive at once by accident.
    max: values["max-browsers"] ?? (options.browser.type === "cdp" ? 1 : undefined),
    waitMs: values["wait-ms"],
    idleMs: values["idle-ms"],
  });
  await using server = await serveHttp(pool, { host, port, token, allowedHosts }).catch(
    (cause: NodeJS.ErrnoException) => {
      if (!cause.syscall) throw cause;
      throw new Error(
        `Cannot listen on ${host} port ${port} (${cause.code}). Choose another --host or --port.`,
      );
    },
  );
  const stopped = signalled();
  log({ event: "listening", url: server.url });
  await stopped;
}

/** A second signal finds no listener, and so ends the process at once. */
function signalled(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, resolve);
  });
}

function log(entry: object): void {
  process.stderr.write(`${JSON.stringify(entry)}\n`);
}
