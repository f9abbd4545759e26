import type { Tab } from "../browser/tab.ts";
import type { World } from "../browser/world.ts";
import { atPlace } from "../elements/attempts.ts";
import type { Progress } from "../kernel/progress.ts";
import type { Look } from "./shoot.ts";

/**
 * Covers all that a picture or a PDF of a tab must not show. Every capture comes through here.
 * Each world that is changed goes into `dressed`, and is told to `restoreAfterScreenshot` afterwards.
 */
export async function applyMasks(
  progress: Progress,
  tab: Tab,
  { mask = [], maskColor: color = "#F0F" }: Look,
  dressed: Set<World>,
): Promise<void> {
  for (const frame of tab.mainFrame.tree()) {
    const values = tab.browser.secrets.valuesFor(frame);
    if (values.length === 0) continue;
    // If this fails, so does the picture.
    const world = await frame.world(progress);
    dressed.add(world);
    await world.call(progress, "maskSecrets", values);
  }
  for (const target of mask) {
    await atPlace(progress, target, ({ world, query, node }) => {
      dressed.add(world);
      return world.call(progress, "mask", { query, color }, node);
    });
  }
}
