import { SpanStatusCode, trace } from "@opentelemetry/api";
import bundle from "embedded:bundle";
import { fill, messages } from "../contract/messages.ts";
import { toolSchemas } from "../contract/tool-inputs.ts";
import type { Content, Outcome } from "../protocol/wire.ts";
import { codeOf, FacadeError } from "./errors.ts";
import type { Call } from "./guard.ts";
import type { FacadeToolsOptions } from "./options.ts";
import type { Redactor } from "./redact.ts";
import type { RunReport } from "./results.ts";
import { notify } from "./waits.ts";

/** What became of one call. */
export interface CallRecord {
  call: Call;
  startedAt: Date;
  durationMs: number;
  /** Set for a `run` whose input was valid. */
  mode?: RunReport["mode"];
  outcome?: Outcome;
  error?: Error;
  /** The error for the worker's own failure, which `outcome.content` already describes. */
  reported?: Error;
  files: string[];
}

export function failureContent(error: unknown): Content[] {
  const { message } = error as Error;
  return [{ type: "text", text: fill(messages.failure, { code: codeOf(error), message }) }];
}

/** What the model is shown: the worker's words, unless the host has a failure of its own. */
export function contentOf({ outcome, error, reported }: CallRecord): Content[] {
  return error === reported && outcome?.content ? outcome.content : failureContent(error);
}

function reportOf(record: CallRecord, mode: RunReport["mode"]): RunReport {
  const { error, startedAt, durationMs, files, outcome } = record;
  const completed = error instanceof FacadeError ? error.completed : undefined;
  return {
    mode,
    ok: !error,
    startedAt: startedAt.toISOString(),
    durationMs,
    ...(error && { error: { code: codeOf(error), message: error.message } }),
    ...(completed !== undefined && { completed }),
    files: [...files],
    closeRequested: outcome?.closeRequested ?? false,
  };
}

/** Gives each call its span, its run report and its entry in the trace. */
export class Observer {
  readonly #onRunReport: FacadeToolsOptions["onRunReport"];

  constructor(options: FacadeToolsOptions, _redact: Redactor) {
    this.#onRunReport = options.onRunReport;
  }

  watch(call: Call, perform: (record: CallRecord) => Promise<void>): Promise<CallRecord> {
    const record: CallRecord = { call, startedAt: new Date(), durationMs: 0, files: [] };
    const started = performance.now();
    // A span holds nothing that a model or a page wrote.
    const tool = Object.keys(toolSchemas).find((name) => name === call.tool) ?? "unknown";
    const tracer = trace.getTracer("@stagehand-facade/core", bundle.packageVersion);
    return tracer.startActiveSpan(`stagehand_facade.${tool}`, async (span) => {
      await perform(record);
      record.durationMs = Math.round(performance.now() - started);
      span.setAttributes({ "stagehand_facade.tool": tool, "stagehand_facade.mode": record.mode });
      if (record.error) {
        span.setAttribute("error.type", codeOf(record.error));
        span.setStatus({ code: SpanStatusCode.ERROR });
      }
      span.end();
      if (record.mode) notify(this.#onRunReport, reportOf(record, record.mode));
      return record;
    });
  }

  async flush(): Promise<void> {}
}
