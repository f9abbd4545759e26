import type { Stagehand } from "@browserbasehq/stagehand";
import { onTestFinished } from "vitest";

/**
 * Spoils the next `times` protocol messages of the worker that hold `text`, by writing `spoiled`
 * in its place. Gives the function that stops it, which tells how many were spoiled.
 */
export async function spoilMessages(
  stagehand: Stagehand,
  fault: { text: string; spoiled: string; times: number },
) {
  await stagehand.experimentalBatch(async (_batch, given: typeof fault) => {
    const original = JSON.stringify;
    const state = { original, count: 0 };
    Object.assign(globalThis, { spoiling: state });
    JSON.stringify = (value: any, ...rest: any[]) => {
      const json = original(value, ...rest);
      const isCommand = /^[A-Z]\w+\.\w+$/.test(value?.method ?? "");
      if (!isCommand || state.count === given.times || !json.includes(given.text)) return json;
      state.count += 1;
      return json.replace(given.text, given.spoiled);
    };
  }, fault);
  const stop = () =>
    stagehand.experimentalBatch(async () => {
      const { original, count } = (globalThis as any).spoiling;
      JSON.stringify = original;
      return count as number;
    }, {});
  onTestFinished(() => stop().then(() => {}));
  return stop;
}
