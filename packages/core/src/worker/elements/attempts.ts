import type { Attempt, ElementOps } from "../../protocol/page-api.ts";
import type { Frame, World } from "../browser/model.ts";
import { DocumentGoneError } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { MisuseError, blocked } from "./obstacles.ts";
import type { Place, Target } from "./target.ts";

type Args<Op extends keyof ElementOps> = Parameters<ElementOps[Op]>[0];

export interface Done<Op extends keyof ElementOps> {
  value: ReturnType<ElementOps[Op]>;
  world: World;
}

const actedIn = new WeakSet<Frame>();

/** Whether any element of a frame has been used, which tells a payment form from an advertisement. */
export function wasActedIn(frame: Frame): boolean {
  return actedIn.has(frame);
}

/** Runs `task` where the target is. Gives `undefined` if its frame or document is missing now. */
export async function atPlace<T>(
  progress: Progress,
  target: Target,
  task: (place: Place) => Promise<T>,
): Promise<T | undefined> {
  try {
    const place = await target.locate(progress);
    return place && (await task(place));
  } catch (error) {
    if (error instanceof DocumentGoneError) return undefined;
    throw error;
  }
}

/** Like `atPlace`, for a read that does not wait for its element, but does wait for a document. */
export async function readNow<T>(
  progress: Progress,
  target: Target,
  task: (place: Place) => Promise<T>,
): Promise<T | undefined> {
  const { value } = await progress.retry(async () => {
    try {
      const place = await target.locate(progress);
      return { value: place && (await task(place)) };
    } catch (error) {
      if (!(error instanceof DocumentGoneError)) throw error;
      target.onMissing();
      return undefined;
    }
  });
  return value;
}

export function runOp<Op extends keyof ElementOps>(
  progress: Progress,
  { world, query, node }: Place,
  op: Op,
  args: Args<Op>,
): Promise<Attempt<Done<Op>["value"]>> {
  return world.call(progress, "element", { op, query, args }, node) as Promise<
    Attempt<Done<Op>["value"]>
  >;
}

/** Ends an attempt that must be made again. */
export function notYet(progress: Progress, ...lines: string[]): undefined {
  for (const line of lines) progress.log(line);
  return undefined;
}

/**
 * One try. Gives `undefined` if the element is not ready, and logs `notes` and the reason.
 * `args` may depend on its frame.
 */
export async function tryOp<Op extends keyof ElementOps>(
  progress: Progress,
  target: Target,
  op: Op,
  args: Args<Op> | ((place: Place) => Args<Op>),
  notes: string[] = [],
): Promise<Done<Op> | undefined> {
  const result = await atPlace(progress, target, async (place) => ({
    world: place.world,
    attempt: await runOp(progress, place, op, typeof args === "function" ? args(place) : args),
  }));
  if (!result || "missing" in result.attempt) {
    target.onMissing();
    return undefined;
  }
  actedIn.add(result.world.frame);
  if ("done" in result.attempt) return { value: result.attempt.done, world: result.world };
  if ("refused" in result.attempt)
    throw new MisuseError(result.attempt.refused, result.attempt.message);
  const { preview, waiting } = result.attempt;
  notYet(progress, `locator resolved to ${preview}`, ...notes);
  return blocked(progress, target, waiting);
}

/** Repeats `attempt` until it works, with the target named in the call log. */
export function retryOn<T>(
  progress: Progress,
  target: Target,
  attempt: (count: number) => Promise<T | undefined>,
): Promise<T> {
  progress.subject = () => `waiting for ${target.describe()}`;
  return progress.retry(attempt);
}

/** Waits for the element and runs one operation on it. */
export function waitOp<Op extends keyof ElementOps>(
  progress: Progress,
  target: Target,
  op: Op,
  args: Args<Op>,
): Promise<Done<Op>> {
  return retryOn(progress, target, () => tryOp(progress, target, op, args));
}

/** Like `waitOp`, for an action: locator handlers get their turn before each attempt. */
export function actOp<Op extends keyof ElementOps>(
  progress: Progress,
  target: Target,
  op: Op,
  args: Args<Op> | ((place: Place) => Args<Op>),
): Promise<Done<Op>> {
  return retryOn(progress, target, async () => {
    await target.tab.beforeAction?.(progress);
    return tryOp(progress, target, op, args);
  });
}
