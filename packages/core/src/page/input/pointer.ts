import type { Obstacle } from "../../protocol/obstacles.ts";
import type { Point } from "../../protocol/geometry.ts";
import type { Aim } from "../../protocol/page-api.ts";
import { pointOf, positionOf, scrollTo } from "../geometry/geometry.ts";
import { clearSpot } from "../ids/action-target.ts";
import { isControl } from "../ids/refs.ts";
import { NotReady, PlainError, attached, lacks, requireStates } from "./obstacle.ts";
import { injected, listen } from "../find/playwright.ts";
import { mayChangePicture, thumbOf, uncoveredPoint } from "../geometry/spots.ts";
import { isStable } from "../activity/stillness.ts";

/** On a touch screen nothing is ever hovered. */
const HOVER_ATTEMPTS = 6;

let interceptor: Exclude<ReturnType<typeof injected.setupHitTargetInterceptor>, string> | undefined;
/** Counts `disarm`, so that an `aim` which outlives its call does not leave events blocked. */
let disarmed = 0;
let aimed: WeakRef<Element> | undefined;
let mouseSeen = false;
/** Since `aim`. */
let releases = 0;
/** What the last `disarm` gave, which two callers may race to hear. */
let blockedBy: Obstacle | undefined;
let onProgress: (() => void) | undefined;
let dragStart: Event | undefined;

listen("pointermove", (event) => (mouseSeen ||= event.isTrusted));
listen("pointerup", (event) => {
  releases += Number(event.isTrusted);
  onProgress?.();
});
listen("dragstart", (event) => (dragStart = event));

/** `recheck` runs last, and throws if the element is no longer the one that was asked for. */
export async function aim(
  element: Element,
  args: Aim,
  frameVisible: boolean,
  recheck: () => void,
): Promise<Point> {
  const { action, force, offset, anywhere, attempt } = args;
  const started = disarmed;
  releases = 0;
  blockedBy = undefined;
  const states = args.needsEnabled ? ["visible", "enabled", "non-inert"] : ["visible"];
  if (!element.isConnected) throw new NotReady();
  aimed = new WeakRef(element);
  if (!force) requireStates(element, states, frameVisible);
  const thumb = anywhere && action === "drag" ? thumbOf(element) : undefined;
  const spot =
    anywhere && action !== "hover" ? (thumb ?? clearSpot(element, isControl)) : args.position;
  const position = offset ? positionOf(element, offset) : spot;
  const scrolled = args.scroll !== "none" && scrollTo(element, attempt, position);
  if (force) {
    try {
      return pointOf(element, position);
    } catch (error) {
      const outside = error instanceof NotReady && error.obstacle?.kind === "outsideViewport";
      throw new PlainError(
        outside ? "Element is outside of the viewport" : "Element is not visible",
        {
          cause: error,
        },
      );
    }
  }

  const stable = await isStable(injected.retarget(element, "no-follow-label") ?? element, {
    justScrolled: scrolled,
    needsDrawing: args.manyProcesses || attempt > 0,
  });
  requireStates(element, states, frameVisible);
  if (!stable || started !== disarmed) throw lacks("stable");
  recheck();
  const arm = (at: Point): ReturnType<typeof injected.setupHitTargetInterceptor> =>
    attached(injected.setupHitTargetInterceptor(element, action, at, args.trial ?? false));
  let point = pointOf(element, position);
  if (
    anywhere &&
    action === "mouse" &&
    attempt < HOVER_ATTEMPTS &&
    mayChangePicture(element, point)
  )
    throw new NotReady({ kind: "unhovered", at: point });
  let armed = arm(point);
  const other = typeof armed === "string" && anywhere ? uncoveredPoint(element) : undefined;
  if (other) armed = arm((point = other));
  if (typeof armed === "string") throw new NotReady({ kind: "covered", by: armed });
  interceptor = armed;
  mouseSeen = false;
  return point;
}

export function disarm(): Obstacle | undefined {
  const result = interceptor?.stop() ?? "done";
  interceptor = undefined;
  disarmed += 1;
  if (result !== "done") blockedBy = { kind: "covered", by: result.hitTargetDescription };
  onProgress?.();
  return blockedBy;
}

export async function disarmAfter(count: number): Promise<Obstacle | undefined> {
  const started = disarmed;
  await new Promise<void>((resolve) => {
    onProgress = () => (releases >= count || started !== disarmed) && resolve();
    onProgress();
  });
  // The click follows its release in the same task, and the page may navigate in the next.
  for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setTimeout(resolve));
  return started === disarmed ? disarm() : blockedBy;
}

export function aimedIsChecked(): boolean | undefined {
  const element = aimed?.deref();
  return element?.isConnected ? injected.elementState(element, "checked").matches : undefined;
}

export function sawMouse(): boolean {
  const seen = mouseSeen;
  mouseSeen = false;
  return seen;
}

export async function takeDragStart(): Promise<boolean> {
  // The page's own listeners may still cancel it.
  await new Promise((resolve) => setTimeout(resolve));
  const started = dragStart !== undefined && !dragStart.defaultPrevented;
  dragStart = undefined;
  return started;
}
