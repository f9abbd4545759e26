import { actOp } from "../../elements/attempts.ts";
import { setChecked } from "../../elements/pointer-actions.ts";
import { onElement, type Performer } from "./stage.ts";

export const select: Performer<"select"> = async (stage, { id, values }) => {
  const options = [values].flat().map((valueOrLabel) => ({ valueOrLabel }));
  await onElement(stage, id, "field", (step, target) => actOp(step, target, "select", { options }));
};

export const check: Performer<"check"> = (stage, { id, checked = true }) =>
  onElement(stage, id, "toggle", (step, target, { spot }) =>
    setChecked(step, target, checked, { noWaitAfter: true, position: spot, anywhere: true }),
  );
