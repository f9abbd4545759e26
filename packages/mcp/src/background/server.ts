import type { Socket } from "node:net";
import type { CallResult } from "@stagehand-facade/core";
import { compareVersions } from "../common/versions.ts";
import { thisBuild, type Build } from "../common/contract.ts";
import { fs, path } from "../common/node.ts";
import { failure, success } from "../common/results.ts";
import { namesIn } from "../session-folder/place.ts";
import { onMessage, send, type Reply, type Request } from "../session-folder/protocol.ts";
import { readRecord, writeRecord } from "../session-folder/record.ts";
import type { Session } from "./session.ts";
import { connect } from "../session-folder/socket.ts";

const IDLE_MS = 30 * 60_000;
/** How long a process waits for the command that starts its session. */
const UNSTARTED_MS = 10_000;
const RECORD_DAYS = 30;

type WorkRequest = Exclude<Request, { op: "close" }>;

/** Answers the commands of one session, and decides when its process ends. */
export class SessionServer {
  readonly #folder: string;
  readonly #ended = Promise.withResolvers<void>();
  #session: Session | undefined;
  /** Commands are admitted one at a time, since the first sets the rules for the rest. */
  #admitted: Promise<unknown> = Promise.resolve();
  #ending: Promise<CallResult> | undefined;
  /** One for each command that is being served. */
  readonly #serving = new Set<Promise<void>>();
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Settles when the process should exit. */
  async run(): Promise<void> {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
      process.once(signal, () => void this.#end("was stopped"));
    this.#rest();
    await forgetOldSessions(this.#folder).catch(console.error);
    await this.#ended.promise;
  }

  serve(socket: Socket): void {
    const stop = new AbortController();
    // A command that has gone is an abort, which `close` reports.
    socket.on("error", () => {}).on("close", () => stop.abort());
    onMessage<Request | "abort">(socket, (request) => {
      if (request === "abort") return stop.abort();
      const replaced = request.op !== "close" && this.#isOutdatedBy(request.build);
      if (replaced) void this.#end("belonged to another version of stagehand-facade");
      // This process's exit hangs up, and the command then starts the next.
      if (this.#ending && request.op !== "close") return;

      send(socket, "accepted");
      clearTimeout(this.#idleTimer);
      const serving = this.#answer(request, stop.signal).then(async (reply) => {
        send(socket, reply);
        if (!socket.destroyed) await new Promise((done) => socket.end().on("close", done));
        this.#serving.delete(serving);
        this.#rest();
      });
      this.#serving.add(serving);
    });
  }

  #isOutdatedBy(build: Build): boolean {
    const order = compareVersions(thisBuild().version, build.version);
    return order < 0 || (order === 0 && build.sha256 !== thisBuild().sha256);
  }

  async #answer(request: Request, signal: AbortSignal): Promise<Reply> {
    try {
      return request.op === "close"
        ? { result: await this.#close() }
        : await this.#work(request, signal);
    } catch (error) {
      return { result: failure("command_failed", (error as Error).message) };
    }
  }

  async #work(request: WorkRequest, signal: AbortSignal): Promise<Reply> {
    if (compareVersions(thisBuild().version, request.build.version) > 0) {
      const reason = `A newer stagehand-facade (${thisBuild().version}) holds this session. Use that one, or another --session.`;
      return { result: failure("invalid_input", reason) };
    }
    const admitting = this.#admitted.then(() => this.#admit(request));
    this.#admitted = admitting.catch(() => {});
    const session = await admitting.catch((error: Error) => error.message);
    if (typeof session === "string") {
      if (!this.#session) void this.#end();
      return { result: failure("invalid_input", session) };
    }
    const reply = await session.perform(request, signal);
    // Flags with which no browser starts must not bind the command that corrects them.
    if (session.neverStarted) void this.#end();
    return reply;
  }

  /** Starts the session with a command's flags, or checks them against it. */
  async #admit({ name, asked }: WorkRequest): Promise<Session> {
    // Loaded only now, so that a process which lost the race to start ends at once.
    const { Session } = await import("./session.ts");
    await this.#session?.checkSameRules(asked);
    if (this.#ending) throw new Error("The session has just ended. Nothing ran.");
    return (this.#session ??= await Session.start(this.#folder, name, asked));
  }

  #rest(): void {
    clearTimeout(this.#idleTimer);
    if (this.#serving.size > 0) return;
    const ms = this.#session ? (this.#session.idleMs ?? IDLE_MS) : UNSTARTED_MS;
    this.#idleTimer = setTimeout(() => void this.#end("was closed for being idle"), ms);
  }

  async #close(): Promise<CallResult> {
    const result = await this.#end();
    fs.rmSync(this.#folder, { recursive: true, force: true });
    return result;
  }

  /** `reason` is told to the next command. */
  #end(reason?: string): Promise<CallResult> {
    return (this.#ending ??= this.#closeBrowser(reason).finally(() => {
      const replies = setTimeout(this.#ended.resolve, UNSTARTED_MS);
      setImmediate(async () => {
        await Promise.all(this.#serving);
        clearTimeout(replies);
        this.#ended.resolve();
      });
    }));
  }

  async #closeBrowser(reason: string | undefined): Promise<CallResult> {
    try {
      await this.#admitted;
      const record = reason && this.#session && readRecord(this.#folder);
      try {
        if (record) writeRecord(this.#folder, { ...record, ended: reason });
      } finally {
        await this.#session?.close();
      }
      return success("Closed.");
    } catch (error) {
      console.error(error);
      return failure("cleanup_failed", (error as Error).message);
    }
  }
}

/** Sessions that were never closed would otherwise leave their folders for good. */
async function forgetOldSessions(own: string): Promise<void> {
  const home = path.dirname(own);
  for (const folder of namesIn(home).map((name) => path.join(home, name))) {
    const changed = fs.statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - changed < RECORD_DAYS * 86_400_000) continue;
    if (!(await connect(folder))?.destroy()) fs.rmSync(folder, { recursive: true, force: true });
  }
}
