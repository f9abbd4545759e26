import { SpanStatusCode, trace } from "@opentelemetry/api";
import bundle from "embedded:bundle";
import { toolSchemas } from "../../contract/tool-inputs.ts";
import { debug, describeError } from "../debug.ts";
import { codeOf, FacadeError } from "../errors.ts";
import type { FacadeToolsOptions } from "../options/options.ts";
import { TraceFile } from "../trace/trace-file.ts";
import { notify } from "../waits.ts";
import type { CallRecord } from "./call-record.ts";
import type { Redactor } from "./redact.ts";
import type { RunReport } from "./results.ts";

/** Numbers the calls of every facade, so that the debug log can pair a start with its end. */
let calls = 0;

function endingOf({ error }: CallRecord): string {
  return error ? `${codeOf(error)}, ${describeError(error)}` : "ok";
}

function reportOf(record: CallRecord, tool: RunReport["tool"]): RunReport {
  const { mode, error, startedAt, durationMs, files, outcome } = record;
  const completed = error instanceof FacadeError ? error.completed : undefined;
  return {
    tool,
    ...(mode && { mode }),
    ok: !error,
    startedAt: startedAt.toISOString(),
    durationMs,
    ...(error && { error: { code: codeOf(error), message: error.message } }),
    ...(completed !== undefined && { completed }),
    files: [...files],
    closeRequested: outcome?.closeRequested ?? false,
  };
}

/** Gives each call its span, its report and its entry in the trace. */
export class Observer {
  readonly #onRunReport: FacadeToolsOptions["onRunReport"];
  readonly #trace: TraceFile | undefined;

  constructor(options: FacadeToolsOptions, redact: Redactor) {
    if (options.trace !== undefined) this.#trace = new TraceFile(options.trace, redact);
    this.#onRunReport = options.onRunReport;
  }

  watch(record: CallRecord, perform: () => Promise<void>): Promise<void> {
    const { call } = record;
    const started = performance.now();
    // A span holds nothing that a model or a page wrote.
    const tool = Object.keys(toolSchemas).find((name) => name === call.tool) ?? "unknown";
    const tracer = trace.getTracer("@stagehand-facade/core", bundle.packageVersion);
    return tracer.startActiveSpan(`stagehand_facade.${tool}`, async (span) => {
      const number = ++calls;
      debug("call", () => `#${number} ${tool} ${JSON.stringify(call.input) ?? ""}`);
      await perform();
      record.durationMs = Math.round(performance.now() - started);
      debug("call", () => `#${number} took ${record.durationMs} ms: ${endingOf(record)}`);
      span.setAttributes({ "stagehand_facade.tool": tool, "stagehand_facade.mode": record.mode });
      if (record.error) {
        span.setAttribute("error.type", codeOf(record.error));
        span.setStatus({ code: SpanStatusCode.ERROR });
      }
      span.end();
      if (record.tool) notify(this.#onRunReport, reportOf(record, record.tool));
      await this.#trace?.add(record);
    });
  }

  async flush(): Promise<void> {
    await this.#trace?.written;
  }
}
