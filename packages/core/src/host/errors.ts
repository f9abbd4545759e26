import type { ErrorCode } from "../contract/error-codes.ts";
import { fill, messages } from "../contract/messages.ts";
import type { Failure } from "../protocol/wire.ts";
import type { SessionLoss, Waiting } from "./call/results.ts";

export interface ErrorDetails {
  cause?: unknown;
  completed?: number | undefined;
  waiting?: Waiting | undefined;
  expected?: string | undefined;
  found?: string | undefined;
}

const BRAND = Symbol.for("stagehand-facade.error");

function brand<T extends object>(target: T): T {
  return Object.defineProperty(target, BRAND, { value: true });
}

/** What a facade throws. Test with `isFacadeError`, which also knows errors of other classes. */
export class FacadeError extends Error {
  /** Stable, and listed in docs/errors.md. It survives JSON and duplicate installs. */
  readonly code: ErrorCode;
  /** How many actions of a list, or steps of a routine, completed. The next one failed. */
  declare readonly completed?: number;
  /** With the code `waiting`: what to `resume`. */
  declare readonly waiting?: Waiting;
  /** With the code `replay_diverged`: what the routine expected, and what the page had, in words. */
  declare readonly expected?: string;
  declare readonly found?: string;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    const { cause, completed, waiting, expected, found } = details;
    super(message, cause === undefined ? {} : { cause });
    this.code = code;
    brand(this);
    if (completed !== undefined) this.completed = completed;
    if (waiting) this.waiting = waiting;
    if (expected !== undefined) Object.assign(this, { expected, found });
  }
}

/**
 * Whether a facade threw this, and with `code`, whether for that reason. Unlike `instanceof`, it
 * holds for a facade's `SyntaxError` and `AggregateError`, and for another copy of this package.
 *
 * @example
 * if (isFacadeError(error, "stale_id")) await facade.snapshot();
 */
export function isFacadeError(error: unknown, code?: ErrorCode): error is FacadeError {
  if (typeof error !== "object" || error === null || !(BRAND in error)) return false;
  return code === undefined || ("code" in error && error.code === code);
}

/** The input, an option, a path or a reply broke the contract, or the facade is closed. */
export class StagehandFacadeInputError extends FacadeError {
  override name = "StagehandFacadeInputError";
}

/** The code or an action threw. `name` and `stack` are those of what it threw. */
export class StagehandFacadeExecutionError extends FacadeError {
  override name = "StagehandFacadeExecutionError";
}

/** A run or a capture missed its deadline. The next call can work. */
export class StagehandFacadeTimeoutError extends FacadeError {
  override name = "StagehandFacadeTimeoutError";
}

/** The browser is gone, and no further call can work. */
export class StagehandFacadeSessionLostError extends FacadeError {
  override name = "StagehandFacadeSessionLostError";
  readonly loss: SessionLoss;

  constructor(loss: SessionLoss) {
    super("session_lost", fill(messages.session_lost, { cause: loss.cause }));
    this.loss = loss;
  }
}

/** Closing failed. `cause` says why. */
export class StagehandFacadeCleanupError extends FacadeError {
  override name = "StagehandFacadeCleanupError";
}

/** Shaped like Node's own: the signal's reason is the `cause`. */
export class AbortError extends FacadeError {
  override name = "AbortError";
}

export function abortError(signal: AbortSignal | undefined): AbortError {
  return new AbortError("aborted", messages.aborted, { cause: signal?.reason });
}

export function inputError(
  code: keyof typeof messages & ErrorCode,
  values: Record<string, string | number> = {},
): StagehandFacadeInputError {
  return new StagehandFacadeInputError(code, fill(messages[code], values));
}

export function syntaxError(code: ErrorCode, message: string): SyntaxError {
  return brand(Object.assign(new SyntaxError(message), { code }));
}

/** A run failed, and so did the closing that it had asked for. */
export function bothFailed(run: Error, closing: unknown): AggregateError {
  const error = new AggregateError([run, closing], `${run.message}\n${messageOf(closing)}`);
  return brand(Object.assign(error, { code: "cleanup_failed" }));
}

/** For mistakes in set-up, where our own frames would only bury the message. */
export function withoutStack<E extends Error>(error: E): E {
  error.stack = `${error.name}: ${error.message}`;
  return error;
}

/** The error for a failure that the worker reported. */
export function errorOf(failure: Failure, signal: AbortSignal | undefined): Error {
  const { kind, message, name, stack, completed, expected, found } = failure;
  const code = failure.code as ErrorCode;
  if (kind === "syntax") return syntaxError(code, message);
  if (kind === "input") return new StagehandFacadeInputError(code, message, { completed });
  if (kind === "timeout") return new StagehandFacadeTimeoutError(code, message, { completed });
  if (kind === "aborted") {
    return new AbortError(code, message, { completed, cause: signal?.reason });
  }
  const error = new StagehandFacadeExecutionError(code, message, { completed, expected, found });
  if (name) error.name = name;
  if (stack) error.stack = stack;
  return error;
}

export function codeOf(error: unknown): ErrorCode | "internal" {
  return isFacadeError(error) ? error.code : "internal";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A system error's name, such as `ENOENT`. Unlike its message, it holds no path of the host. */
export function errnoOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? messageOf(error);
}
