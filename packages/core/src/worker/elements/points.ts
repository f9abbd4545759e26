import type { Point } from "../../protocol/geometry.ts";
import type { Hit } from "../../protocol/page-api.ts";
import type { Tab } from "../browser/model.ts";
import type { Progress } from "../kernel/progress.ts";
import { frameIn, liftBox, type NodeRef } from "./frame-owner.ts";

/** A box of this side is lifted out of a frame, to learn the frame's place and scale. */
const PROBE_PX = 100;

/** The innermost element at a point of the tab's viewport, through frames and open shadow roots. */
export async function nodeAt(progress: Progress, tab: Tab, point: Point): Promise<NodeRef> {
  let world = await tab.mainFrame.world(progress);
  let inner = point;
  let found: NodeRef | undefined;
  for (;;) {
    const { objectId } = await world.callForObject(progress, "elementAt", inner);
    if (!objectId) break;
    found = { world, objectId };
    const frame = await frameIn(progress, found);
    if (!frame?.worlds.utility) break;
    const box = await liftBox(progress, frame, { x: 0, y: 0, width: PROBE_PX, height: PROBE_PX });
    if ("kind" in box) break;
    inner = {
      x: ((point.x - box.x) * PROBE_PX) / box.width,
      y: ((point.y - box.y) * PROBE_PX) / box.height,
    };
    world = await frame.world(progress);
  }
  if (found) return found;
  // A point on the window's scrollbar is on no element.
  const root = { selector: ":root", frameVisible: true };
  const { objectId = "" } = await world.callForObject(progress, "queryOne", root);
  return { world, objectId };
}

export function describeNode(progress: Progress, { world, objectId }: NodeRef): Promise<Hit> {
  return world.call(progress, "describeHit", undefined, objectId);
}
