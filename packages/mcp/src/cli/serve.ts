import { Console } from "node:console";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import {
  createFacade,
  createFacadePool,
  isFacadePool,
  type RunReport,
} from "@stagehand-facade/core";
import { createFacadeServer } from "../create-facade-server.ts";
import { isLoopback } from "../http/guard.ts";
import { serveHttp } from "../http/serve-http.ts";
import { variableOf, type Values } from "./flags.ts";
import { restarting } from "./restarting.ts";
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
  const key = "stdio";
  // Codex kills its servers a few milliseconds after asking them to stop, too soon to save a login.
  const onRunReport = ({ error, closeRequested }: RunReport): void => {
    if (!options.storageState || closeRequested || !worthSaving(error?.code)) return;
    Promise.resolve(isFacadePool(source) ? source.get(key) : source)
      .then((facade) => facade.saveStorageState())
      // Closing saves again, and reports a failure that lasts.
      .catch(() => {});
  };
  await using source = values["restart-on-loss"]
    ? await restarting({ ...options, onRunReport })
    : createFacade({ ...options, onRunReport });
  const clientLeft = new Promise((resolve) => {
    process.stdin.on("end", resolve).on("close", resolve);
    process.stdout.on("error", resolve);
  });
  const server = serveStdio(() => createFacadeServer(source, { key }));
  await Promise.race([clientLeft, signalled()]);
  await server.close();
}

/** Only after code or actions have really run. Saving must never be what starts a browser. */
function worthSaving(errorCode: string | undefined): boolean {
  return errorCode === undefined || errorCode === "execution_failed";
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
