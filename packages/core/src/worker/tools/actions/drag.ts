import type { Point } from "../../../protocol/page-api.ts";
import { afterInput } from "../../browser/navigation.ts";
import type { Tab } from "../../browser/tab.ts";
import { actOp, tryOp } from "../../elements/attempts.ts";
import { liftPoint } from "../../elements/frame-owner.ts";
import { DRAG, pointAction, pointerAction } from "../../elements/pointer-actions.ts";
import { nodeAt } from "../../elements/points.ts";
import { findNode } from "../../elements/reads.ts";
import { nodeTarget } from "../../elements/target.ts";
import { Keyboard } from "../../features/input/keyboard.ts";
import { Mouse } from "../../features/input/mouse.ts";
import { ignore, inputError } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { SeenPage } from "../seen-page.ts";
import { nameAt, pointIn } from "./pointing.ts";
import { onElement, type ActionOf, type Performer, type ActionContext } from "./action-context.ts";

const STEPS = 10;
/** Libraries take a press for a drag only once it has moved a few pixels. */
const LIFT_PX = 12;
/** Maps and carousels coast on if the mouse was still moving this shortly before its release. */
const REST_MS = 120;

type Drag = ActionOf<"drag">;

interface Destination {
  /** Where it is before the press. */
  before(from: Point): Point;
  /** Where it is once the drag has begun, which may move it. It is scrolled into view. */
  now?(progress: Progress): Promise<Point | undefined>;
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
    return { before: () => before, now };
  });
}

async function destinationOf(
  context: ActionContext,
  { id, x = 0, y = 0, to, dx = 0, dy = 0 }: Drag,
): Promise<Destination> {
  if (to?.id !== undefined) return elementDestination(context, to.id, pointIn(to));
  if (!to && id !== undefined) return { before: (from) => ({ x: from.x + dx, y: from.y + dy }) };
  const toViewport = await context.tab.feature(SeenPage).mapping(context.call.progress);
  const point = toViewport((to && pointIn(to)) ?? { x: x + dx, y: y + dy });
  return { before: () => point };
}

/** Presses at the drag's start, and gives that point. */
async function grab(context: ActionContext, action: Drag): Promise<Point> {
  const { call, tab } = context;
  const mouse = tab.feature(Mouse);
  const given = pointIn(action);
  let from: Point = { x: 0, y: 0 };
  const press = async (step: Progress, at: Point): Promise<void> => {
    from = at;
    await mouse.move(step, at);
    await mouse.down(step);
  };
  if (action.id !== undefined) {
    // Scrolling to the start would move the page under a bare point.
    const scroll = action.to && action.to.id === undefined ? "none" : "auto";
    await onElement(context, action.id, undefined, (step, target) => {
      if (target.tab !== tab)
        throw inputError("invalid_input", "A drag must begin and end in the current tab.");
      const where = given ? { offset: given } : { anywhere: true };
      return pointerAction(step, target, DRAG, { ...where, scroll }, (at) => press(step, at));
    });
  } else if (given) {
    const at = (await tab.feature(SeenPage).mapping(call.progress))(given);
    await call.progress.within(call.settings.timeouts.actionMs, async (step) =>
      pointAction(step, await nodeAt(step, tab, at), at, undefined, () => press(step, at)),
    );
  }
  return from;
}

async function carry(progress: Progress, tab: Tab, from: Point, to: Destination): Promise<void> {
  const mouse = tab.feature(Mouse);
  const world = await tab.mainFrame.world(progress);
  const glide = async (start: Point, end: Point, steps: number): Promise<void> => {
    for (let step = 1; step <= steps; step++) {
      await mouse.move(progress, between(start, end, step / steps));
      // The page handles a move in its next frame, and a person never outruns that.
      await world.call(progress, "nextFrame", undefined);
    }
  };
  const planned = to.before(from);
  const distance = Math.hypot(planned.x - from.x, planned.y - from.y);
  // Scrolling to the start can have put an element's old place right under it.
  const lifted =
    to.now && distance < LIFT_PX
      ? { x: from.x + LIFT_PX, y: from.y }
      : between(from, planned, Math.min(LIFT_PX / distance, 0.5));
  await glide(from, lifted, 2);
  const end = (await to.now?.(progress)) ?? planned;
  await glide(lifted, end, STEPS);
  await progress.sleep(REST_MS);
  // An element accepts a drop in the `dragover` that follows its `dragenter`.
  await glide(end, end, 1);
  await mouse.up(progress);
  await afterInput(progress, tab, tab.session.send("Page.enable").catch(ignore));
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
  const destination = await destinationOf(context, action);
  const end =
    action.to && action.to.id === undefined ? destination.before({ x: 0, y: 0 }) : undefined;
  const under = end && (await nameAt(progress, tab, end));
  try {
    await tab.feature(Keyboard).withModifiers(progress, action.modifiers, async () => {
      const from = await grab(context, action);
      await progress.within(call.settings.timeouts.actionMs * 2, (step) =>
        carry(step, tab, from, destination),
      );
    });
  } catch (error) {
    tab.feature(Mouse).abandon();
    throw error;
  }
  if (held ?? under) return `Dragged ${held ?? `[${action.id}]`}${under ? ` to ${under}` : ""}.`;
  return undefined;
};
