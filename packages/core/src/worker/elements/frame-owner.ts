import type { Obstacle } from "../../protocol/obstacles.ts";
import type { Box, Point } from "../../protocol/geometry.ts";
import type { Frame, World } from "../browser/model.ts";
import { DocumentGoneError, ProtocolError } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";

/** A node, as a remote object of one world. */
export interface NodeRef {
  world: World;
  objectId: string;
}

/** The `<iframe>` element that holds a frame, in its parent's utility world. */
export async function ownerOf(progress: Progress, frame: Frame): Promise<NodeRef> {
  if (!frame.parent || frame.detached) throw new Error("Frame has been detached.");
  const world = await frame.parent.world(progress);
  try {
    const owner = await progress.race(
      world.session.send("DOM.getFrameOwner", { frameId: frame.id }),
    );
    const { objectId = "" } = await world.adopt(progress, owner.backendNodeId);
    return { world, objectId };
  } catch (error) {
    throw error instanceof ProtocolError ? new DocumentGoneError() : error;
  }
}

/** The frame inside an `<iframe>` element. */
export async function frameIn(
  progress: Progress,
  { world, objectId }: NodeRef,
): Promise<Frame | undefined> {
  const { frameId = "" } = await world.describe(progress, objectId);
  const frame = world.frame.tab.frames.get(frameId);
  // A document's root element reports its own frame.
  return frame === world.frame ? undefined : frame;
}

export async function isFrameVisible(progress: Progress, frame: Frame): Promise<boolean> {
  if (!frame.parent) return true;
  const { world, objectId } = await ownerOf(progress, frame);
  const params = { op: "is", query: { frameVisible: true }, args: { state: "visible" } } as const;
  const attempt = await world.call(progress, "element", params, objectId);
  return "done" in attempt && attempt.done === true && isFrameVisible(progress, frame.parent);
}

/** Maps a box from a frame's viewport to its tab's. With `hitTest`, its corner must be free. */
export async function liftBox(
  progress: Progress,
  frame: Frame,
  box: Box,
  hitTest = false,
): Promise<Box | Obstacle> {
  if (!frame.parent) return box;
  const { world, objectId } = await ownerOf(progress, frame);
  const lifted = await world.call(progress, "liftBox", { box, hitTest }, objectId);
  return "kind" in lifted ? lifted : liftBox(progress, frame.parent, lifted, hitTest);
}

export async function liftPoint(
  progress: Progress,
  frame: Frame,
  point: Point,
  hitTest: boolean,
): Promise<Point | Obstacle> {
  const lifted = await liftBox(progress, frame, { ...point, width: 0, height: 0 }, hitTest);
  return "kind" in lifted ? lifted : { x: lifted.x, y: lifted.y };
}
