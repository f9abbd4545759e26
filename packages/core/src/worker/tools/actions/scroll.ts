import type { ScrollPlace, Scrolled } from "../../../protocol/page-api.ts";
import type { World } from "../../browser/model.ts";
import { frameIn, liftPoint } from "../../elements/frame-owner.ts";
import { findNode } from "../../elements/reads.ts";
import type { Target } from "../../elements/target.ts";
import { Mouse } from "../../features/input/mouse.ts";
import type { Progress } from "../../kernel/progress.ts";
import { SeenPage } from "../seen-page.ts";
import { onElement, type Performer } from "./action-context.ts";

/** The document inside the target, if that is an `<iframe>`. */
async function worldIn(progress: Progress, target: Target): Promise<World | undefined> {
  const node = await findNode(progress, target);
  const frame = node && (await frameIn(progress, node));
  return frame?.world(progress);
}

function wordsFor({ axis, at, max }: ScrollPlace): string {
  const sideways = axis === "x" ? " sideways" : "";
  if (max <= 1) return `There is nothing to scroll${sideways}.`;
  return `Scrolled${sideways} to ${at} of ${max} px${at >= max - 1 ? ", the end" : ""}.`;
}

/** `at` is a point of the tab's viewport. */
async function turnWheel(
  progress: Progress,
  world: World,
  { at, dx, dy }: NonNullable<Scrolled["wheel"]>,
): Promise<void> {
  const mouse = world.frame.tab.feature(Mouse);
  await mouse.move(progress, at);
  await mouse.wheel(progress, dx, dy);
  await world.call(progress, "nextFrame", undefined);
}

/** Turns the wheel if no scrollbar could move, and says what was done. */
async function finish(
  progress: Progress,
  world: World,
  { places, wheel }: Scrolled,
): Promise<string> {
  const point = wheel && (await liftPoint(progress, world.frame, wheel.at, false));
  if (!wheel || !point || "kind" in point)
    return places.map(wordsFor).join(" ") || "Turned the mouse wheel.";
  await turnWheel(progress, world, { ...wheel, at: point });
  const moved = places.filter(({ max }) => max > 1).map(wordsFor);
  return [...moved, "There is no scrollbar to move, so the mouse wheel was turned."].join(" ");
}

export const scroll: Performer<"scroll"> = async (context, { id, x = 0, y = 0, dx, dy }) => {
  const by = { dx, dy };
  const scrollAll = async (progress: Progress, world: World): Promise<string | undefined> => {
    const scrolled = await world.call(progress, "scroll", by);
    return scrolled && finish(progress, world, scrolled);
  };
  const { progress } = context.call;
  // A model that fills in every field sends the origin, and does not mean it.
  if (x !== 0 || y !== 0) {
    const { tab } = context;
    const point = (await tab.feature(SeenPage).mapping(progress))({ x, y });
    const wheel = { at: point, dx: dx ?? 0, dy: dy ?? 0 };
    await turnWheel(progress, await tab.mainFrame.world(progress), wheel);
    return `Turned the mouse wheel at (${x}, ${y}).`;
  }
  if (id === undefined) return scrollAll(progress, await context.tab.mainFrame.world(progress));
  return onElement(context, id, undefined, async (step, target) => {
    const { world, query } = await target.locate(step);
    const inside = await worldIn(step, target);
    if (inside) return scrollAll(step, inside);
    return finish(
      step,
      world,
      (await world.call(step, "scroll", { query, ...by })) ?? target.onMissing(),
    );
  });
};
