import type { ProtocolMapping } from "devtools-protocol/types/protocol-mapping.js";
import { debug } from "./debug.ts";
import { Emitter } from "./emitter.ts";
import { ProtocolError, TAB_CLOSED, TargetGoneError } from "./errors.ts";

type Commands = ProtocolMapping.Commands;
type Events = { [Name in keyof ProtocolMapping.Events]: ProtocolMapping.Events[Name][0] };

const OPEN_MS = 10_000;

interface Message {
  id?: number;
  sessionId?: string;
  method?: keyof Events;
  params?: never;
  result?: never;
  error?: { message: string };
}

interface Pending {
  resolve(result: never): void;
  reject(error: Error): void;
  sentAt: number;
}

/** The browser itself, or one target in it. */
export class CdpSession extends Emitter<Events> {
  readonly #pending = new Map<number, Pending>();
  readonly #write: (method: string, params: unknown) => number;
  readonly id: string;
  closed = false;
  /** How many events it has sent. */
  events = 0;

  constructor(id: string, write: (method: string, params: unknown) => number) {
    super();
    this.id = id;
    this.#write = write;
  }

  send<Method extends keyof Commands>(
    method: Method,
    ...params: Commands[Method]["paramsType"]
  ): Promise<Commands[Method]["returnType"]> {
    return new Promise((resolve, reject) => {
      if (this.closed) throw new TargetGoneError(TAB_CLOSED);
      this.#pending.set(this.#write(method, params[0]), { resolve, reject, sentAt: Date.now() });
    });
  }

  /** Sends a command whose result and failure do not matter. */
  post<Method extends keyof Commands>(
    method: Method,
    ...params: Commands[Method]["paramsType"]
  ): void {
    this.send(method, ...params).catch((error: Error) =>
      debug("ignored", () => `${method}: ${error.message}`),
    );
  }

  /** How long the oldest unanswered command has waited. */
  get waitingMs(): number {
    const [oldest] = this.#pending.values();
    return oldest ? Date.now() - oldest.sentAt : 0;
  }

  receive(message: Message): void {
    if (message.method) {
      this.events += 1;
      return this.emit(message.method, message.params as never);
    }
    const pending = this.#pending.get(message.id ?? 0);
    this.#pending.delete(message.id ?? 0);
    if (message.error) pending?.reject(new ProtocolError(message.error.message));
    else pending?.resolve(message.result as never);
  }

  /** A crashed or detached target never answers what it was sent. */
  failPending(reason: string, Failure: new (message: string) => Error = TargetGoneError): void {
    for (const pending of this.#pending.values()) pending.reject(new Failure(reason));
    this.#pending.clear();
  }
}

/** The worker's own socket to the browser, with flattened sessions. */
export class Connection {
  readonly #socket: WebSocket;
  readonly sessions = new Map<string, CdpSession>();
  readonly root: CdpSession;
  /** Settles with the close code and reason. */
  readonly closed: Promise<string>;
  readonly #onClosed: (reason: string) => void;
  #lastId = 0;
  /** How many messages have come, which shows that the socket is alive. */
  received = 0;

  static async open(url: string): Promise<Connection> {
    // Errors leave the URL out, because it can hold a signing key.
    const refused = new Error(
      "The worker could not reach the browser's debugging endpoint. If the browser knows it by another address than the host does, set the cdpUrl option.",
    );
    if (!URL.canParse(url)) throw refused;
    const socket = new WebSocket(url);
    const timer = setTimeout(() => socket.close(), OPEN_MS);
    await new Promise((resolve, reject) => {
      socket.onopen = resolve;
      socket.onerror = () => reject(refused);
    }).finally(() => clearTimeout(timer));
    return new Connection(socket);
  }

  private constructor(socket: WebSocket) {
    this.#socket = socket;
    this.root = this.session("");
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.received += 1;
      const message = JSON.parse(data) as Message;
      this.sessions.get(message.sessionId ?? "")?.receive(message);
    };
    const { promise, resolve } = Promise.withResolvers<string>();
    this.closed = promise;
    this.#onClosed = resolve;
    socket.onclose = ({ code, reason }) =>
      this.#end(`close code ${code}${reason ? `: ${reason}` : ""}`);
  }

  session(id: string): CdpSession {
    const known = this.sessions.get(id);
    if (known) return known;
    const session = new CdpSession(id, (method, params) => {
      const message = { id: ++this.#lastId, method, params, sessionId: id || undefined };
      this.#socket.send(JSON.stringify(message));
      return message.id;
    });
    session.on("Target.detachedFromTarget", ({ sessionId }) => this.forget(sessionId));
    this.sessions.set(id, session);
    return session;
  }

  forget(id: string): void {
    const session = this.sessions.get(id);
    if (!session) return;
    this.sessions.delete(id);
    session.closed = true;
    session.failPending(TAB_CLOSED);
  }

  owns(socket: WebSocket): boolean {
    return socket === this.#socket;
  }

  /** Does not wait for the other end, which may be gone. */
  close(reason = "closed by the worker"): void {
    this.#socket.close();
    this.#end(reason);
  }

  #end(reason: string): void {
    this.#onClosed(reason);
    for (const id of this.sessions.keys()) this.forget(id);
  }
}
