import { limits } from "../../contract/limits.ts";
import type { Box } from "../../protocol/geometry.ts";
import type { Tab } from "../browser/model.ts";
import { ownerOf } from "../elements/frame-owner.ts";
import { ignore } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { drawLabels, type Label } from "../screenshot/draw-labels.ts";
import type { Camera } from "../screenshot/shoot.ts";
import { captureView } from "../snapshot/capture.ts";
import { addressOf, restoreIds } from "../snapshot/ids.ts";
import { itemsIn, type ViewItem } from "../snapshot/view.ts";

/** The tab's controls with their IDs, one list for each frame. Read before any mask is put on the page. */
export async function readControls(progress: Progress, tab: Tab): Promise<ViewItem[][]> {
  const { lines } = await captureView(progress, tab, true, { chars: limits.textChars });
  restoreIds(tab);
  const controls = lines
    .flatMap(itemsIn)
    .filter(
      ({ id, kind, states }) => id && (kind === "control" || states?.includes("drop target")),
    );
  return [...Map.groupBy(controls, ({ id = "" }) => id.split("-")[0]).values()];
}

async function labelsOf(
  progress: Progress,
  tab: Tab,
  controls: ViewItem[],
  viewport: Box,
  area: Box,
): Promise<Label[]> {
  const ids = new Map(controls.map(({ ref = 0, id = "" }) => [ref, id]));
  const { world } = addressOf(controls[0]?.id ?? "", [tab]);
  let boxes = await world.call(progress, "controlBoxes", {
    refs: [...ids.keys()],
    area: world.frame.parent
      ? undefined
      : { ...area, x: area.x - viewport.x, y: area.y - viewport.y },
  });
  for (let { frame } = world; frame.parent; frame = frame.parent) {
    const owner = await ownerOf(progress, frame);
    boxes = await owner.world.call(progress, "liftBoxes", boxes, owner.objectId);
  }
  return boxes.map(({ ref, box }) => ({
    id: ids.get(ref) ?? "",
    box: { ...box, x: box.x + viewport.x, y: box.y + viewport.y },
  }));
}

/** A camera whose pictures have the ID of each control that can be seen in them. */
export function withLabels(
  progress: Progress,
  tab: Tab,
  camera: Camera,
  frames: ViewItem[][],
): Camera {
  return {
    ...camera,
    async shoot(box, encoding) {
      // A frame that has navigated since it was read has no labels.
      const found = await Promise.all(
        frames.map((controls) =>
          labelsOf(progress, tab, controls, camera.viewport, box).catch(ignore),
        ),
      );
      const png = await camera.shoot(box, { ...encoding, type: "png" });
      const labels = found.flatMap((each) => each ?? []);
      return progress.race(drawLabels(png, box, labels, encoding));
    },
  };
}
