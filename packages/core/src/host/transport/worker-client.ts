import type { Stagehand } from "@browserbasehq/stagehand";
import bundle from "embedded:bundle";
import { randomUUID } from "node:crypto";
import { Script } from "node:vm";
import { limits } from "../../contract/limits.ts";
import { messages } from "../../contract/messages.ts";
import { frameEnd } from "../../protocol/frames.ts";
import type { FrameIn, FrameOut, Install, Reply, Request } from "../../protocol/wire.ts";
import { ownServers } from "../browser/own-servers.ts";
import { debug, describeError } from "../debug.ts";
import { messageOf } from "../errors.ts";
import { ignore, sleep, untilAborted, within } from "../waits.ts";
import { Liveness } from "./liveness.ts";
import { malformed, parseFrame, parseReply } from "./replies.ts";
import { closeReasonOf, socketOf } from "./stagehand-internals.ts";

/** For batches that wait for nothing but the worker itself. */
export const CONTROL_MS = 30_000;
const PROBE_MS = 10_000;
/** Tries of a batch that may have failed before its callback ran, and of a look at the tabs. */
const TRIES = 3;
/** Time for Stagehand to notice that its active tab has closed. */
const SETTLE_MS = 50;
/** Every file as base64, and a value or picture, with room to spare. */
const REPLY_CHARS = 2 * limits.allFilesBytes;

type Callback = (batch: unknown, input: unknown) => Promise<unknown>;
const callbacks: { install?: Callback; dispatch?: Callback } = {};

/** The SDK wants a function, and sends its source. It is never called in this process. */
function callback(name: keyof typeof callbacks): Callback {
  return (callbacks[name] ??= new Script(bundle.sources[name]).runInThisContext() as Callback);
}

/** A batch failed, and the browser is still there. */
export class BatchError extends Error {
  readonly timedOut: boolean;

  constructor(cause: unknown, timedOut: boolean) {
    super(messageOf(cause), { cause });
    this.timedOut = timedOut;
  }
}

export interface LossTracker {
  /** Aborted once the session is lost. */
  readonly signal: AbortSignal;
  /** Latches loss, and returns the error of its first cause. */
  lose(cause: string): Error;
}

export interface Sending {
  timeoutMs: number;
  /** Once aborted, no more of the request is sent. A reply that is on its way is still read. */
  stop?: AbortSignal;
  /** Once aborted, nobody wants the reply. */
  abandon?: AbortSignal;
}

/** Carries requests to the worker and replies back, and tells a failed batch from a lost browser. */
export class WorkerClient {
  readonly #stagehand: Stagehand;
  readonly #loss: LossTracker;
  readonly #liveness: Liveness | undefined;
  #installed = false;

  /** With `whenIdle`, a worker that dies between requests is noticed then, and not by the next. */
  constructor(stagehand: Stagehand, loss: LossTracker, whenIdle: boolean) {
    this.#stagehand = stagehand;
    this.#loss = loss;
    const socket = socketOf(stagehand);
    this.#liveness =
      socket && new Liveness(socket, { whenIdle, onDead: (error) => this.#onDead(error) });
  }

  /** From now on, a browser that is silent is given up in seconds. */
  hurry(): void {
    this.#liveness?.hurry();
  }

  /** Stops looking after the worker. */
  close(): void {
    this.#liveness?.stop();
  }

  /** Waits for something that needs the worker, and throws once the session is lost. */
  watch<T>(work: Promise<T>): Promise<T> {
    return this.#liveness ? this.#liveness.during(untilAborted(work, this.#loss.signal)) : work;
  }

  #onDead(error: unknown): void {
    const { browser, initialized } = this.#stagehand;
    // Its owner closed it. That is no loss until a request finds it so.
    if (!initialized || browser.closed) return;
    if (!browser.connected) this.#loss.lose(whyClosed(this.#stagehand));
    else
      this.#loss.lose(
        error ? `${messages.lost_worker}: ${messageOf(error)}` : messages.lost_worker,
      );
  }

