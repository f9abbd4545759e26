import { tooOld } from "../../contract/browser-version.ts";
import { ignore, sleep } from "../waits.ts";
import type { Send } from "./devtools-socket.ts";

const START_MS = 20_000;
/** Stagehand looks for its worker every 100 ms, and then as often for its script, unless both are there. */
const LOOK_MS = 15;
const WORKER_URL = /^chrome-extension:\/\/\w+\/service-worker\.js$/;

export type Evaluate = (expression: string) => Promise<unknown>;

/** An old browser fails in Stagehand with words that name no version, so it is asked first. */
export async function checkVersion(send: Send): Promise<void> {
  const problem = tooOld((await send<{ product: string }>("Browser.getVersion")).product);
  if (problem) throw new Error(problem);
}

/** Waits until the script of Stagehand's worker has run. Gives `undefined` if there is no such worker. */
export async function awaitWorker(send: Send): Promise<Evaluate | undefined> {
  const workers = new Map<string, Evaluate>();
  async function attach(targetId: string): Promise<Evaluate> {
    const { sessionId } = await send<{ sessionId: string }>("Target.attachToTarget", {
      targetId,
      flatten: true,
    });
    return async (expression) => {
      const params = { expression, awaitPromise: true, returnByValue: true };
      return (await send<{ result: { value?: unknown } }>("Runtime.evaluate", params, sessionId))
        .result.value;
    };
  }

  for (const deadline = Date.now() + START_MS; Date.now() < deadline; await sleep(LOOK_MS)) {
    const { targetInfos } = await send<{ targetInfos: { targetId: string; url: string }[] }>(
      "Target.getTargets",
    );
    // Another extension's worker can have the same file name.
    for (const { targetId } of targetInfos.filter(({ url }) => WORKER_URL.test(url))) {
      const evaluate = workers.get(targetId) ?? (await attach(targetId));
      workers.set(targetId, evaluate);
      if (await evaluate('"__stagehand_runtime" in globalThis').catch(ignore)) return evaluate;
    }
  }
  return undefined;
}
