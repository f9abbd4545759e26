import { CausedWork, strokeOfKey, type Stroke } from "../features/input/caused-work.ts";
import type { Progress } from "../kernel/progress.ts";
import type { Run } from "./run.ts";

/** Input, and leaving a page. A read is never held up, so that an assertion sees what it would in Playwright. */
const WAITS =
  /^(element\.(click|hover|tap|set|drag|drop|fill|type|press|select|focus|blur)|frame\.goto|page\.(reload|traverse|close)|keyboard\.(?!up)|mouse\.(?!up)|touchscreen)/;

function strokeOf(method: string, params: Record<string, unknown>): Stroke | undefined {
  const target = params["target"] === undefined ? undefined : JSON.stringify(params["target"]);
  if (/\.(fill|type|insertText)$/.test(method)) return { kind: "text", target };
  if (typeof params["key"] === "string") return strokeOfKey(params["key"], target);
  if (method === "mouse.move") return { kind: "move" };
  return method === "mouse.wheel" ? { kind: "wheel" } : undefined;
}

/** Holds a command back until the page has taken in the input before it. */
export async function awaitEarlierInput(
  method: string,
  params: Record<string, unknown>,
  progress: Progress,
  { browser }: Run,
): Promise<void> {
  if (WAITS.test(method))
    await browser.feature(CausedWork).before(progress, strokeOf(method, params));
}
