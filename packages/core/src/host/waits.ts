import { debug, describeError } from "./debug.ts";

/** Settles like `work`, or throws the signal's reason first. `work` itself carries on. */
export async function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  const aborted = Promise.withResolvers<never>();
  const stop = (): void => aborted.reject(signal.reason);
  if (signal.aborted) stop();
  signal.addEventListener("abort", stop);
  try {
    return await Promise.race([aborted.promise, work]);
  } finally {
    signal.removeEventListener("abort", stop);
  }
}

/** Settles like `work`, or throws after `ms`. */
export async function within<T>(ms: number, work: Promise<T>): Promise<T> {
  const late = Promise.withResolvers<never>();
  const timer = setTimeout(() => late.reject(new Error(`no answer in ${ms} ms`)), ms);
  try {
    return await Promise.race([work, late.promise]);
  } finally {
    clearTimeout(timer);
  }
}

/** Calls `listener` when the signal aborts, or has. Returns a function that stops listening. */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (signal?.aborted) listener();
  signal?.addEventListener("abort", listener);
  return () => signal?.removeEventListener("abort", listener);
}

/** For a failure that changes nothing for the caller. It goes to the debug log. */
export function ignore(error?: unknown): void {
  if (error instanceof Error) debug("ignored", () => describeError(error));
}

/** For a loss that no caller is waiting to hear of. */
export function warn(message: string): void {
  process.emitWarning(message, "StagehandFacadeWarning");
}

/** Tells an observer. One that throws, rejects or hangs changes nothing. */
export function notify<T>(observer: ((value: T) => unknown) | undefined, value: T): void {
  if (observer) void (async () => await observer(value))().catch(ignore);
}

/** Ends early, without an error, if the signal aborts. */
export async function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  const timer = setTimeout(resolve, ms);
  const stopListening = onAbort(signal, () => resolve());
  await promise;
  clearTimeout(timer);
  stopListening();
}
