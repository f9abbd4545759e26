import type { World } from "../../browser/world.ts";
import { frameIn } from "../../elements/frame-owner.ts";
import { findNode } from "../../elements/reads.ts";
import type { Target } from "../../elements/target.ts";
import type { Progress } from "../../kernel/progress.ts";
import { onElement, type Performer } from "./action-context.ts";

/** The document inside the target, if that is an `<iframe>`. */
async function worldIn(progress: Progress, target: Target): Promise<World | undefined> {
  const node = await findNode(progress, target);
  const frame = node && (await frameIn(progress, node));
  return frame?.world(progress);
}

export const scroll: Performer<"scroll"> = async (context, { id, dx, dy }) => {
  const { progress } = context.call;
  const by = { dx, dy };
  const places =
    id === undefined
      ? await (await context.tab.mainFrame.world(progress)).call(progress, "scroll", by)
      : await onElement(context, id, undefined, async (step, target) => {
          const { world, query } = await target.locate(step);
          const inside = await worldIn(step, target);
          if (inside) return inside.call(step, "scroll", by);
          return (await world.call(step, "scroll", { query, ...by })) ?? target.onMissing();
        });
  const sentences = places?.map(({ axis, at, max }) => {
    const sideways = axis === "x" ? " sideways" : "";
    if (max <= 0) return `There is nothing to scroll${sideways}.`;
    return `Scrolled${sideways} to ${at} of ${max} px${at >= max - 1 ? ", the end" : ""}.`;
  });
  return sentences?.join(" ");
};
