import { actOp } from "../../elements/attempts.ts";
import { setChecked } from "../../elements/pointer-actions.ts";
import { findNode } from "../../elements/reads.ts";
import type { Target } from "../../elements/target.ts";
import type { Progress } from "../../kernel/progress.ts";
import { explainObstacle } from "../obstacles.ts";
import { AriaSelect } from "./aria-select.ts";
import { onElement, type Performer } from "./action-context.ts";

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

export const check: Performer<"check"> = (context, { id, checked = true }) =>
  onElement(context, id, "toggle", (step, target) =>
    setChecked(step, target, checked, { noWaitAfter: true, anywhere: true }),
  );
