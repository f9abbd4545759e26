import { Console } from "node:console";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createFacadePool, type FacadePool } from "@stagehand-facade/core";
import { serverFor } from "./create-facade-server.ts";
import { Roots } from "./roots.ts";
import { SoleBrowser } from "../settings/sole-browser.ts";
import { variableOf, type Values } from "../settings/flags.ts";
import { log } from "../common/log.ts";
import { announceView, askClient, onHandoff } from "./person.ts";
import { readFlags, type Environment } from "../settings/read-flags.ts";
import { settingsOf, type Settings } from "../settings/settings.ts";

/** The SDK's clients give up after 60 s, and a call may have to start the browser first. */
const DEADLINE_MS = 50_000;
/** Claude Desktop refuses a result over 1 MB. */
const IMAGE_BYTES = 900_000;

/** Serves until the client leaves or a signal arrives, then closes every browser. */
export async function serve(args: string[], env: Environment): Promise<void> {
  const given = readFlags(args, env);
  const { values } = given;
  const options = await settingsOf(given, env, askClient);
  const { runMs = DEADLINE_MS, captureMs = DEADLINE_MS } = options.timeouts ?? {};
  const settings: Settings = {
    ...options,
    timeouts: { ...options.timeouts, runMs, captureMs },
    maxImageBase64Bytes: options.maxImageBase64Bytes ?? IMAGE_BYTES,
    onHandoff: values["live-view"] ? onHandoff : undefined,
    onSessionLost: (loss) => log({ event: "session_lost", ...loss }),
  };
  await (values.http ? overHttp(values, settings) : overStdio(values, settings));
}

async function overStdio(values: Values, options: Settings): Promise<void> {
  // Whatever a dependency prints must not land among the protocol's messages.
  globalThis.console = new Console(process.stderr);
  await using browser = new SoleBrowser(options, {
    restart: values["restart-on-loss"] ?? false,
    prepare: values["live-view"] ? announceView : undefined,
  });
  // Only here is the client on this machine. Over HTTP it must not choose which files we open.
  const roots = options.artifactRoot ? undefined : new Roots((folder) => browser.workIn(folder));
  const start = (): void =>
    void browser
      .facade()
      .then((facade) => (values.warm ? facade.warm() : undefined))
      // The first call meets the same fault, and reports it.
      .catch(() => {});

  const clientLeft = new Promise((resolve) => {
    process.stdin.on("end", resolve).on("close", resolve);
    process.stdout.on("error", resolve);
  });
  const connection = serveStdio(({ era }) => {
    const server = serverFor(browser, { roots });
    server.server.oninitialized = () => void Promise.resolve(roots?.ask(server)).then(start);
    // The 2026 revision has no handshake.
    if (era === "modern" && values.warm) start();
    return server;
  });
  await Promise.race([clientLeft, signalled()]);
  await connection.close();
}

async function overHttp(values: Values, options: Settings): Promise<void> {
  const { host = "127.0.0.1", port = 8787, token, "allowed-hosts": allowedHosts } = values;
  // A server over stdio starts sooner without these.
  const { isLoopback } = await import("./http/guard.ts");
  const { serveHttp } = await import("./http/serve-http.ts");
  if (!token && !isLoopback(host)) {
    throw new Error(
      `Set ${variableOf("token")} to listen on ${host}, which other machines can reach.`,
    );
  }
  const { browser } = options;
  // These usually name one browser, which two clients must not drive at once by accident.
  const isOne = browser.type === "cdp" || (browser.type === "browserbase" && browser.sessionId);
  const showView = (key: string): object => {
    // The key's facade is made once this has returned. Its first call reports any fault.
    setImmediate(() =>
      pool
        .get(key)
        .then((facade) => announceView(facade, key))
        .catch(() => {}),
    );
    return {};
  };
  await using pool: FacadePool = createFacadePool({
    ...options,
    max: values["max-browsers"] ?? (isOne ? 1 : undefined),
    spare: values.warm ? 1 : undefined,
    optionsFor: values["live-view"] ? showView : undefined,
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
