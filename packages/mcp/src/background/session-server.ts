import type { IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { json } from "node:stream/consumers";
import type { CallResult } from "@stagehand-facade/core";
import { thisBuild } from "../common/contract.ts";
import { ignored, logFailure, messageOf } from "../common/log.ts";
import { fs } from "../common/node.ts";
import { failure, success } from "../common/results.ts";
import { compareVersions } from "../common/versions.ts";
import {
  SESSION_PATH,
  VIEW_PATH,
  type Admission,
  type Joining,
} from "../session-folder/joining.ts";
import { readRecord, writeRecord } from "../session-folder/record.ts";
import type { Session } from "./session.ts";

const IDLE_MS = 30 * 60_000;
/** How long a process waits for the command that starts its session, or for its last to leave. */
const GRACE_MS = 10_000;

/** Admits the commands of one session to its service, and decides when its process ends. */
export class SessionServer {
  readonly #folder: string;
  readonly #ended = Promise.withResolvers<void>();
  #session: Session | undefined;
  /** Commands are admitted one at a time, since the first sets the rules for the rest. */
  #admitted: Promise<unknown> = Promise.resolve();
  #ending: Promise<CallResult> | undefined;
  /** For each command that is being served, its leaving. */
  readonly #commands = new Map<Socket, Promise<unknown>>();
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Settles when the process should exit. */
  run(): Promise<void> {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
      process.once(signal, () => void this.#end("was stopped"));
    this.#rest();
    return this.#ended.promise;
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url, method, socket } = request;
    try {
      if (url === SESSION_PATH && method === "PUT") {
        const admission = await this.#join((await json(request)) as Joining, socket);
        // Otherwise this process's exit hangs up, and the command then starts the next.
        if (admission) response.end(JSON.stringify(admission));
        return;
      }
      this.#hold(socket);
      if (url === SESSION_PATH) {
        // At once, so that the command can tell a slow close from a process that is stuck.
        response.flushHeaders();
        const result = await this.#end();
        fs.rmSync(this.#folder, { recursive: true, force: true });
        response.end(JSON.stringify(result));
      } else if (!this.#session) throw new Error("The command has not joined the session.");
      else if (url === VIEW_PATH) response.end(JSON.stringify(success(await this.#session.view())));
      else await this.#session.serve(request, response);
    } catch (error) {
      logFailure("serving a command")(error);
      response.end(JSON.stringify(failure("command_failed", messageOf(error))));
    }
  }

  async #join(joining: Joining, socket: Socket): Promise<Admission | undefined> {
    const [own, theirs] = [thisBuild(), joining.build];
    const order = compareVersions(own.version, theirs.version);
    if (order < 0 || (order === 0 && own.sha256 !== theirs.sha256))
      void this.#end("belonged to another version of stagehand-facade");
    if (this.#ending) return undefined;
    this.#hold(socket);
    try {
      if (order > 0) {
        throw new Error(
          `A newer stagehand-facade (${own.version}) holds this session. Use that one, or another --session.`,
        );
      }
      const admitting = this.#admitted.then(() => this.#admit(joining));
      this.#admitted = admitting.catch(ignored("admitting a command"));
      const session = await admitting;
      const { callId } = joining;
      if (callId) socket.once("close", () => session.abort(callId));
      return session.joined(callId !== undefined);
    } catch (error) {
      if (!this.#session) void this.#end();
      return { refusal: failure("invalid_input", messageOf(error)) };
    }
  }

  /** Starts the session with a command's flags, or checks them against it. */
  async #admit({ name, asked }: Joining): Promise<Session> {
    // Loaded only now, so that a process which lost the race to start ends at once.
    const { Session } = await import("./session.ts");
    await this.#session?.checkSameRules(asked);
    if (this.#ending) throw new Error("The session has just ended. Nothing ran.");
    // Flags with which no browser starts must not bind the command that corrects them.
    const onNeverStarted = (): void => void this.#end();
    return (this.#session ??= await Session.start(this.#folder, name, asked, onNeverStarted));
  }

  /** The session is in use until this command's connection closes. */
  #hold(socket: Socket): void {
    if (this.#commands.has(socket) || socket.destroyed) return;
    clearTimeout(this.#idleTimer);
    const left = new Promise((resolve) => socket.once("close", resolve));
    this.#commands.set(socket, left);
    void left.then(() => (this.#commands.delete(socket), this.#rest()));
  }

  #rest(): void {
    clearTimeout(this.#idleTimer);
    if (this.#commands.size > 0) return;
    const ms = this.#session ? (this.#session.idleMs ?? IDLE_MS) : GRACE_MS;
    this.#idleTimer = setTimeout(() => void this.#end("was closed for being idle"), ms);
  }

  /** `reason` is told to the next command. */
  #end(reason?: string): Promise<CallResult> {
    return (this.#ending ??= this.#closeBrowser(reason).finally(() => {
      setTimeout(this.#ended.resolve, GRACE_MS);
      void Promise.all(this.#commands.values()).then(() => this.#ended.resolve());
    }));
  }

  async #closeBrowser(reason: string | undefined): Promise<CallResult> {
    try {
      await this.#admitted;
      try {
        const record = reason && this.#session && readRecord(this.#folder);
        if (record) writeRecord(this.#folder, { ...record, ended: reason });
      } finally {
        await this.#session?.close();
      }
      return success("Closed.");
    } catch (error) {
      logFailure("closing the browser")(error);
      return failure("cleanup_failed", messageOf(error));
    }
  }
}
