import type { CallOptions } from "../call/results.ts";
import { abortError, inputError } from "../errors.ts";
import {
  ADMISSION_MS,
  BEAT_MS,
  fromWireError,
  REMEMBER_MS,
  SERVICE_HEADER,
  type Ending,
  type Line,
  type Method,
} from "../service/wire.ts";
import { pause, reasonOf, Refusal, retryDelay, type Connection } from "./connection.ts";
import { readLines } from "./read-lines.ts";

/** How long an aborted call's own ending is waited for. The service gives its browser five seconds. */
const ABORT_MS = 8_000;
const SILENCE_MS = 3 * BEAT_MS;
/** Failures that come before there is a connection. */
const NEVER_SENT = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "ENOENT"];

export interface RemoteRequest extends CallOptions {
  key: string;
  method: Method;
  /** As JSON, since they are copied when the call is made and not when it is sent. */
  params: string;
}

/** One call, which is sent as often as it takes to get its reply, and runs once. */
export class RemoteCall {
  /** The only process that may run it, since no other would know if it had run already. */
  service: string;
  readonly #id = crypto.randomUUID();
  readonly #connection: Connection;
  readonly #request: RemoteRequest;
  readonly #onQueued: () => void;
  readonly #givenUp = new AbortController();
  #steps = 0;
  #heardAt = Date.now();
  #failing: { since: number; count: number } | undefined;
  /** Some try may have reached that process. */
  #mayHaveRun = false;

  constructor(
    connection: Connection,
    request: RemoteRequest,
    service: string,
    onQueued: () => void,
  ) {
    this.#connection = connection;
    this.#request = request;
    this.#onQueued = onQueued;
    this.service = service;
  }

  async perform(): Promise<Ending> {
    const { signal, key } = this.#request;
    const { closed } = this.#connection;
    closed.throwIfAborted();
    if (signal?.aborted) throw abortError(signal);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const close = (): void => this.#givenUp.abort(closed.reason);
    // A broken connection must not stop a call, so an abort is a request of its own.
    const abort = (): void => {
      timer = setTimeout(() => this.#givenUp.abort(abortError(signal)), ABORT_MS);
      const sending = { method: "DELETE", key, retryMs: ABORT_MS };
      this.#connection
        .repeat(`calls/${this.#id}`, sending, () => {})
        .catch(() => {
          this.#givenUp.abort(abortError(signal));
        });
    };
    signal?.addEventListener("abort", abort);
    closed.addEventListener("abort", close);
    try {
      for (;;) {
        const ending = await this.#try().catch((error: unknown) => this.#recover(error));
        if (ending) return ending;
      }
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      closed.removeEventListener("abort", close);
    }
  }

  async #try(): Promise<Ending> {
    const { key, method, params, onStep } = this.#request;
    const head = JSON.stringify({ id: this.#id, method, steps: onStep && this.#steps });
    const silent = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const expect = (ms: number): void => {
      clearTimeout(timer);
      timer = setTimeout(() => silent.abort(new Error("it fell silent")), ms);
    };
    try {
      expect(ADMISSION_MS + BEAT_MS);
      const response = await this.#connection.send("calls", {
        method: "POST",
        key,
        headers: { "content-type": "application/json", [SERVICE_HEADER]: this.service },
        body: `${head.slice(0, -1)},"params":${params}}`,
        signal: AbortSignal.any([silent.signal, this.#givenUp.signal]),
      });
      this.#mayHaveRun = true;
      this.#onQueued();
      let ending: Ending | undefined;
      // To the end of the stream, so that its connection can be used again.
      for await (const line of readLines<Line>(response, () => expect(SILENCE_MS))) {
        this.#heardAt = Date.now();
        this.#failing &&= { since: this.#heardAt, count: this.#failing.count };
        if (line.type === "end") ending = line;
        if (line.type !== "step") continue;
        this.#steps += 1;
        void Promise.allSettled([(async () => onStep?.(line.step))()]);
      }
      if (ending) return ending;
      throw new Error("the reply broke off");
    } finally {
      clearTimeout(timer);
    }
  }

  /** Returns if the call may be sent again. */
  async #recover(error: unknown): Promise<void> {
    const { signal } = this.#request;
    this.#givenUp.signal.throwIfAborted();
    const refusal = error instanceof Refusal ? error : undefined;
    const code = refusal?.error.code;
    const lost = (reason: string): Error =>
      Object.assign(inputError("reply_lost", { reason }), { cause: error });
    // Only the call's own process can say that it has not run.
    const answered = refusal?.headers.get(SERVICE_HEADER);
    if (refusal && this.#mayHaveRun && answered !== this.service)
      throw lost(answered ? "its service has stopped" : refusal.message);
    if (refusal && code !== "other_service" && code !== "service_draining")
      throw fromWireError(refusal.error, signal);
    this.#mayHaveRun ||= !refusal && !NEVER_SENT.includes(reasonOf(error));
    if (!this.#mayHaveRun && signal?.aborted) throw abortError(signal);
    if (answered) this.service = answered;

    const now = Date.now();
    const failing = (this.#failing ??= { since: now, count: 0 });
    const spent = failing.count > 0 && now - failing.since >= this.#connection.retryMs;
    if (spent && !this.#mayHaveRun)
      throw refusal
        ? fromWireError(refusal.error)
        : inputError("service_unreachable", { reason: reasonOf(error) });
    if (spent || this.#isTooLate()) throw lost(reasonOf(error));
    await pause(retryDelay(failing.count++), this.#givenUp.signal);
    if (this.#isTooLate()) throw lost(reasonOf(error));
  }

  /** A process that was frozen may wake when the service has forgotten the ID, and would run it again. */
  #isTooLate(): boolean {
    return Date.now() - this.#heardAt > REMEMBER_MS / 2;
  }
}
