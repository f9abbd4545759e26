import { SpanStatusCode, trace } from "@opentelemetry/api";
import * as otel from "@opentelemetry/sdk-trace-base";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { scriptedStagehand } from "../../../test/guard/scripted-stagehand.ts";
import { tempDir } from "../../../test/support/temp-dir.ts";
import { StagehandFacadeTools } from "../facade.ts";

const secrets = { PW: { value: "hunter2", domains: ["shop.example"] } };
const failure = { kind: "input", code: "stale_id", message: "Take a snapshot.", completed: 0 };

function facade(options: object, ...outcomes: object[]) {
  const { stagehand } = scriptedStagehand(() => ({ outcome: outcomes.shift() }));
  return new StagehandFacadeTools(stagehand, options);
}

test("every call has one span, which holds nothing that the model wrote", async () => {
  const exporter = new otel.InMemorySpanExporter();
  const spanProcessors = [new otel.SimpleSpanProcessor(exporter)];
  trace.setGlobalTracerProvider(new otel.BasicTracerProvider({ spanProcessors }));
  onTestFinished(() => trace.disable());

  const tools = facade({}, { value: "hunter2" }, { failure });
  await tools.run("return 'hunter2'");
  await tools.call("snapshot");
  await tools.call("hunter2");
  const spans = exporter.getFinishedSpans();
  expect(spans.map((span) => [span.name, span.status.code, span.attributes["error.type"]])).toEqual(
    [
      ["stagehand_facade.run", SpanStatusCode.UNSET, undefined],
      ["stagehand_facade.snapshot", SpanStatusCode.ERROR, "stale_id"],
      ["stagehand_facade.unknown", SpanStatusCode.ERROR, "invalid_input"],
    ],
  );
  expect(JSON.stringify(spans.map((span) => [span.attributes, span.events]))).not.toMatch(
    "hunter2",
  );
});

test("every call is reported, and an observer that throws changes nothing", async () => {
  const artifactRoot = tempDir();
  const onRunReport = vi.fn(() => expect.unreachable());
  const artifacts = [{ path: "a.pdf", format: "pdf", base64: btoa("%PDF-1") }];
  const outcomes = [{ value: 1, artifacts }, { value: "tree" }, { failure }];
  const tools = facade({ artifactRoot, onRunReport, secrets }, ...outcomes);
  expect(await tools.run("return 1")).toBe(1);
  await tools.snapshot();
  await tools.call("run", { actions: [{ op: "click", id: "0-1" }] });
  await tools.call("run", { code: "a hunter2" });
  expect(onRunReport.mock.calls.flat()).toMatchObject([
    { mode: "code", ok: true, files: [join(artifactRoot, "a.pdf")], closeRequested: false },
    { tool: "snapshot", ok: true },
    { mode: "actions", ok: false, error: { code: "stale_id" }, completed: 0 },
    { mode: "code", ok: false, error: { code: "syntax_error" } },
  ]);
  expect(JSON.stringify(onRunReport.mock.calls)).not.toContain("hunter2");
});

test("the trace has a call that was never sent, with its secrets redacted", async () => {
  const path = join(tempDir(), "new", "trace.html");
  await facade({ trace: path, secrets }).call("run", { code: "<b> hunter2" });
  const page = readFileSync(path, "utf8");
  expect(page).toContain("syntax_error");
  expect(page).toContain("&#60;b&#62; %PW%");
  expect(page).not.toContain("hunter2");
});

test("a long trace drops its oldest pictures, and keeps their calls", async () => {
  const path = join(tempDir(), "trace.html");
  const page = { input: "{}", url: "", title: "", notices: [], picture: "A".repeat(9_000_000) };
  const tools = facade({ trace: path }, ...[1, 2, 3].map((value) => ({ value, trace: page })));
  for (let call = 0; call < 3; call++) await tools.run("1");
  const html = readFileSync(path, "utf8");
  expect(html.match(/<article/g)).toHaveLength(3);
  expect(html.match(/(?<=The page after call )\d/g)).toEqual(["3"]);
});

test("a trace that cannot be written warns once, and fails no call", async () => {
  const blocker = join(tempDir(), "file");
  writeFileSync(blocker, "");
  using warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const tools = facade({ trace: join(blocker, "trace.html") }, { value: 1 }, { value: 2 });
  expect([await tools.run("1"), await tools.run("2")]).toEqual([1, 2]);
  expect(warn).toHaveBeenCalledOnce();
});
