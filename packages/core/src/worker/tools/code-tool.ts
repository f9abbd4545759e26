import type { CallContext } from "../browser/call-context.ts";
import { runCode } from "../code/run-code.ts";
import { ignore, toFailure } from "../kernel/errors.ts";
import { patiently } from "./action-effects.ts";
import { Changes } from "./changes.ts";
import type { Result } from "./present.ts";
import { takePictures } from "./returned-pictures.ts";

/** Code chooses what it waits for, so a page that it left loading gets no more than this. */
const CHANGES_MS = 7_000;

/** Runs the model's code. If that acted on a page, the result ends with what changed. */
export async function codeTool(call: CallContext, code: string): Promise<Result> {
  const changes = new Changes(call);
  if (call.resultFor === "model") changes.follow(call.tab);
  const result = await runCode(call, code)
    .then((value) => (call.resultFor === "model" ? takePictures(call, value) : { value }))
    .catch((error: unknown) => ({ failure: toFailure(error), code }));
  if (call.resultFor !== "model" || !call.acted || call.closeRequested) return result;
  let shown: string | undefined;
  await patiently(call.progress, CHANGES_MS, async (step) => {
    shown = await changes.describe(step, {
      brief: "value" in result && result.value !== undefined,
    });
  }).catch(ignore);
  return { ...result, details: shown ? [shown] : [] };
}
