import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { Transform } from "node:stream";
import { onTestFinished } from "vitest";

/** A TCP relay on loopback to a browser's endpoint. With `idleMs`, it drops a client that says nothing for so long. `delayMs` holds up what a client sends. */
export async function startGateway(endpoint: string, idleMs?: number, delayMs = 0) {
  const { webSocketDebuggerUrl }: any = await (await fetch(`${endpoint}/json/version`)).json();
  const url = new URL(webSocketDebuggerUrl);
  const browserPort = Number(url.port);
  const clients = new Map<Socket, Socket>();
  const counts = { accepted: 0, idle: 0 };

  const server = createServer((near) => {
    const far = connect(browserPort, "127.0.0.1");
    counts.accepted += 1;
    clients.set(near, far);
    const timer = idleMs && setTimeout(() => ((counts.idle += 1), near.destroy()), idleMs);
    near.on("data", () => timer && timer.refresh());
    near.on("close", () => (clearTimeout(timer), clients.delete(near), far.destroy()));
    near
      .on("error", () => {})
      .pipe(
        new Transform({ transform: (data, _, done) => void setTimeout(done, delayMs, null, data) }),
      )
      .pipe(far)
      .on("error", () => near.destroy())
      .pipe(near);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  url.port = String((server.address() as AddressInfo).port);

  const drop = () => clients.keys().forEach((near) => near.destroy());
  const stop = () => (server.close(), drop());
  onTestFinished(stop);
  /** Passes nothing more on the open sockets, and does not close them. */
  const forget = () => clients.forEach((far, near) => (near.unpipe(), far.unpipe()));
  return { url: url.href, counts, open: () => clients.size, drop, forget, stop };
}
