/** Which frames a node has to do with. A script can reach a node of another frame, or move it there. */
import type { Frame } from "../browser/model.ts";
import type { NodeRef } from "../elements/frame-owner.ts";
import type { Progress } from "../kernel/progress.ts";

// It may run in the page's own world. A form's field can hide the form's `ownerDocument` with itself.
const FOREIGN_ROOT = `function(node){
  while (node.nodeType !== 9) node = node.ownerDocument;
  return node === document || node.documentElement;
}`;

/** The frame that an `<iframe>` holds, or that a root element belongs to. It may be another tab's. */
async function describeFrame(
  progress: Progress,
  { world, objectId }: NodeRef,
): Promise<{ frame?: Frame; localName: string }> {
  const { frameId = "", localName } = await world.describe(progress, objectId);
  const tabs = [...world.frame.tab.browser.tabs.values()];
  return { frame: tabs.find(({ frames }) => frames.has(frameId))?.frames.get(frameId), localName };
}

/** The frame of the document that a node is in now. */
export async function ownerFrameOf(
  progress: Progress,
  { world, objectId }: NodeRef,
): Promise<Frame | undefined> {
  const root = await world.callFunction(progress, FOREIGN_ROOT, [{ objectId }], false);
  if (root.value === true) return world.frame;
  if (!root.objectId) return undefined;
  return (await describeFrame(progress, { world, objectId: root.objectId })).frame;
}

export async function contentFrameOf(
  progress: Progress,
  node: NodeRef,
): Promise<Frame | undefined> {
  const { frame, localName } = await describeFrame(progress, node);
  return localName === "iframe" || localName === "frame" ? frame : undefined;
}
