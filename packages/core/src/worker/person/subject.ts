/** Finds the element that a step would act on, however the agent has named it. */
import type { Point } from "../../protocol/geometry.ts";
import type { Inspected, Inspection } from "../../protocol/page-api.ts";
import type { Frame, Tab, World } from "../browser/model.ts";
import { retryOn, runOp, tryOp } from "../elements/attempts.ts";
import { frameIn, liftPoint, type NodeRef } from "../elements/frame-owner.ts";
import { nodeAt } from "../elements/points.ts";
import { findNode } from "../elements/reads.ts";
import { nodeTarget, type Place, type Target } from "../elements/target.ts";
import { DocumentGoneError, ignore } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";

type Named = { target: Target } & Omit<Inspection, "exact">;

/** An element that the agent has named, or whatever is at a point or has the focus. */
export type Subject = Named | { tab: Tab; at: Point | "focus" };

export interface Found extends Inspected {
  world: World;
}

/** Content that is laid out only in view can move an element out of it again. */
const SETTLING_SCROLLS = 3;
/** How often an approved element may go missing under its action before it counts as gone. */
const REPLACEMENTS = 3;

/** The innermost element that has the focus, through frames. */
export async function focusIn(
  progress: Progress,
  frame: Frame,
): Promise<Partial<NodeRef> & { world: World }> {
  const world = await frame.world(progress);
  const { objectId } = await world.callForObject(progress, "focusedElement", undefined);
  const inner = objectId && (await frameIn(progress, { world, objectId }));
  return inner ? focusIn(progress, inner) : { world, objectId };
}

async function findAt(
  progress: Progress,
  tab: Tab,
  at: Point | "focus",
  exact: boolean,
): Promise<Found> {
  const { world, objectId } = await (at === "focus"
    ? focusIn(progress, tab.mainFrame)
    : nodeAt(progress, tab, at));
  const nothing = { world, box: null, inputs: 0, fingerprint: "", likeness: "" };
  if (!objectId) return nothing;
  const place = { world, node: objectId, query: { frameVisible: true } };
  const attempt = await runOp(progress, place, "inspect", { exact });
  return "done" in attempt ? { ...attempt.done, world } : nothing;
}

/** Input that is aimed at an `<iframe>` goes to an element inside it. */
async function enter(progress: Progress, found: Found, exact: boolean): Promise<Found> {
  const { inFrame, world } = found;
  if (!inFrame) return found;
  const { tab } = world.frame;
  if (inFrame === "focus") return findAt(progress, tab, inFrame, exact);
  const at = await liftPoint(progress, world.frame, inFrame, false);
  return "kind" in at ? found : findAt(progress, tab, at, exact);
}

function inspectionOf(subject: Named, exact: boolean): Inspection {
  const { states, pointer, keys } = subject;
  // Somebody who only watches must not change when, or whether, the page scrolls.
  return { states, keys, pointer: exact ? pointer : undefined, exact };
}

/** One look, at a place where the action is about to look too. */
export async function lookIn(
  progress: Progress,
  subject: Named,
  place: Place,
  exact: boolean,
): Promise<Found | undefined> {
  const attempt = await runOp(progress, place, "inspect", inspectionOf(subject, exact));
  return "done" in attempt
    ? enter(progress, { ...attempt.done, world: place.world }, exact)
    : undefined;
}

/** One look. Gives nothing if the element is missing or not ready. */
export async function look(
  progress: Progress,
  subject: Subject,
  exact: boolean,
): Promise<Found | undefined> {
  try {
    if ("at" in subject) return await findAt(progress, subject.tab, subject.at, exact);
    const done = await tryOp(progress, subject.target, "inspect", inspectionOf(subject, exact));
    return done && (await enter(progress, { ...done.value, world: done.world }, exact));
  } catch (error) {
    if (error instanceof DocumentGoneError) return undefined;
    throw error;
  }
}

/** Waits for the element as its action would, so that nobody is asked about a button that is still loading. */
export function find(progress: Progress, subject: Subject): Promise<Found> {
  if ("at" in subject) return progress.retry(() => look(progress, subject, true));
  const { target, states = [] } = subject;
  let scrolls = 0;
  return retryOn(progress, target, async () => {
    if (states.length > 0) await target.tab.beforeAction?.(progress);
    const found = await look(progress, subject, true);
    if (!found?.scrolled || ++scrolls > SETTLING_SCROLLS) return found;
    for (let frame = 0; frame < 2; frame++)
      await found.world.call(progress, "nextFrame", undefined).catch(ignore);
    return undefined;
  });
}

export function isUnchanged(then: Found, now: Found | undefined): now is Found {
  return now?.world === then.world && now.fingerprint === then.fingerprint;
}

/** The same target, which also shows `see` each place where it is looked for. */
export function observe(
  target: Target,
  see: (progress: Progress, place: Place) => Promise<void>,
): Target {
  return {
    tab: target.tab,
    describe: () => target.describe(),
    onMissing: () => target.onMissing(),
    async locate(progress) {
      const place = await target.locate(progress);
      if (!place) return undefined;
      // Otherwise an element that arrived just after `see` had looked would be acted on unseen.
      const count = await place.world
        .call(progress, "count", place.query, place.node)
        .catch(ignore);
      if (count === 0) return undefined;
      await see(progress, place);
      return place;
    },
  };
}

/**
 * A target for the very node that was approved. The action may yet wait, as for an overlay to go,
 * and by then its selector could match another element, or the node could say something else.
 */
export async function pin(
  progress: Progress,
  subject: Named,
  approved: Found,
  stale: () => never,
): Promise<Target> {
  const { world, inputs } = approved;
  const resolve = async (step: Progress): Promise<NodeRef> =>
    (await findNode(step, subject.target)) ?? stale();
  const see = (step: Progress, { world: home, objectId }: NodeRef): Promise<Found | undefined> => {
    const place = { world: home, node: objectId, query: { frameVisible: true } };
    return lookIn(step, { ...subject, states: [] }, place, true);
  };
  let [node, expected] = [await resolve(progress), approved];
  let lost = false;
  const held = nodeTarget(node.world.frame, async (step) => {
    const now = (await see(step, node)) ?? stale();
    lost = now.detached === true;
    // Once the action's own input has begun, a change is its doing.
    if (now.world === world && now.inputs !== inputs) return node;
    if (!lost || approved.detached) return isUnchanged(expected, now) ? node : stale();
    // Some pages build a button anew when the mouse comes over it.
    node = await resolve(step);
    expected = (await see(step, node)) ?? stale();
    lost = false;
    return expected.world === world && expected.likeness === approved.likeness ? node : stale();
  });
  let misses = 0;
  return {
    ...held,
    describe: () => subject.target.describe(),
    onMissing() {
      if (lost || ++misses > REPLACEMENTS) stale();
    },
  };
}
