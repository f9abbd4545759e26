import type { Point } from "../../../protocol/geometry.ts";
import { afterInput } from "../../browser/navigation.ts";
import type { World } from "../../browser/model.ts";
import { actOp, tryOp } from "../../elements/attempts.ts";
import { liftPoint } from "../../elements/frame-owner.ts";
import { DRAG, pointAction, pointerAction } from "../../elements/pointer-actions.ts";
import { nodeAt } from "../../elements/points.ts";
import { findNode } from "../../elements/reads.ts";
import { nodeTarget, type Target } from "../../elements/target.ts";
import { Keyboard } from "../../features/input/keyboard.ts";
import { Mouse } from "../../features/input/mouse.ts";
import { ignore, inputError } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { IdTarget } from "../../snapshot/id-target.ts";
import { SeenPage } from "../seen-page.ts";
import { outcomeOf, wordsFor } from "./drag-outcome.ts";
import { selectionIn } from "./highlight.ts";
import { nameAt, pointIn } from "./pointing.ts";
import { onElement, type ActionOf, type Performer, type ActionContext } from "./action-context.ts";

const STEPS = 10;
const WAYPOINT_STEPS = 4;
/** Libraries take a press for a drag only once it has moved a few pixels. */
const LIFT_PX = 12;
/** Maps and carousels coast on if the mouse was still moving this shortly before its release. */
const REST_MS = 120;
const OPEN_MS = 800;

type Drag = ActionOf<"drag">;

interface Destination {
  /** Where it is before the press. */
  before(from: Point): Point;
  /** Where it is once the drag has begun, which may move it. It is scrolled into view. */
  now?(progress: Progress): Promise<Point | undefined>;
  /** Set if it is a bare point. */
  point?: Point;
  /** As a waypoint, it is given time to answer. */
  rests?: boolean;
}

async function elementDestination(
  context: ActionContext,
  id: string,
  offset?: Point,
): Promise<Destination> {
  return onElement(context, id, undefined, async (step, target) => {
    if (target.tab !== context.tab)
      throw inputError("invalid_input", "A drag must begin and end in the current tab.");
    // An offset may well lie under what is being dragged, as a slider's track does.
    if (offset) await actOp(step, target, "await", { state: "visible" });
    else await pointerAction(step, target, DRAG, { anywhere: true }, async () => {});
    // A list that reorders under the mouse would make the ID stale, so the node itself is held.
    const node = (await findNode(step, target)) ?? target.onMissing();
    const held = nodeTarget(node.world.frame, async () => node);
    const now = async (progress: Progress): Promise<Point | undefined> => {
      const found = await tryOp(progress, held, "reach", { offset }).catch(() => progress.check());
      const point = found && (await liftPoint(progress, node.world.frame, found.value, false));
      return point && "x" in point ? point : undefined;
    };
    const before = await now(step);
    if (!before) throw new Error(`[${id}] cannot be scrolled into view there.`);
    return { before: () => before, now, rests: !offset };
  });
}

async function placeDestination(
  context: ActionContext,
  place: NonNullable<Drag["to"]>,
): Promise<Destination> {
  const given = pointIn(place);
  if (place.id !== undefined) return elementDestination(context, place.id, given);
  const point = (await context.tab.feature(SeenPage).mapping(context.call.progress))(
    given ?? { x: 0, y: 0 },
  );
  return { before: () => point, point };
}

/** The waypoints, and then the end. */
async function routeOf(
  context: ActionContext,
  { id, x = 0, y = 0, via = [], to, dx = 0, dy = 0 }: Drag,
): Promise<Destination[]> {
  const route: Destination[] = [];
  for (const place of via) route.push(await placeDestination(context, place));
  if (!to && id !== undefined)
    return [...route, { before: (from) => ({ x: from.x + dx, y: from.y + dy }) }];
  return [...route, await placeDestination(context, to ?? { x: x + dx, y: y + dy })];
}

