/** Runs in the page's own world, and puts Playwright's fake timers in the place of the real ones. */
import { inject, type ClockChange, type ClockController } from "embedded:playwright-clock";

const KEY = Symbol.for("stagehand-facade.clock");

function controller(): ClockController {
  if (!(KEY in globalThis))
    Object.defineProperty(globalThis, KEY, { value: inject(globalThis, "chromium").controller });
  return Reflect.get(globalThis, KEY) as ClockController;
}

/** In a new document: catches up with the changes that were made before it existed. */
export function replay(log: [change: ClockChange, at: number, ms: number][]): void {
  for (const entry of log) controller().log(...entry);
}

export async function apply(change: ClockChange, ms: number): Promise<void> {
  await controller()[change](ms);
}
