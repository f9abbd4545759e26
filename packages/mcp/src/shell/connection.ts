/** HTTP to a session's process. Not core's client, since loading `fetch` would double a command's time. */
import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { connect } from "../session-folder/socket.ts";

const http = process.getBuiltinModule("node:http");

export interface Sending {
  body?: object;
  headers?: Record<string, string>;
  /** How long the reply may take to begin. */
  waitMs?: number;
}

/** The process accepts connections but does not answer. */
export class StuckError extends Error {}

/** One connection, for as many requests as a command makes. The session is in use while it is open. */
export class Connection implements Disposable {
  readonly #socket: Socket;
  readonly #agent = new http.Agent({ keepAlive: true, maxSockets: 1 });

  /** Gives `undefined` if no process listens. */
  static async to(folder: string): Promise<Connection | undefined> {
    const socket = await connect(folder);
    return socket && new Connection(socket);
  }

  private constructor(socket: Socket) {
    this.#socket = socket;
    this.#agent.createConnection = () => socket;
  }

  /** Gives the last line of JSON in the reply. Rejects if the process hangs up first. */
  async send<Reply>(method: string, path: string, sending: Sending = {}): Promise<Reply> {
    const { body, headers, waitMs } = sending;
    if (this.#socket.destroyed) throw new Error("The session's process has hung up.");
    const request = http.request({ agent: this.#agent, method, path, headers });
    const timer = waitMs ? setTimeout(() => request.destroy(new StuckError()), waitMs) : undefined;
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request.on("response", resolve).on("error", reject).end(JSON.stringify(body));
    }).finally(() => clearTimeout(timer));
    let text = "";
    for await (const chunk of response.setEncoding("utf8")) text += chunk as string;
    return JSON.parse(text.trimEnd().split("\n").at(-1) || "null") as Reply;
  }

  [Symbol.dispose](): void {
    this.#socket.destroy();
  }
}
