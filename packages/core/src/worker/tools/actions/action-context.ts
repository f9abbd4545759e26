import type { Action } from "../../../contract/tool-inputs.ts";
import type { Ref } from "../../../protocol/outline.ts";
import type { CallContext } from "../../browser/call-context.ts";
import type { Tab } from "../../browser/model.ts";
import type { Progress } from "../../kernel/progress.ts";
import { IdTarget } from "../../snapshot/id-target.ts";
import { explainObstacle } from "../obstacles.ts";
import type { PendingInput } from "./pending-input.ts";

/** Where an action happens. */
export interface ActionContext {
  call: CallContext;
  tab: Tab;
  /** The tabs whose IDs may be used: the current one, and those that this list has acted in. */
  tabs: [Tab, ...Tab[]];
  input: PendingInput;
  /** Follows what happens in a tab that the action has opened, as is done for `tab`. */
  follow(tab: Tab): void;
}

export type ActionOf<Op extends Action["op"]> = Extract<Action, { op: Op }>;

/** Carries out one action. It does not wait for a navigation that follows. May give a remark for the model. */
export type Performer<Op extends Action["op"]> = (
  context: ActionContext,
  action: ActionOf<Op>,
) => Promise<string | void>;

/** Runs `act` on an ID's element within an action's time, and explains a failure. */
export async function onElement<T>(
  { call, tabs }: ActionContext,
  id: string,
  use: Ref["use"],
  act: (step: Progress, target: IdTarget) => Promise<T>,
  extraMs = 0,
): Promise<T> {
  const target = new IdTarget(id, tabs, use);
  if (target.tab !== call.browser.current) await call.browser.activate(call.progress, target.tab);
  const ms = call.settings.timeouts.actionMs + extraMs;
  // The check is answered first, and says why an ID is stale. The action does not wait for it, since
  // it looks the ID up itself, but its time does: a busy page is waited for at the call's expense.
  const checked = target.check(call.progress);
  try {
    return await explainObstacle(call.progress, ms, target, (step) => act(step, target), checked);
  } catch (error) {
    await checked;
    throw error;
  }
}
