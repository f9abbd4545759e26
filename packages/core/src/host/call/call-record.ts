import type { Content, Outcome, ToolRequest } from "../../protocol/wire.ts";
import { failureContent } from "./failed-result.ts";
import type { CallOptions, RunReport } from "./results.ts";

/** Who reads the result: a model gets text within its budgets, and a program gets a value. */
export type ResultFor = ToolRequest["resultFor"];

export interface CallRequest extends CallOptions {
  resultFor: ResultFor;
  tool: string;
  input: unknown;
  /** The global `args` of run code. */
  args?: unknown;
}

/** What became of one call. */
export interface CallRecord {
  call: CallRequest;
  startedAt: Date;
  durationMs: number;
  /** Set once the input has been found valid. */
  tool?: RunReport["tool"];
  /** Set for a `run` whose input was valid. */
  mode?: RunReport["mode"];
  outcome?: Outcome;
  error?: Error;
  /** The error for the worker's own failure, which `outcome.content` already describes. */
  reported?: Error;
  files: string[];
}

/** What the model is shown: the worker's words, unless it had none or the host itself failed. */
export function contentOf({ outcome, error, reported }: CallRecord): Content[] {
  return error === reported && outcome?.content?.length ? outcome.content : failureContent(error);
}
