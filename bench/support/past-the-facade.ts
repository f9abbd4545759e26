/** Talks to a browser's targets directly, for what the facade must not see or be timed on. */
import { on, once } from "node:events";

interface Target {
  type: string;
  url: string;
  webSocketDebuggerUrl: string;
}

/** Sends commands in turn to a target, and gives the last result. */
export async function ask(
  cdpUrl: string | undefined,
  wanted: (target: Target) => boolean,
  ...commands: [method: string, params?: object][]
): Promise<unknown> {
  const targets = (await (await fetch(`${cdpUrl}/json`)).json()) as Target[];
  const socket = new WebSocket(targets.find(wanted)?.webSocketDebuggerUrl ?? "");
  await once(socket, "open");
  let reply: { id?: number; result?: unknown } = {};
  for (const [method, params] of commands) {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const messages = on(socket, "message", { close: ["close"] });
    for await (const [{ data }] of messages as AsyncIterable<[{ data: string }]>) {
      reply = JSON.parse(data) as typeof reply;
      if (reply.id) break;
    }
  }
  socket.close();
  return reply.result;
}

/** The largest table's first layout is so long that a call would take its tab for stuck. */
export async function untilPainted(cdpUrl: string | undefined, page: string): Promise<void> {
  const expression =
    "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))";
  await ask(cdpUrl, ({ url }) => url === page, [
    "Runtime.evaluate",
    { expression, awaitPromise: true },
  ]);
}
