import type { ToolCall } from "../../contract/tool-inputs.ts";
import type { Call } from "../call.ts";
import { toFailure } from "../kernel/errors.ts";
import { runCode } from "../run/run-code.ts";
import { takeSnapshot } from "../snapshot/snapshot.ts";
import { actionsTool } from "./actions-tool.ts";
import type { Result } from "./present.ts";
import { screenshotTool } from "./screenshot-tool.ts";
import { TabNews } from "./tab-news.ts";

export async function runTool(call: Call, { tool, input }: ToolCall): Promise<Result> {
  call.browser.feature(TabNews);
  if (tool === "run") {
    if ("actions" in input) return actionsTool(call, input.actions);
    return runCode(call, input.code).then(
      (value) => ({ value }),
      (error: unknown) => ({ failure: toFailure(error), code: input.code }),
    );
  }
  if (tool === "screenshot") return screenshotTool(call, input);
  const show = await takeSnapshot(call.progress, call.tab, input);
  return call.door === "api" ? { value: show(Infinity) } : { value: undefined, show };
}
