import { randomUUID } from "node:crypto";
import {
  createFacadePool,
  facadeHandler,
  isFacadeError,
  type FacadeHandler,
  type FacadePool,
} from "@stagehand-facade/core";
import { log } from "../common/log.ts";
import { variableOf } from "../settings/flags.ts";
import { isLoopback } from "./http/guard.ts";
import { listen } from "./http/serve-http.ts";
import type { Serving } from "./serving.ts";

/** Beyond a call's own deadline, for one that was queued or is starting its browser. */
const DRAIN_SLACK_MS = 10_000;

/** MCP may do without a good token, but the service may not. It then answers only for its health. */
function serviceOver(pool: FacadePool, token = ""): { service: FacadeHandler; off?: string } {
  try {
    return { service: facadeHandler(pool, { token }) };
  } catch (error) {
    if (!isFacadeError(error, "invalid_option")) throw error;
    const off = `off, until ${variableOf("token")} has at least 16 characters and no space`;
    return { service: facadeHandler(pool, { token: randomUUID() }), off };
  }
}

export async function overHttp(serving: Serving): Promise<void> {
  const { values, options, handoffs } = serving;
  const { host = "127.0.0.1", port = 8787, token, "allowed-hosts": allowedHosts } = values;
  if (!token && !isLoopback(host)) {
    throw new Error(
      `Set ${variableOf("token")} to listen on ${host}, which other machines can reach.`,
    );
  }
  const { browser } = options;
  // These usually name one browser, which two clients must not drive at once by accident.
  const isOne = browser.type === "cdp" || (browser.type === "browserbase" && browser.sessionId);
  // With no token, the clients are one person's, who has named the browser for all of them.
  const isShared = isOne && !token;
  await using pool = createFacadePool({
    ...options,
    optionsFor: isShared ? () => ({ browser }) : undefined,
    // Only without a token is every client an MCP client on this machine, to which a path is of use.
    showPaths: !token,
    max: values["max-browsers"] ?? (isOne ? 1 : undefined),
    spare: values.warm && !isShared ? 1 : undefined,
    waitMs: values["wait-ms"],
    idleMs: values["idle-ms"],
  });
  const { service, off } = serviceOver(pool, token);
  const server = await listen(
    pool,
    { host, port, token, allowedHosts },
    { service, handoffs },
  ).catch((cause: NodeJS.ErrnoException) => {
    if (!cause.syscall) throw cause;
    throw new Error(
      `Cannot listen on ${host} port ${port} (${cause.code}). Choose another --host or --port.`,
    );
  });
  log({ event: "listening", url: server.url, service: off ?? new URL(server.url).origin });
  try {
    // Whoever presses Ctrl-C does not want to wait.
    if ((await serving.stopped) !== "SIGTERM") return;
    const { runMs = 0, captureMs = 0 } = options.timeouts ?? {};
    await server.drain(Math.max(runMs, captureMs) + DRAIN_SLACK_MS);
  } finally {
    await server.close();
  }
}
