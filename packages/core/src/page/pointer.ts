import type { Aim, Point } from "../protocol/page-api.ts";
import { OUTSIDE, pointOf, scrollTo } from "./geometry.ts";
import { Obstacle, PlainError, attached, requireStates } from "./obstacle.ts";
import { injected, listen } from "./playwright.ts";
import { isStable } from "./stillness.ts";

let interceptor: Exclude<ReturnType<typeof injected.setupHitTargetInterceptor>, string> | undefined;
/** Counts `disarm`, so that an `aim` which outlives its call does not leave events blocked. */
let disarmed = 0;
let aimed: WeakRef<Element> | undefined;
let mouseSeen = false;
let dragStart: Event | undefined;

listen("pointermove", (event) => (mouseSeen ||= event.isTrusted));
listen("dragstart", (event) => (dragStart = event));

/** `recheck` runs last, and throws if the element is no longer the one that was asked for. */
export async function aim(
  element: Element,
  args: Aim,
  frameVisible: boolean,
  recheck: () => void,
): Promise<Point> {
  const { action, force, position, attempt } = args;
  const started = disarmed;
  const states = args.needsEnabled ? ["visible", "enabled", "non-inert"] : ["visible"];
  if (!element.isConnected) throw new Obstacle();
  aimed = new WeakRef(element);
  if (!force) requireStates(element, states, frameVisible);
  const scrolled = args.scroll !== "none" && scrollTo(element, attempt, position);
  if (force) {
    try {
      return pointOf(element, position);
    } catch (error) {
      const outside = error instanceof Obstacle && error.reason === OUTSIDE;
      throw new PlainError(
        outside ? "Element is outside of the viewport" : "Element is not visible",
        {
          cause: error,
        },
      );
    }
  }

  const stable = await isStable(injected.retarget(element, "no-follow-label") ?? element, scrolled);
  requireStates(element, states, frameVisible);
  if (!stable || started !== disarmed) throw new Obstacle("element is not stable");
  recheck();
  const point = pointOf(element, position);
  const armed = attached(
    injected.setupHitTargetInterceptor(element, action, point, args.trial ?? false),
  );
  if (typeof armed === "string") throw new Obstacle(`${armed} intercepts pointer events`);
  interceptor = armed;
  mouseSeen = false;
  return point;
}

export function disarm(): string | undefined {
  const result = interceptor?.stop() ?? "done";
  interceptor = undefined;
  disarmed += 1;
  return result === "done" ? undefined : `${result.hitTargetDescription} intercepts pointer events`;
}

export function aimedIsChecked(): boolean | undefined {
  const element = aimed?.deref();
  return element?.isConnected ? injected.elementState(element, "checked").matches : undefined;
}

export function sawMouse(): boolean {
  return mouseSeen;
}

export async function takeDragStart(): Promise<boolean> {
  // The page's own listeners may still cancel it.
  await new Promise((resolve) => setTimeout(resolve));
  const started = dragStart !== undefined && !dragStart.defaultPrevented;
  dragStart = undefined;
  return started;
}
