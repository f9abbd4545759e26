import type { ErrorCode } from "../../contract/error-codes.ts";
import type { RoutineInputs } from "../../protocol/routine-format.ts";
import type { Step } from "../../protocol/steps.ts";
import type { ToolDefinition } from "../../contract/tools.ts";
import type { Content } from "../../protocol/wire.ts";

export interface AbortOptions {
  /** Stops the call. A call that is still queued is never sent. */
  signal?: AbortSignal | undefined;
}

export interface CallOptions extends AbortOptions {
  /** Told of each step as it begins, after any approval. It cannot hold up or fail the call. */
  onStep?: ((step: Step) => unknown) | undefined;
}

/** What `run` needs of a [Standard Schema](https://standardschema.dev). */
export interface StandardSchema<Value = unknown> {
  readonly "~standard": {
    readonly validate: (value: unknown) => SchemaResult<Value> | Promise<SchemaResult<Value>>;
  };
}

export type SchemaResult<Value> =
  | { readonly value: Value; readonly issues?: undefined }
  | {
      readonly issues: readonly {
        readonly message: string;
        readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
      }[];
    };

export interface RunOptions<Value = unknown> extends CallOptions {
  /** JSON that the code reads as the global `args`, so that no value need be written into it. */
  args?: unknown;
  /** Types and checks the value. One that does not fit is the error `invalid_value`. */
  schema?: StandardSchema<Value> | undefined;
}

export interface RoutineOptions extends AbortOptions {
  /** The values of this job that will differ in a replay, each by a name of your choice. */
  inputs?: RoutineInputs | undefined;
}

export interface ReplayOptions extends CallOptions {
  /** A value for every input. Without this, they are those of the recording. */
  inputs?: RoutineInputs | undefined;
}

export interface ReplayResult {
  /** How many steps were done, which is all of them. */
  completed: number;
  /** The last value that the routine's code returned. */
  value?: unknown;
  /** What it saved or downloaded. */
  files: ResultFile[];
}

/** A web `File` is one, and so is a request's body with a name. */
export interface IncomingFile {
  name: string;
  size?: number;
  stream(): ReadableStream<Uint8Array>;
}

/** A file that `getFile` gives by its name. */
export interface ResultFile {
  name: string;
  mediaType: string;
  /** In bytes. */
  size: number;
}

/** A step for which `approve` answered `"wait"`. It has not been done. */
export interface Waiting {
  /** For `resume` and `cancel`. */
  id: string;
  step: Step;
}

/**
 * What a call came to, as plain JSON.
 *
 * @example
 * const { content, code, files, waiting } = await facade.call("run", input);
 */
export interface CallResult {
  /** What the model is shown. */
  content: Content[];
  isError: boolean;
  /** The call failed, and no further call to this facade can work. */
  terminal: boolean;
  /** Why it failed. */
  code?: ErrorCode | "internal";
  /** What it saved or downloaded, and the downloads of earlier calls that have ended since. */
  files: ResultFile[];
  /** The call is not over. It goes on from this step with `resume`. */
  waiting?: Waiting;
}

export interface ActionsResult {
  completed: number;
  url: string;
}

export interface Screenshot {
  /** Base64. */
  data: string;
  mimeType: "image/png" | "image/jpeg";
}

export interface SessionLoss {
  /** The first cause, with keys, tokens, signed URLs and secrets redacted. */
  cause: string;
  /** The tool that was running, or that ran last. */
  tool: string;
  /** When the loss was noticed, in ISO 8601. */
  at: string;
  provider?: "local" | "cdp" | "webdriver" | "browserbase";
  sessionId?: string;
  sessionAgeMs?: number;
  sessionTimeoutMs?: number;
  /** The pool's key, for `onSessionLost`. */
  key?: string;
}

/** A browser's session at Browserbase or on a WebDriver server. */
export interface RemoteSession {
  id: string;
  /** Browserbase's live view. Whoever has this address can control the browser. */
  liveUrl?: string;
}

/** The versions in use. */
export interface Diagnosis {
  stagehand: string;
  /** Such as "Chrome/156.0.8078.159". */
  browser: string;
}

/** What `onRunReport` is told once a call has ended. */
export interface RunReport {
  tool: ToolDefinition["name"];
  /** Only for a `run`, as which `replay()` counts, and `routine()` with `"recording"`. */
  mode?: "code" | "actions" | "replay" | "recording";
  /** Only in a pool. */
  key?: string;
  ok: boolean;
  /** In ISO 8601. */
  startedAt: string;
  /** From the call to its result, time in the queue and waits for a person included. */
  durationMs: number;
  error?: { code: string; message: string };
  /** How many actions of a failed list completed. */
  completed?: number;
  /** The absolute paths of the files written, downloads included. */
  files: string[];
  closeRequested: boolean;
}
