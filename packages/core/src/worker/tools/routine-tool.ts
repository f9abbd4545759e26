import type { Routine } from "../../protocol/routine-format.ts";
import type { CallContext } from "../browser/call-context.ts";
import { inputError } from "../kernel/errors.ts";
import { quote } from "../kernel/quote.ts";
import { Recorder } from "./routines/recorder.ts";
import { replay } from "./routines/replay.ts";
import { ActionRunner } from "./action-runner.ts";
import type { ActionOf } from "./actions/action-context.ts";
import type { Result } from "./present.ts";
import { valueText } from "./wording.ts";

const VALUE_CHARS = 8_000;

/** A program's `replay`. */
export async function replayTool(
  call: CallContext,
  routine: Routine,
  inputs: unknown,
): Promise<Result> {
  return { value: await replay(call, new ActionRunner(call), routine, inputs, true) };
}

/** One of the facade's `routines`, as an action of a list. */
export async function routineAction(
  call: CallContext,
  runner: ActionRunner,
  { name, input = {} }: ActionOf<"routine">,
): Promise<string> {
  const { routines = {} } = call;
  const routine = Object.hasOwn(routines, name) && routines[name];
  if (!routine) {
    const names = Object.keys(routines).join(", ");
    const advice = names ? `Use one of ${names}.` : "There are none here.";
    throw inputError("invalid_input", `There is no routine ${quote(name, 40)}. ${advice}`);
  }
  await Recorder.of(call)?.close();
  const { completed, value } = await replay(call, runner, routine, input, false);
  const returned = value === undefined ? "" : ` It returned: ${valueText(value, VALUE_CHARS)}`;
  return `The routine ${name} completed its ${completed} steps.${returned}`;
}
