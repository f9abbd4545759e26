import type { Obstacle } from "../../protocol/obstacles.ts";
import type { Point } from "../../protocol/geometry.ts";
import type { Aim } from "../../protocol/page-api.ts";
import { afterInput, settleNavigation } from "../browser/navigation.ts";
import type { Frame, World } from "../browser/model.ts";
import { Keyboard } from "../features/input/keyboard.ts";
import { Mouse, type ClickOptions } from "../features/input/mouse.ts";
import { DocumentGoneError, ignore } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { retryOn, tryOp, waitOp } from "./attempts.ts";
import { liftPoint, type NodeRef } from "./frame-owner.ts";
import { blocked, obstacleOf } from "./obstacles.ts";
import type { Target } from "./target.ts";

export interface PointerOptions extends Pick<
  Aim,
  "force" | "trial" | "position" | "offset" | "anywhere" | "scroll"
> {
  modifiers?: string[];
}

export const CLICK = { action: "mouse", needsEnabled: true } as const;
export const HOVER = { action: "hover", needsEnabled: false } as const;
export const DRAG = { action: "drag", needsEnabled: false } as const;

/** How many moves a frame gets to show that the browser routes the mouse to it. */
const ROUTING_TRIES = 6;
/** A framework may show the new state only in a later task or frame. */
const TOGGLE_TRIES = 3;

function unlessGone(error: unknown): undefined {
  if (error instanceof DocumentGoneError) return undefined;
  throw error;
}

/**
 * The browser routes input to other processes by what it last drew, which lags behind a scroll or
 * a new frame. A press sent too early would land on the parent, where nothing guards it.
 */
async function awaitRouting(progress: Progress, world: World, point: Point): Promise<boolean> {
  const { tab } = world.frame;
  if (world.session === tab.session) return true;
  for (let count = 0; count < ROUTING_TRIES; count++) {
    await tab.feature(Mouse).move(progress, point);
    if (await world.call(progress, "sawMouse", undefined)) return true;
    await progress.sleep(20);
  }
  return false;
}

async function hoverAt(progress: Progress, frame: Frame, at: Point): Promise<void> {
  const point = await liftPoint(progress, frame, at, false).catch(unlessGone);
  if (point && !("kind" in point)) await frame.tab.feature(Mouse).move(progress, point);
}

/**
 * What blocked the input, if anything did. The question that went `along` with it saves a distant
 * round trip. Nearby, asking again is quicker, because the page answers that one only after a frame,
 * and never if it did not see the release.
 */
function outcomeOf(
  progress: Progress,
  world: World,
  along: Promise<Obstacle | undefined> | undefined,
): Promise<Obstacle | undefined> {
  const asked = world.call(progress, "disarm", undefined).catch(unlessGone);
  return along ? Promise.race([along, asked]) : asked;
}

/**
 * Waits until the element can take the action, then sends the input. While it is in flight the
 * page blocks any event that would hit another element, so trying again never repeats an action.
 */
export async function pointerAction(
  progress: Progress,
  target: Target,
  { releases, ...kind }: Pick<Aim, "action" | "needsEnabled"> & { releases?: number },
  { force, trial, position, offset, anywhere, scroll, modifiers }: PointerOptions,
  input: (point: Point) => Promise<void>,
): Promise<void> {
  const { tab } = target;
  tab.refusal = undefined;
  const notes = [
    `attempting ${kind.action === "mouse" ? "click" : kind.action} action`,
    `waiting for element to be visible${kind.needsEnabled ? ", enabled" : ""} and stable`,
  ];
  await retryOn(progress, target, async (attempt) => {
    if (!force) await tab.beforeAction?.(progress);
    let armed: World | undefined;
    try {
      const aimed = await tryOp(
        progress,
        target,
        "aim",
        ({ world }) => {
          armed = world;
          const manyProcesses = tab.sessions.size > 1;
          return {
            ...kind,
            force,
            trial,
            position,
            offset,
            anywhere,
            scroll,
            attempt,
            manyProcesses,
          };
        },
        notes,
      );
      if (!aimed) {
        const [obstacle, frame] = [obstacleOf(target), armed?.frame];
        armed = undefined;
        if (obstacle?.kind === "unhovered" && frame) await hoverAt(progress, frame, obstacle.at);
        return undefined;
      }
      const { world } = aimed;
      const point = await liftPoint(progress, world.frame, aimed.value, !force).catch(unlessGone);
      if (!point || "kind" in point)
        return blocked(progress, target, point ?? { kind: "frameReplaced" });
      if (!force && !(await awaitRouting(progress, world, point).catch(unlessGone)))
        return blocked(progress, target, { kind: "frameDeaf" });

      const along = releases
        ? world.call(progress, "disarmAfter", releases).catch(unlessGone)
        : undefined;
      along?.catch(ignore);
      await tab.feature(Keyboard).withModifiers(progress, modifiers, () => input(point));
      const obstacle = await afterInput(progress, tab, outcomeOf(progress, world, along));
      armed = undefined;
      return obstacle ? blocked(progress, target, obstacle) : true;
    } finally {
      armed?.post("disarm", undefined);
    }
  });
}

