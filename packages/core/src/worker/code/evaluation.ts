import type { Params } from "../../protocol/commands/index.ts";
import { HANDOVER_FAILED, type Evaluation } from "../../protocol/page-api.ts";
import { WebWorkers } from "../browser/web-workers.ts";
import type { Frame, RemoteObject, World } from "../browser/model.ts";
import { readNow, runOp, waitOp } from "../elements/attempts.ts";
import { findNode, findNodes } from "../elements/reads.ts";
import type { Target } from "../elements/target.ts";
import { messageOf } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { callEvaluator } from "./evaluator.ts";
import { moveNode } from "./handles.ts";
import type { Run } from "./run.ts";

type Script = Params<"script.evaluate">;
type On = NonNullable<Script["on"]>;

export interface Evaluated {
  world: World;
  remote: RemoteObject;
}

/** Offers the elements to the main world, and gives their frame and number. */
async function offer(
  progress: Progress,
  target: Target,
  { mode, timeout = 0, target: { selector } }: On,
  token: string,
): Promise<{ frame: Frame; count: number } | undefined> {
  if (mode === "wait") {
    const { world } = await progress.within(timeout, (step) =>
      waitOp(step, target, "offer", { token }),
    );
    return { frame: world.frame, count: 1 };
  }
  const offered = await readNow(progress, target, async (place) => {
    const { world, query, node } = place;
    const { frame } = world;
    if (mode === "all")
      return { frame, count: await world.call(progress, "offerAll", { query, token }, node) };
    return "done" in (await runOp(progress, place, "offer", { token }))
      ? { frame, count: 1 }
      : undefined;
  });
  if (!offered && mode === "one")
    throw new Error(`Failed to find element matching selector "${selector}"`);
  return offered;
}

/** Evaluates the model's function in the page's own world. It is never tried twice. */
export async function evaluate(
  progress: Progress,
  run: Run,
  script: Script,
  result: Evaluation["result"],
): Promise<Evaluated> {
  const { source, isFunction, args, handles, on } = script;
  const worker = run.browser.feature(WebWorkers).get(script.frame);
  if (worker) await progress.race(worker.ready.promise);

  async function call(
    frame: Frame,
    extra: Partial<Evaluation>,
    nodes: string[] = [],
  ): Promise<Evaluated> {
    const main = await frame.world(progress, "main");
    const world = worker ?? main;
    const evaluation: Evaluation = { source, isFunction, args, result, ...extra };
    const remotes = await Promise.all(
      handles.map((id) => run.handles.argument(progress, id, world)),
    );
    const all = [{ value: evaluation }, ...remotes, ...nodes.map((objectId) => ({ objectId }))];
    return { world, remote: await callEvaluator(progress, world, all, result === "value") };
  }

  if (!on) return call(worker?.frame ?? run.frame(script.frame), {});
  const target = run.target(on.target);
  const all = on.mode === "all";
  const token = crypto.randomUUID();
  const offered = await offer(progress, target, on, token);
  if (offered) {
    try {
      return await call(offered.frame, { take: { token, all, count: offered.count } });
    } catch (error) {
      if (messageOf(error) !== `${HANDOVER_FAILED} ${token}`) throw error;
    }
  }

  // The function has not started. Elements outside the document go the slow way, over the protocol.
  const found = all
    ? await findNodes(progress, target)
    : [await findNode(progress, target)].flatMap((node) => node ?? []);
  if (!all && found.length === 0) return evaluate(progress, run, script, result);
  const home = found[0]?.world.frame ?? run.frame(script.frame);
  const main = await home.world(progress, "main");
  const nodes = await Promise.all(
    found.map(async (node) => (await moveNode(progress, node, main)).objectId),
  );
  const refs = nodes.map((_, index) => ({ h: handles.length + index }));
  return call(home, { args: [all ? ["a", ...refs] : refs[0], ...args] }, nodes);
}
