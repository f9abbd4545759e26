import evaluateScript from "embedded:script/page/main-world/evaluate";
import type { Argument, RemoteObject, World } from "../browser/model.ts";
import { DocumentGoneError } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";

const CALL = "function(evaluator,...given){return evaluator.evaluate(given)}";

/** The remote object of `page/evaluate.ts` in each world. It lasts as long as its document. */
const evaluators = new WeakMap<World, string>();

/**
 * The browser takes what `Runtime.callFunctionOn` compiles, and all that it evaluates, for another
 * origin's script, and reports its errors as "Script error." `Runtime.evaluate` has no such effect.
 */
async function install(progress: Progress, world: World): Promise<string> {
  progress.check();
  const { tab } = world.frame;
  const sent = world.session
    .send("Runtime.evaluate", { expression: evaluateScript, uniqueContextId: world.uniqueId })
    .catch((error: unknown) => {
      throw tab.closed || tab.crashed ? error : new DocumentGoneError();
    });
  const { result, exceptionDetails } = await progress.race(sent);
  if (exceptionDetails || !result.objectId) throw new Error(result.description);
  evaluators.set(world, result.objectId);
  return result.objectId;
}

/** Calls `page/evaluate.ts` in a page's own world. */
export async function callEvaluator(
  progress: Progress,
  world: World,
  given: Argument[],
  returnByValue: boolean,
): Promise<RemoteObject> {
  const objectId = evaluators.get(world) ?? (await install(progress, world));
  return world.callFunction(progress, CALL, [{ objectId }, ...given], returnByValue);
}
