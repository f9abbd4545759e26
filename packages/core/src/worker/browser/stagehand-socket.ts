import type { Browser } from "./browser.ts";

const { prototype } = WebSocket;
const send = Reflect.get(prototype, "send");
const COMMAND = /^\{"id":\d+,"method":"[A-Z]\w+\.\w+"/;

/** Kept here, because they outlast our own connection. */
const known = new Set<WebSocket>();

/**
 * Stagehand's own socket to the browser. It is private, but it is in this same worker, so it is
 * found by wrapping `WebSocket.prototype.send` for as long as our connection lasts.
 */
export class StagehandSocket {
  /** Gives a promise to hold a command back until it settles. */
  gate: ((command: string) => Promise<unknown> | undefined) | undefined;

  constructor({ connection }: Browser) {
    const waitFor = (command: string): Promise<unknown> | undefined => this.gate?.(command);
    function wrapped(this: WebSocket, data: Parameters<WebSocket["send"]>[0]): void {
      if (connection.owns(this) || typeof data !== "string") return send.call(this, data);
      if (COMMAND.test(data)) known.add(this);
      const held = waitFor(data);
      if (held) void held.then(() => send.call(this, data));
      else send.call(this, data);
    }
    prototype.send = wrapped;
    void connection.closed.then(() => {
      if (Reflect.get(prototype, "send") === wrapped) prototype.send = send;
    });
  }

  /** Sends a command whose answer Stagehand drops. Gives false if the socket has not been seen yet. */
  ping(): boolean {
    for (const socket of known) {
      if (socket.readyState !== WebSocket.OPEN) known.delete(socket);
      else send.call(socket, `{"id":${2 ** 31 - 1},"method":"Browser.getVersion"}`);
    }
    return known.size > 0;
  }
}
