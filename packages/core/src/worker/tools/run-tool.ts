import type { ToolCall } from "../../contract/tool-inputs.ts";
import type { CallContext } from "../browser/call-context.ts";
import { Recorder } from "./routines/recorder.ts";
import { Documents } from "../snapshot/documents/documents.ts";
import { takeSnapshot } from "../snapshot/snapshot.ts";
import { actionsTool } from "./actions-tool.ts";
import { codeTool } from "./code-tool.ts";
import { PageToolNews } from "./page-tool-list.ts";
import type { Result } from "./present.ts";
import { replayTool } from "./routine-tool.ts";
import { screenshotTool } from "./screenshot-tool.ts";
import { SeenPage } from "./seen-page.ts";
import { TabNews } from "./tab-news.ts";

async function perform(call: CallContext, { tool, input }: ToolCall): Promise<Result> {
  call.browser.feature(TabNews);
  call.browser.feature(Documents).begin(call, tool === "snapshot");
  if (tool === "run") {
    if ("actions" in input) return actionsTool(call, input.actions);
    if ("replay" in input) return replayTool(call, input.replay, input.inputs);
    if ("recording" in input) return { value: await Recorder.recording(call) };
    return codeTool(call, input.code);
  }
  if (tool === "screenshot") return screenshotTool(call, input);
  const show = await takeSnapshot(call.progress, call.tab, input);
  if (input.file === undefined) call.tab.feature(SeenPage).sawPage();
  return call.resultFor === "api" ? { value: show(Infinity) } : { value: undefined, show };
}

export async function runTool(call: CallContext, toolCall: ToolCall): Promise<Result> {
  const result = await perform(call, toolCall);
  const tab = call.browser.current;
  if (call.resultFor === "api" || !tab) return result;
  const { scope, find, diff, cursor, file } = toolCall.tool === "snapshot" ? toolCall.input : {};
  const showsPage = toolCall.tool === "snapshot" && !(scope ?? find ?? cursor ?? file ?? diff);
  const tools = tab.feature(PageToolNews).take(showsPage);
  return { ...result, details: [...(result.details ?? []), tools] };
}
