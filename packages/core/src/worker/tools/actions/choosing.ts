import { afterInput } from "../../browser/navigation.ts";
import { actOp, tryOp } from "../../elements/attempts.ts";
import { setChecked } from "../../elements/pointer-actions.ts";
import { findNode } from "../../elements/reads.ts";
import type { Target } from "../../elements/target.ts";
import { CausedWork } from "../../features/input/caused-work.ts";
import { ignore } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { patiently } from "../action-effects.ts";
import { explainObstacle } from "../obstacles.ts";
import { AriaSelect } from "./aria-select.ts";
import { onElement, type Performer } from "./action-context.ts";

const RECHECK_MS = 2_000;

export const select: Performer<"select"> = async (context, { id, values: given }) => {
  const values = [given].flat();
  const { actionMs } = context.call.settings.timeouts;
  const choose = async (step: Progress, target: Target): Promise<void> => {
    const { value: kind } = await actOp(step, target, "choiceKind", null);
    const node = kind === "native" ? undefined : await findNode(step, target);
    // Opening, searching and clicking each take their time, for each value.
    const ms = node ? actionMs * (values.length + 1) : actionMs;
    await explainObstacle(step, ms, target, async (inner) => {
      if (node)
        return new AriaSelect(inner, target, node, kind === "combobox", actionMs).select(values);
      await actOp(inner, target, "select", {
        options: values.map((valueOrLabel) => ({ valueOrLabel })),
      });
    });
  };
  await onElement(context, id, "field", choose, actionMs * (values.length + 1));
};

/** A box that has gone, as that of a finished task may, was not set back. */
async function wasSetBack(progress: Progress, target: Target, checked: boolean): Promise<boolean> {
  await target.tab.browser.feature(CausedWork).finish(progress, "after the click");
  let differs = false;
  await patiently(progress, RECHECK_MS, async (step) => {
    const asked = afterInput(step, target.tab, tryOp(step, target, "needsToggle", { checked }));
    differs = (await asked.catch(ignore))?.value === true;
  });
  return differs;
}

export const check: Performer<"check"> = async (context, { id, checked = true }) => {
  const box = await onElement(context, id, "toggle", async (step, target) => {
    await setChecked(step, target, checked, { noWaitAfter: true, anywhere: true });
    return target;
  });
  if (await wasSetBack(context.call.progress, box, checked))
    throw new Error(
      `It was clicked, but the page has since made it ${checked ? "unchecked" : "checked"} again, as when it loads a list anew or refuses the change. Look at the page before you repeat this.`,
    );
};
