import type { Failure } from "../../protocol/wire.ts";
import { debug } from "./debug.ts";

/** An error whose kind and code reach the host as they are. */
export class CallError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

export function inputError(code: string, message: string): CallError {
  return new CallError({ kind: "input", code, message });
}

/** One operation ran out of time, as with Playwright's error of this name. The call goes on. */
export class TimeoutError extends Error {
  override name = "TimeoutError";
}

/** The browser refused a command. */
export class ProtocolError extends Error {}

/** A command's tab or frame closed or crashed. */
export class TargetGoneError extends Error {}

/** A page has not answered for a long time, and may still act on what it was sent. */
export class PageBusyError extends Error {}

/** The document that a script was meant for has been replaced. */
export class DocumentGoneError extends Error {
  constructor() {
    super("Execution context was destroyed, most likely because of a navigation.");
  }
}

export const TAB_CLOSED = "Target page, context or browser has been closed";
export const TAB_CRASHED = "Page crashed";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For a command whose target may be gone by now, and whose result nobody needs. It is logged. */
export function ignore(error?: unknown): undefined {
  if (error instanceof Error) debug("ignored", () => `${error.name}: ${error.message}`);
  return undefined;
}

export function toFailure(error: unknown): Failure {
  if (error instanceof CallError) return error.failure;
  const name = error instanceof Error ? error.name : "Error";
  return { kind: "execution", code: "execution_failed", name, message: messageOf(error) };
}
