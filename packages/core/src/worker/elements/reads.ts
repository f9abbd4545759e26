import type { Box } from "../../protocol/geometry.ts";
import type { Progress } from "../kernel/progress.ts";
import { atPlace, notYet, readNow, retryOn, runOp, tryOp, waitOp } from "./attempts.ts";
import { liftBox, type NodeRef } from "./frame-owner.ts";
import type { Target } from "./target.ts";

/** Does not wait: an element that is missing is not visible. */
export async function isVisible(progress: Progress, target: Target): Promise<boolean> {
  const attempt = await atPlace(progress, target, (place) =>
    runOp(progress, place, "is", { state: "visible" }),
  );
  return attempt !== undefined && "done" in attempt && attempt.done;
}

export async function count(progress: Progress, target: Target): Promise<number> {
  return (
    (await readNow(progress, target, ({ world, query, node }) =>
      world.call(progress, "count", query, node),
    )) ?? 0
  );
}

/** In the tab's viewport. */
export async function boundingBox(progress: Progress, target: Target): Promise<Box | null> {
  const { value, world } = await waitOp(progress, target, "box", null);
  return value && ((await liftBox(progress, world.frame, value)) as Box);
}

/** Does not wait. */
export function findNode(progress: Progress, target: Target): Promise<NodeRef | undefined> {
  return readNow(progress, target, async ({ world, query, node }) => {
    const { objectId } = await world.callForObject(progress, "queryOne", query, node);
    return objectId ? { world, objectId } : undefined;
  });
}

export async function findNodes(progress: Progress, target: Target): Promise<NodeRef[]> {
  const nodes = await readNow(progress, target, async ({ world, query, node }) => {
    const { objectId = "" } = await world.callForObject(progress, "queryAll", query, node);
    return (await world.properties(progress, objectId)).map(([, item]) => ({
      world,
      objectId: item.objectId ?? "",
    }));
  });
  return nodes ?? [];
}

export type Presence = "attached" | "detached" | "visible" | "hidden";

export async function waitFor(progress: Progress, target: Target, state: Presence): Promise<void> {
  const waiting = retryOn(progress, target, async () => {
    await target.tab.beforeAction?.(progress);
    if (state === "attached" || state === "visible")
      return tryOp(progress, target, "await", { state });
    const attempt = await readNow(progress, target, (place) =>
      runOp(progress, place, "is", { state: "visible" }),
    );
    if (!attempt || !("done" in attempt) || (state === "hidden" && !attempt.done)) return true;
    return notYet(progress, `locator resolved to a ${attempt.done ? "visible" : "hidden"} element`);
  });
  progress.subject = () =>
    `waiting for ${target.describe()}${state === "attached" ? "" : ` to be ${state}`}`;
  await waiting;
}