  async request(request: Request, sending: Sending): Promise<Reply> {
    const head = { runtime: bundle.sha256, id: randomUUID() };
    const settings = "settings" in request && { ...request.settings, ownServers: ownServers() };
    const json = JSON.stringify(settings ? { ...request, settings } : request);
    let frame: FrameIn = { text: "", more: false };
    for (let start = 0; start < json.length;) {
      const end = frameEnd(json, start);
      const piece = {
        ...head,
        offset: start,
        text: json.slice(start, end),
        ...(end < json.length && { more: true }),
      };
      frame = await this.#dispatch(piece, sending);
      if ("missing" in frame && start === 0) {
        // A runtime that is not there has nothing to stop or to let go of.
        if (request.op === "cancel" || request.op === "release") return { kind: "outcome" };
        await this.#install(sending);
        frame = await this.#dispatch(piece, sending);
      }
      if ("missing" in frame) break;
      start = end;
    }

    let reply = "";
    for (;;) {
      if ("missing" in frame) throw malformed("bad frame");
      reply += frame.text;
      if (!frame.more) return parseReply(reply);
      if (frame.text === "" || reply.length > REPLY_CHARS) throw malformed("no end");
      const rest = { ...head, offset: reply.length };
      frame = await this.#dispatch(rest, { timeoutMs: CONTROL_MS, stop: sending.abandon });
    }
  }

  async #install({ stop }: Sending): Promise<void> {
    const { worker, page, sandbox } = bundle.sources;
    const input: Install = { runtime: bundle.sha256, worker, page, sandbox };
    await this.#batch("install", input, { timeoutMs: CONTROL_MS, stop });
  }

  async #dispatch(piece: FrameOut, sending: Sending): Promise<FrameIn> {
    const { result, resent } = await this.#batch("dispatch", piece, sending);
    const frame = parseFrame(result);
    if (!("missing" in frame)) this.#installed = true;
    // The runtime that would know whether the first try ran is gone, so a third could replay it.
    else if (resent && this.#installed) throw this.#loss.lose(messages.lost_worker);
    return frame;
  }

  /**
   * A batch fails before its callback runs if there is no active tab, or if that tab is closing.
   * Sending the same frame again is safe either way, because a frame has its offset, and the worker
   * handles an ID only once.
   */
  async #batch(
    name: keyof typeof callbacks,
    input: FrameOut | Install,
    { timeoutMs, stop }: Sending,
  ): Promise<{ result: unknown; resent: boolean }> {
    let first: unknown;
    for (let tries = 1; ; tries++) {
      this.#loss.signal.throwIfAborted();
      stop?.throwIfAborted();
      const started = performance.now();
      try {
        const result = await this.watch(
          this.#stagehand.experimentalBatch(callback(name), input, {
            timeout: timeoutMs,
          }),
        );
        return { result, resent: tries > 1 };
      } catch (error) {
        first ??= error;
        debug("retry", () => `batch ${name} failed on try ${tries}: ${describeError(error)}`);
        // Two clocks measure this, and timers round down.
        const timedOut = performance.now() - started >= timeoutMs - SETTLE_MS;
        // A pause outlasts any deadline, so where the worker is watched, lateness proves nothing.
        if (timedOut && this.#liveness) this.#loss.signal.throwIfAborted();
        else await this.#recover(error);
        if (timedOut || tries === TRIES) throw new BatchError(first, timedOut);
      }
    }
  }

  /** Leaves Stagehand with an active tab, or latches loss. The error's text decides nothing. */
  async #recover(error: unknown): Promise<void> {
    this.#loss.signal.throwIfAborted();
    // An error from inside the worker arrives as a plain `Error`, so these names are the SDK's own.
    const { name } = Object(error) as Error;
    if (name === "CDPConnectionClosedError" || name === "StagehandBatchTimeoutError") {
      throw this.#loss.lose(describe(error));
    }
    for (let tries = 1; tries <= TRIES; tries++) {
      if (this.#stagehand.browser.connected === false || this.#stagehand.initialized === false) {
        throw this.#loss.lose(whyClosed(this.#stagehand));
      }
      await sleep(SETTLE_MS);
      this.#loss.signal.throwIfAborted();
      try {
        const looking = this.watch(this.#ensureTab());
        return await (this.#liveness ? looking : within(PROBE_MS, looking));
      } catch (failure) {
        // A look at the tabs can itself race with one that is closing.
        ignore(failure);
      }
    }
    throw this.#loss.lose(`${messages.lost_worker}: ${messageOf(error)}`);
  }

  async #ensureTab(): Promise<void> {
    const { context } = this.#stagehand.browser;
    if (await context.activePage()) return;
    debug("recovery", "Stagehand has no active tab, so a blank one is opened");
    await context.setActivePage(await context.newPage("about:blank"));
  }
}

function describe(error: unknown): string {
  const { name, cause } = error as Error;
  const detail = name === "CDPConnectionClosedError" && cause instanceof Error && cause.message;
  return detail ? `${messageOf(error)}: ${detail}` : messageOf(error);
}

function whyClosed(stagehand: Stagehand): string {
  const reason = closeReasonOf(stagehand);
  return reason instanceof Error ? describe(reason) : messages.lost_connection;
}
