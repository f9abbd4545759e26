import type { Browser } from "./model.ts";

const { prototype } = WebSocket;
const send = Reflect.get(prototype, "send");
const COMMAND = /^\{"id":\d+,"method":"[A-Z]\w+\.\w+"/;
/** Stagehand drops the answer to a command that it has not sent. */
const UNKNOWN_ID = 2 ** 31 - 1;

/** Kept here, because they outlast our own connection. */
const known = new Set<WebSocket>();

/**
 * Stagehand's own socket to the browser. It is private, but it is in this same worker, so it is
 * found by wrapping `WebSocket.prototype.send` for as long as our connection lasts.
 */
export class StagehandSocket {
  /** Gives a promise to hold a command back. That may give a script to evaluate first, in the command's session. */
  gate: ((command: string) => Promise<string | undefined> | undefined) | undefined;

  /** Settles once it has sent a command. */
  readonly seen: Promise<void>;

  constructor({ connection }: Browser) {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.seen = promise;
    const waitFor: NonNullable<typeof this.gate> = (command) => this.gate?.(command);
    function wrapped(this: WebSocket, data: Parameters<WebSocket["send"]>[0]): void {
      if (connection.owns(this) || typeof data !== "string") return send.call(this, data);
      if (COMMAND.test(data)) {
        known.add(this);
        resolve();
      }
      const held = waitFor(data);
      if (!held) return send.call(this, data);
      void held.then((expression) => {
        const { sessionId } = JSON.parse(data) as { sessionId?: string };
        const first = {
          id: UNKNOWN_ID,
          method: "Runtime.evaluate",
          params: { expression },
          sessionId,
        };
        if (expression) send.call(this, JSON.stringify(first));
        send.call(this, data);
      });
    }
    prototype.send = wrapped;
    void connection.closed.then(() => {
      if (Reflect.get(prototype, "send") === wrapped) prototype.send = send;
    });
  }

  get open(): WebSocket[] {
    for (const socket of known) if (socket.readyState !== WebSocket.OPEN) known.delete(socket);
    return [...known];
  }

  /** Sends a command. Gives false if the socket has not been seen yet. */
  ping(): boolean {
    for (const socket of this.open)
      send.call(socket, `{"id":${UNKNOWN_ID},"method":"Browser.getVersion"}`);
    return known.size > 0;
  }
}
