import { atPlace } from "../elements/attempts.ts";
import type { Progress } from "../kernel/progress.ts";
import type { Tab } from "../tabs/tab.ts";
import type { World } from "../tabs/world.ts";
import type { Look } from "./shoot.ts";

/**
 * Covers all that a picture or a PDF of a tab must not show. Every capture comes through here.
 * Each world that is changed goes into `dressed`, and is told to `undress` afterwards.
 */
export async function applyMasks(
  progress: Progress,
  _tab: Tab,
  { mask = [], maskColor: color = "#F0F" }: Look,
  dressed: Set<World>,
): Promise<void> {
  for (const target of mask) {
    await atPlace(progress, target, ({ world, query, node }) => {
      dressed.add(world);
      return world.call(progress, "mask", { query, color }, node);
    });
  }
}
