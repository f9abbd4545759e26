import { inspect } from "node:util";
import { fill, messages } from "../../contract/messages.ts";
import {
  codeOf,
  isFacadeError,
  messageOf,
  StagehandFacadeCleanupError,
  StagehandFacadeExecutionError,
  StagehandFacadeInputError,
} from "../errors.ts";
import { BatchError } from "../transport/worker-client.ts";
import type { Redactor } from "./redact.ts";

const WHOLE = { depth: 8, maxStringLength: null, breakLength: Infinity };

/** A cause is printed wherever our error is logged. One with something to hide becomes a copy. */
function safeCause(cause: unknown, redact: Redactor): unknown {
  const shown = `${messageOf(cause)}\n${inspect(cause, WHOLE)}`;
  if (redact.diagnostic(shown) === shown) return cause;
  const copy = new Error(redact.diagnostic(messageOf(cause)));
  if (!(cause instanceof Error)) return copy;
  return Object.assign(copy, { name: cause.name, stack: redact.diagnostic(cause.stack ?? "") });
}

/** The host's own messages quote input, paths and the SDK, none of which the worker redacted. */
export function explain(error: unknown, redact: Redactor): Error {
  if (!isFacadeError(error)) {
    const message = fill(messages.batch_failed, { reason: redact.diagnostic(messageOf(error)) });
    const cause = safeCause(error instanceof BatchError ? error.cause : error, redact);
    return new StagehandFacadeExecutionError("batch_failed", message, { cause });
  }
  const ours: Error = error;
  if (ours instanceof StagehandFacadeInputError || ours instanceof SyntaxError) {
    ours.message = redact.secrets(ours.message);
    if (ours.stack) ours.stack = redact.secrets(ours.stack);
  }
  return ours;
}

export function cleanupError(cause: unknown, redact: Redactor): Error {
  if (cause instanceof StagehandFacadeCleanupError) return cause;
  if (codeOf(cause) === "storage_state") {
    return new StagehandFacadeCleanupError("storage_state", messageOf(cause));
  }
  const message = fill(messages.cleanup_failed, { reason: redact.diagnostic(messageOf(cause)) });
  return new StagehandFacadeCleanupError("cleanup_failed", message, {
    cause: safeCause(cause, redact),
  });
}