/** Sends input to a point of the viewport, where `node` is. Whatever is there by then takes it. */
export async function pointAction(
  progress: Progress,
  { world }: NodeRef,
  point: Point,
  modifiers: string[] | undefined,
  input: () => Promise<void>,
): Promise<void> {
  const { tab } = world.frame;
  tab.refusal = undefined;
  await awaitRouting(progress, world, point);
  await tab.feature(Keyboard).withModifiers(progress, modifiers, input);
  await afterInput(progress, tab, world.call(progress, "disarm", undefined).catch(unlessGone));
}

export async function click(
  progress: Progress,
  target: Target,
  options: PointerOptions & ClickOptions & { noWaitAfter?: boolean } = {},
): Promise<void> {
  const { tab } = target;
  const releases = options.trial || options.force ? undefined : (options.clickCount ?? 1);
  await pointerAction(progress, target, { ...CLICK, releases }, options, (point) =>
    tab.feature(Mouse).click(progress, point, options),
  );
  progress.log("click action done");
  if (!options.noWaitAfter) await settleNavigation(progress, tab);
}

export function hover(
  progress: Progress,
  target: Target,
  options: PointerOptions = {},
): Promise<void> {
  return pointerAction(progress, target, HOVER, options, (point) =>
    target.tab.feature(Mouse).move(progress, point),
  );
}

export function tap(
  progress: Progress,
  target: Target,
  options: PointerOptions = {},
): Promise<void> {
  const kind = { action: "tap", needsEnabled: true } as const;
  return pointerAction(progress, target, kind, options, (point) =>
    target.tab.feature(Mouse).tap(progress, point),
  );
}

export async function drag(
  progress: Progress,
  source: Target,
  destination: Target,
  options: PointerOptions & { sourcePosition?: Point; targetPosition?: Point; steps?: number },
): Promise<void> {
  const mouse = source.tab.feature(Mouse);
  try {
    await pointerAction(
      progress,
      source,
      DRAG,
      { ...options, position: options.sourcePosition },
      async (point) => {
        if (options.trial) return;
        await mouse.move(progress, point);
        await mouse.down(progress);
      },
    );
    await pointerAction(
      progress,
      destination,
      DRAG,
      { ...options, position: options.targetPosition },
      async (point) => {
        if (options.trial) return;
        await mouse.move(progress, point, options.steps);
        await mouse.up(progress);
      },
    );
  } catch (error) {
    mouse.abandon();
    throw error;
  }
}

export async function setChecked(
  progress: Progress,
  target: Target,
  checked: boolean,
  options: PointerOptions & { noWaitAfter?: boolean } = {},
): Promise<void> {
  const { value: needed, world } = await waitOp(progress, target, "needsToggle", { checked });
  if (!needed) return;
  await click(progress, target, options);
  if (options.trial) return;
  // The node that was clicked is asked, because the selector may match another one by now.
  const read = (): Promise<boolean | undefined> =>
    afterInput(
      progress,
      target.tab,
      world.call(progress, "aimedIsChecked", undefined).catch(unlessGone),
    );
  for (let count = 0; (await read()) === !checked; count++) {
    if (count === TOGGLE_TRIES) throw new Error("Clicking the checkbox did not change its state");
    await progress.sleep(20);
  }
}