/** Presses at the drag's start, and gives that point and its document. */
async function grab(
  context: ActionContext,
  action: Drag,
  route: Destination[],
): Promise<{ from: Point; world: World }> {
  const { call, tab } = context;
  const mouse = tab.feature(Mouse);
  const given = pointIn(action);
  let from: Point = { x: 0, y: 0 };
  const press = async (step: Progress, at: Point, held: Target): Promise<void> => {
    from = at;
    await mouse.move(step, at);
    await tryOp(step, held, "beginDrag", null);
    await mouse.down(step);
  };
  if (action.id === undefined) {
    const at = (await tab.feature(SeenPage).mapping(call.progress))(given ?? from);
    return call.progress.within(call.settings.timeouts.actionMs, async (step) => {
      const node = await nodeAt(step, tab, at);
      const held = nodeTarget(node.world.frame, async () => node);
      await pointAction(step, node, at, undefined, () => press(step, at, held));
      return { from, world: node.world };
    });
  }
  // Scrolling to the start would move the page under a bare point.
  const points = route.flatMap(({ point }) => point ?? []);
  const held = new IdTarget(action.id, context.tabs);
  return onElement(context, action.id, given ? undefined : "drag", async (step, target) => {
    if (target.tab !== tab)
      throw inputError("invalid_input", "A drag must begin and end in the current tab.");
    const { world } = await target.locate(step);
    if (points.length > 0 && !world.frame.parent)
      await tryOp(step, target, "revealBeside", { points });
    const options = {
      ...(given ? { offset: given } : { anywhere: true }),
      scroll: points.length > 0 ? "none" : "auto",
    } as const;
    await pointerAction(step, target, DRAG, options, (at) => press(step, at, held));
    return { from, world };
  });
}

/** Gives the point where the mouse was let go. */
async function carry(
  progress: Progress,
  world: World,
  from: Point,
  route: Destination[],
): Promise<Point> {
  const { tab } = world.frame;
  const mouse = tab.feature(Mouse);
  const glide = async (end: Point, steps: number): Promise<void> => {
    const start = mouse.position;
    for (let step = 1; step <= steps; step++) {
      await mouse.move(progress, between(start, end, step / steps));
      await world.call(progress, "afterDragMove", undefined);
    }
  };
  const [first] = route;
  const planned = first?.before(from) ?? from;
  const distance = Math.hypot(planned.x - from.x, planned.y - from.y);
  // Scrolling to the start can have put an element's old place right under it.
  const lifted =
    first?.now && distance < LIFT_PX
      ? { x: from.x + LIFT_PX, y: from.y }
      : between(from, planned, Math.min(LIFT_PX / distance, 0.5));
  await glide(lifted, 2);
  for (const stop of route) {
    const point = (await stop.now?.(progress)) ?? stop.before(from);
    const isEnd = stop === route.at(-1);
    await glide(point, isEnd ? STEPS : WAYPOINT_STEPS);
    if (isEnd) await progress.sleep(REST_MS);
    // A folder or a tab opens once a drag has rested on it.
    else if (stop.rests) await progress.sleep(OPEN_MS);
  }
  const end = mouse.position;
  // An element accepts a drop in the `dragover` that follows its `dragenter`.
  await glide(end, 1);
  await mouse.up(progress);
  await afterInput(progress, tab, tab.session.send("Page.enable").catch(ignore));
  return end;
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export const drag: Performer<"drag"> = async (context, action) => {
  const { call, tab } = context;
  const { progress } = call;
  const start = action.id === undefined ? pointIn(action) : undefined;
  const at = start && (await tab.feature(SeenPage).mapping(progress))(start);
  const held = at && (await nameAt(progress, tab, at));
  const route = await routeOf(context, action);
  const last = action.to && route.at(-1)?.point;
  const under = last && (await nameAt(progress, tab, last));
  const selectedBefore = await selectionIn(progress, tab);
  const { world, end } = await tab
    .feature(Keyboard)
    .withModifiers(progress, action.modifiers, async () => {
      const grabbed = await grab(context, action, route);
      if (action.ms) await progress.sleep(action.ms);
      const ms = call.settings.timeouts.actionMs * 2 + route.length * OPEN_MS * 2;
      return {
        ...grabbed,
        end: await progress.within(ms, (step) => carry(step, grabbed.world, grabbed.from, route)),
      };
    })
    .catch((error: unknown) => {
      tab.feature(Mouse).abandon();
      throw error;
    });
  const dragged =
    (held ?? under) && `Dragged ${held ?? `[${action.id}]`}${under ? ` to ${under}` : ""}.`;
  const outcome = await outcomeOf(context, world, end);
  const selected = await selectionIn(progress, tab);
  const isSelecting = selected !== undefined && selected !== selectedBefore;
  const told =
    isSelecting && outcome?.kind === "unchanged"
      ? undefined
      : outcome && wordsFor(tab, outcome, pointIn(action) ? undefined : action.id);
  return [dragged, told, isSelecting && selected].filter(Boolean).join(" ");
};
