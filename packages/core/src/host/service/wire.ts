/** What crosses between a service and its client. docs/service.md describes the routes. */
import type { ErrorCode } from "../../contract/error-codes.ts";
import type { Step } from "../../protocol/steps.ts";
import type { ToolDefinition } from "../../contract/tools.ts";
import type { RemoteSession, SessionLoss, Waiting } from "../call/results.ts";
import {
  AbortError,
  bothFailed,
  FacadeError,
  StagehandFacadeCleanupError,
  StagehandFacadeExecutionError,
  StagehandFacadeInputError,
  StagehandFacadeSessionLostError,
  StagehandFacadeTimeoutError,
  syntaxError,
} from "../errors.ts";

/** The pool's key, percent-encoded. A load balancer hashes on it. */
export const KEY_HEADER = "facade-key";
/** On a reply, the process that sent it. On a call, the only process that may run it. */
export const SERVICE_HEADER = "facade-service";

/** A stream that says nothing for much longer than this is dead. */
export const BEAT_MS = 10_000;
/** How long a reply's status may wait for a place in the pool. nginx waits a minute by default. */
export const ADMISSION_MS = 40_000;
/** How long a call's ID is remembered after its end. A client never asks again that late. */
export const REMEMBER_MS = 10 * 60_000;

/** The methods that take a place in the pool and a turn in the key's queue. */
export const QUEUED_METHODS = [
  "call",
  "run",
  "runActions",
  "routine",
  "replay",
  "snapshot",
  "screenshot",
  "saveStorageState",
  "diagnose",
  "open",
  "warm",
] as const;

export type Method =
  | (typeof QUEUED_METHODS)[number]
  | "resume"
  | "cancel"
  | "claim"
  | "release"
  | "sendInput"
  | "act";

export function isQueued(method: Method): boolean {
  return (QUEUED_METHODS as readonly Method[]).includes(method);
}

export interface CallBody {
  /** Unique to one call. The same ID again asks for the reply, and runs nothing. */
  id: string;
  method: Method;
  params?: Record<string, unknown> | undefined;
  /** Asks for the call's steps, of which the client has this many. */
  steps?: number | undefined;
}

export interface Advertised {
  tools: ToolDefinition[];
  instructions: string;
}

/** What a client must be able to say about a key without asking. */
export interface KeyState {
  session?: RemoteSession | undefined;
  sessionLoss?: SessionLoss | undefined;
  /** Only where it is not the pool's. */
  advertised?: Advertised | undefined;
}

export type Ending = { type: "end"; value?: unknown; error?: WireError; state?: KeyState };

/** One line of a call's reply. */
export type Line = { type: "beat" } | { type: "step"; step: Step } | Ending;

const CLASSES = {
  input: StagehandFacadeInputError,
  execution: StagehandFacadeExecutionError,
  timeout: StagehandFacadeTimeoutError,
  cleanup: StagehandFacadeCleanupError,
  aborted: AbortError,
};

export interface WireError {
  kind?: keyof typeof CLASSES | "syntax" | undefined;
  name: string;
  code: ErrorCode;
  message: string;
  /** Only that of run code. The service's own would show its paths. */
  stack?: string | undefined;
  completed?: number | undefined;
  expected?: string | undefined;
  found?: string | undefined;
  waiting?: Waiting | undefined;
  loss?: SessionLoss | undefined;
  /** A run failed, and so did the closing that it had asked for. */
  errors?: WireError[] | undefined;
}

export function toWireError(error: FacadeError): WireError {
  const { name, code, message, stack, completed, expected, found, waiting } = error;
  const kinds = Object.keys(CLASSES) as (keyof typeof CLASSES)[];
  const kind = kinds.find((each) => error instanceof CLASSES[each]);
  return {
    kind: (error as Error) instanceof SyntaxError ? "syntax" : kind,
    name,
    code,
    message,
    stack: code === "execution_failed" ? stack : undefined,
    completed,
    expected,
    found,
    waiting,
    loss: error instanceof StagehandFacadeSessionLostError ? error.loss : undefined,
    errors:
      error instanceof AggregateError
        ? (error.errors as FacadeError[]).map(toWireError)
        : undefined,
  };
}

export function fromWireError(wire: WireError, signal?: AbortSignal): Error {
  const { kind, name, code, message, stack, completed, expected, found, waiting, loss } = wire;
  const [run, closing] = wire.errors?.map((each) => fromWireError(each, signal)) ?? [];
  if (run) return bothFailed(run, closing);
  if (loss) return new StagehandFacadeSessionLostError(loss);
  if (kind === "syntax") return syntaxError(code, message);
  const cause: unknown = kind === "aborted" ? signal?.reason : undefined;
  const error = new (kind ? CLASSES[kind] : FacadeError)(code, message, {
    completed,
    expected,
    found,
    waiting,
    cause,
  });
  return Object.assign(error, { name }, stack && { stack });
}
