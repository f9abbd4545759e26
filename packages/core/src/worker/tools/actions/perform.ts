import type { Action } from "../../../contract/tool-inputs.ts";
import { Dialogs } from "../../features/dialogs/dialogs.ts";
import { Steps } from "../../person/steps.ts";
import type { Sends } from "../../person/takeover.ts";
import { intentOf } from "./action-steps.ts";
import { check, select } from "./choosing.ts";
import { drag } from "./drag.ts";
import { handoff } from "./handoff.ts";
import { highlight } from "./highlight.ts";
import { back, forward, goto, reload, tab } from "./navigating.ts";
import { tool } from "./page-tool.ts";
import { click, hover } from "./pointing.ts";
import { scroll } from "./scroll.ts";
import type { Performer, ActionContext } from "./action-context.ts";
import { fill, press, type } from "./typing.ts";
import { upload } from "./upload.ts";
import { wait } from "./wait.ts";

/** A new action has its schema in `contract/tool-inputs.ts`, and then the compiler asks for it here. */
const performers: { [Op in Exclude<Action["op"], "routine">]: Performer<Op> } = {
  click,
  hover,
  drag,
  fill,
  type,
  press,
  highlight,
  select,
  check,
  scroll,
  upload,
  wait,
  goto,
  back,
  forward,
  reload,
  tab,
  tool,
  handoff,
};

function sendsOf({ op }: Action): Sends {
  if (op === "type" || op === "press") return "keys";
  return /^(wait|goto|back|forward|reload|tab|handoff)$/.test(op) ? "other" : "aimed";
}

export function perform(context: ActionContext, action: Action): Promise<string | void> {
  const { call } = context;
  return Steps.of(call).inTurn(call.progress, sendsOf(action), () => take(context, action));
}

async function take(context: ActionContext, action: Action): Promise<string | void> {
  const act = (): Promise<string | void> =>
    (performers[action.op as keyof typeof performers] as Performer<Action["op"]>)(context, action);
  const steps = Steps.of(context.call);
  // A handoff has a line of its own.
  if (!steps.wanted || action.op === "handoff") return act();
  const failed = (error: unknown): never => {
    const id = "id" in action ? action.id : undefined;
    steps.listFailure(id ? `${action.op} [${id.slice(0, 40)}]` : action.op, error, !!id);
    throw error;
  };
  const intent = await intentOf(context, action).catch(failed);
  if (!intent) return act().catch(failed);
  // Accepting a dialog is part of what is asked about, and must not begin before the answer.
  const dialogs = context.call.browser.feature(Dialogs);
  const { handler } = dialogs;
  if (intent.dialog) dialogs.handler = undefined;
  return steps.take(context.call.progress, intent, () => {
    dialogs.handler = handler;
    return act();
  });
}
