import { fill, messages } from "../../contract/messages.ts";
import type { CallOptions } from "../call/results.ts";
import { abortError, StagehandFacadeInputError } from "../errors.ts";
import { fromWireError, isQueued, type KeyState, type Method } from "../service/wire.ts";
import type { Connection } from "./connection.ts";
import { RemoteCall } from "./remote-call.ts";

function toJson(params: object): string {
  try {
    return JSON.stringify(params);
  } catch {
    throw new StagehandFacadeInputError("invalid_input", "The input is not JSON. Nothing ran.");
  }
}

/** Settles like `turn`, unless the signal aborts first. */
function unlessAborted(turn: Promise<unknown>, signal: AbortSignal | undefined): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(abortError(signal));
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    void turn.then(resolve).finally(() => signal?.removeEventListener("abort", abort));
  });
}

/** What a client knows of one key, and the order of its calls. */
export class RemoteKey {
  readonly key: string;
  state: KeyState = {};
  /** For the model, before its next result. */
  notice: string | undefined;
  readonly #connection: Connection;
  #service: string;
  #served = false;
  /** Requests can overtake each other, so each is sent only when the service has the one before. */
  readonly #turns = { calls: Promise.resolve(), input: Promise.resolve() };

  constructor(connection: Connection, key: string, service: string) {
    this.#connection = connection;
    this.key = key;
    this.#service = service;
  }

  async call<Value>(method: Method, given: object = {}, options?: CallOptions): Promise<Value> {
    const { signal, onStep } = options ?? {};
    const request = { key: this.key, method, params: toJson(given), signal, onStep };
    const isInput = method === "act" || method === "sendInput";
    const lane = isInput ? "input" : isQueued(method) && "calls";
    let pass = (): void => {};
    const passed = new Promise<void>((resolve) => (pass = resolve));
    const turn = lane ? this.#turns[lane] : Promise.resolve();
    if (lane) this.#turns[lane] = turn.then(() => passed);
    try {
      await unlessAborted(turn, signal);
      const call = new RemoteCall(this.#connection, request, this.#service, pass);
      const { value, error, state } = await call.perform();
      this.#note(method, call.service);
      this.state = state ?? this.state;
      if (error) throw fromWireError(error, signal);
      return value as Value;
    } finally {
      pass();
    }
  }

  #note(method: Method, service: string): void {
    if (method === "claim") return;
    if (this.#served && service !== this.#service)
      this.notice = fill(messages.browser_replaced, { reason: "ended with its service" });
    this.#service = service;
    this.#served = method !== "release";
  }
}
