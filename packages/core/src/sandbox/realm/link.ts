/** The thread's one line to the worker. */
import type { FromSandbox, Method, Params, Result } from "../../protocol/commands/index.ts";
import type { ErrorData, RunEvents, RunStart, ToSandbox } from "../../protocol/run-messages.ts";

export class TimeoutError extends Error {
  override name = "TimeoutError";
}

// The build shortens the names of classes.
Object.defineProperty(TimeoutError, "name", { value: "TimeoutError" });

export interface Limits {
  /** 0, or none, leaves only the run's deadline. */
  timeout?: number;
  signal?: AbortSignal;
}

// The code may replace these, and must not thereby break its own result.
const postText = globalThis.postMessage.bind(globalThis);
const { parse, stringify } = JSON;

const replies = new Map<number, (reply: { result?: unknown; error?: ErrorData }) => void>();
const listeners = new Map<string, ((payload: never) => void)[]>();
const subscribers = new Map<string, number>();
let lastId = 0;

/** The command that each of our errors came from. */
export const failedCommands = new WeakMap<object, number>();

export function post(message: FromSandbox): void {
  postText(stringify(message));
}

/** An error for the method `api`, with the stack of `site`, which was made where the code called it. */
export function apiError(
  api: string,
  { name, message, cause }: ErrorData & { cause?: unknown },
  site: Error,
): Error {
  const error = new (name === "TimeoutError" ? TimeoutError : Error)(`${api}: ${message}`);
  if (name === "AbortError") Object.assign(error, { name, cause });
  error.stack = `${error.name}: ${error.message}\n${site.stack?.replace(/^.*\n?/, "")}`;
  return error;
}

export function abortedData(signal: AbortSignal, message?: string): ErrorData & { cause: unknown } {
  const cause: unknown = signal.reason;
  message ??= cause instanceof Error ? cause.message : String(cause);
  return { name: "AbortError", message, cause };
}

/** Has the worker carry out a command. `api` is the method that the code called, for errors. */
export function send<M extends Method>(
  api: string,
  method: M,
  params: Params<M>,
  limits: Limits = {},
): Promise<Result<M>> {
  const site = new Error();
  const { timeout = 0, signal } = limits;
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw apiError(api, abortedData(signal), site);
    if (!Number.isFinite(timeout))
      throw new Error(`${api}: timeout: expected a number, got ${String(timeout)}`);
    const id = ++lastId;
    const cancel = (): void => post({ type: "cancel", id });
    post({ type: "command", id, api, method, params, timeout: Math.max(0, timeout) });
    signal?.addEventListener("abort", cancel);
    replies.set(id, ({ result, error }) => {
      signal?.removeEventListener("abort", cancel);
      if (!error) return resolve(result as Result<M>);
      const failure = apiError(api, signal?.aborted ? abortedData(signal) : error, site);
      failedCommands.set(failure, id);
      reject(failure);
    });
  });
}

export function onEvent<Name extends keyof RunEvents>(
  name: Name,
  listener: (payload: RunEvents[Name]) => void,
): void {
  listeners.set(name, [...(listeners.get(name) ?? []), listener]);
}

/** Counts who wants a topic's events. The worker sends them only while somebody does. */
export function subscribe(topic: string, change: 1 | -1): void {
  const count = (subscribers.get(topic) ?? 0) + change;
  subscribers.set(topic, count);
  if (count === (change > 0 ? 1 : 0)) void send("on", "subscribe", { topic, on: count > 0 });
}

export function listen(start: (message: RunStart) => void): void {
  globalThis.addEventListener("message", ({ data }: MessageEvent<string>) => {
    const message = parse(data) as ToSandbox;
    if (message.type === "start") return start(message);
    if (message.type === "event") {
      for (const listener of listeners.get(message.name) ?? []) listener(message.payload as never);
      return;
    }
    replies.get(message.id)?.(message);
    replies.delete(message.id);
  });
}
