import { Console } from "node:console";
import { ProtocolErrorCode } from "@modelcontextprotocol/server";
import { serveStdio, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { ignored, logFailure } from "../common/log.ts";
import { SOLE_KEY } from "../settings/pool-of-one.ts";
import { serverFor } from "./create-facade-server.ts";
import { limitMessages, MESSAGE_BYTES } from "./message-limit.ts";
import { Roots } from "./roots.ts";
import type { Serving } from "./serving.ts";
import { SoleBrowser } from "./sole-browser.ts";

function limitedTransport(): StdioServerTransport {
  const messages = limitMessages((id) => {
    const message = `The message is over ${MESSAGE_BYTES} bytes, so nothing ran. Send less.`;
    logFailure("reading a message")(message);
    const error = { code: ProtocolErrorCode.InvalidRequest, message };
    transport.send({ jsonrpc: "2.0", id, error }).catch(ignored("refusing a message"));
  });
  const transport = new StdioServerTransport(process.stdin.pipe(messages));
  return transport;
}

export async function overStdio(serving: Serving): Promise<void> {
  const { values, options, handoffs } = serving;
  // Whatever a dependency prints must not land among the protocol's messages.
  globalThis.console = new Console(process.stderr);
  const restart = values["restart-on-loss"] ?? false;
  await using browser = new SoleBrowser({ ...options, showPaths: true }, { restart });
  // Only here is the client on this machine. Over HTTP it must not choose where we write.
  const roots = options.artifactRoot ? undefined : new Roots((folder) => browser.workIn(folder));
  const start = (): void => {
    void handoffs?.announce(browser, SOLE_KEY);
    if (values.warm) void browser.warm();
  };

  const clientLeft = new Promise((resolve) => {
    process.stdin.on("end", resolve).on("close", resolve).on("error", resolve);
    process.stdout.on("error", resolve);
  });
  const connection = serveStdio(
    ({ era }) => {
      const server = serverFor({ facade: browser, key: SOLE_KEY, handoffs }, { roots });
      server.server.oninitialized = () => void Promise.resolve(roots?.ask(server)).then(start);
      // The 2026 revision has no handshake.
      if (era === "modern" && values.warm) start();
      return server;
    },
    { transport: limitedTransport(), onerror: ignored("serving stdio") },
  );
  await Promise.race([clientLeft, serving.stopped]);
  await connection.close();
}
