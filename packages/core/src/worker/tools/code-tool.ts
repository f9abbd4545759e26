import type { CallContext } from "../browser/call-context.ts";
import { runCode } from "../code/run-code.ts";
import { CausedWork } from "../features/input/caused-work.ts";
import { ignore, toFailure } from "../kernel/errors.ts";
import { Recorder } from "./routines/recorder.ts";
import { patiently } from "./action-effects.ts";
import { Changes } from "./changes.ts";
import type { Result } from "./present.ts";
import { takePictures } from "./returned-pictures.ts";

/** Code chooses what it waits for, so a page that it left loading gets no more than this. */
const CHANGES_MS = 7_000;

/** Runs the model's code. If that acted on a page, the result ends with what changed. */
export async function codeTool(call: CallContext, code: string): Promise<Result> {
  const changes = new Changes(call);
  const recorder = Recorder.of(call);
  if (call.resultFor === "model" || recorder) changes.follow(call.tab);
  const run = (): Promise<unknown> => runCode(call, code);
  const result = await (recorder?.code(code, run) ?? run())
    .then((value) => (call.resultFor === "model" ? takePictures(call, value) : { value }))
    .catch((error: unknown) => ({ failure: toFailure(error), code }));
  if (!call.acted || call.closeRequested || (call.resultFor !== "model" && !recorder))
    return result;
  let shown: string | undefined;
  await patiently(call.progress, CHANGES_MS, async (step) => {
    if (call.resultFor !== "model") return call.browser.feature(CausedWork).finish(step);
    shown = await changes.describe(step, {
      brief: "value" in result && result.value !== undefined,
    });
  }).catch(ignore);
  await recorder?.observe(!!changes.takeFailedWrite()).catch(ignore);
  return { ...result, details: shown ? [shown] : [] };
}
