/**
 * The bundle's `portable` script: the parts of a host that need nothing but the language. A host
 * in another language evaluates it in an embedded engine, so that it need not write them again.
 * Arguments and results are JSON.
 */
import type { ErrorCode } from "../contract/error-codes.ts";
import type { ToolRequest } from "../protocol/wire.ts";
import type { CallRecord } from "./call/call-record.ts";
import { createRedactor, type Redactor } from "./call/redact.ts";
import { FacadeError } from "./errors.ts";
import type { FacadeOptions } from "./options/options.ts";
import { entryOf, type Entry } from "./trace/entry.ts";
import { PAGE_START, renderEntry, renderSummary, type Totals } from "./trace/render.ts";

export { artifactProblem, capsProblem, quoted, safeName } from "../contract/file-rules.ts";
export { parseCall } from "../contract/parse-call.ts";
export { mergeLogins } from "../contract/merge-logins.ts";
export { listRoutines } from "../contract/routines/list.ts";
export { makeRoutine } from "../contract/routines/make.ts";
export { routineProblem } from "../contract/routines/parse.ts";
export { playwrightScript } from "../contract/routines/playwright.ts";
export { syntaxProblem } from "../contract/syntax.ts";
export { isTotpKey } from "../contract/totp-key.ts";

/** A bare engine has none. */
(globalThis as { TextEncoder?: unknown }).TextEncoder ??= class {
  encode(text: string): Uint8Array {
    const bytes = encodeURIComponent(text.toWellFormed()).match(/%..|./g) ?? [];
    return Uint8Array.from(bytes, (byte) =>
      byte.length > 1 ? Number.parseInt(byte.slice(1), 16) : byte.charCodeAt(0),
    );
  }
};

export function redact(
  kind: keyof Redactor,
  secrets: FacadeOptions["secrets"],
  text: string,
  login?: FacadeOptions["httpCredentials"] | null,
): string {
  return createRedactor({ secrets, httpCredentials: login ?? undefined })[kind](text);
}

/** A call's record, already redacted. `reported` says that its error is the worker's own. */
type PlainRecord = Omit<CallRecord, "call" | "startedAt" | "error" | "reported"> & {
  call: Pick<ToolRequest, "resultFor" | "tool" | "input">;
  startedAt: string;
  error?: { code: ErrorCode; message: string };
  reported: boolean;
};
type Summary = Pick<Entry, "number" | "tool" | "durationMs" | "errorCode">;

const unchanged = (text: string): string => text;

/** One call of a trace: its markup with and without the picture, and its part of `traceSummary`. */
export function traceRow(
  plain: PlainRecord,
  number: number,
): { source: string; bare: string; summary: Summary } {
  const { error: failure, reported, startedAt, ...rest } = plain;
  const error = failure && new FacadeError(failure.code, failure.message);
  const errors = error && { error, ...(reported && { reported: error }) };
  const record = { ...rest, ...errors, startedAt: new Date(startedAt) };
  const entry = entryOf(record, number, { secrets: unchanged, diagnostic: unchanged });
  const { tool, durationMs, errorCode } = entry;
  return {
    source: renderEntry(entry),
    bare: renderEntry({ ...entry, picture: undefined }),
    summary: { number, tool, durationMs, errorCode },
  };
}

export const traceStart = (): string => PAGE_START;

export function traceSummary(
  totals: Omit<Totals, "since"> & { since: string },
  rows: Summary[],
): string {
  return renderSummary({ ...totals, since: new Date(totals.since) }, rows as Entry[]);
}
