import { waitOp } from "../../elements/attempts.ts";
import { findNode } from "../../elements/reads.ts";
import { nodeTarget, type Target } from "../../elements/target.ts";
import { Keyboard } from "../../features/input/keyboard.ts";
import type { Progress } from "../../kernel/progress.ts";
import type { IdTarget } from "../../snapshot/id-target.ts";
import { explained } from "../obstacles.ts";

/** A slider that is vertical, or that runs from right to left, may know only the second pair. */
const ARROWS = [
  ["ArrowRight", "ArrowLeft"],
  ["ArrowUp", "ArrowDown"],
] as const;
const PAGES = ["PageUp", "PageDown"] as const;
/** With more presses than this to go, the larger step is tried. */
const FEW_PRESSES = 20;
const MAX_PRESSES = 500;
const EPSILON = 1e-6;

type Keys = readonly [up: string, down: string];

/** Moves a slider with its keys, because many pages commit a value only when a key or a button is let go. */
class SliderKeys {
  readonly #progress: Progress;
  readonly #slider: Target;
  now: number;

  constructor(progress: Progress, slider: Target, now: number) {
    this.#progress = progress;
    this.#slider = slider;
    this.now = now;
  }

  /** False if its steps do not lead there. */
  async moveTo(goal: number): Promise<boolean> {
    await this.#read(goal);
    if (this.#isAt(goal)) await this.#press("Shift");
    for (const keys of ARROWS) {
      const step = await this.#stepOf(keys, goal);
      if (!step) continue;
      if (Math.abs((goal - this.now) / step) > FEW_PRESSES)
        await this.#approach(PAGES, await this.#stepOf(PAGES, goal), goal);
      await this.#approach(keys, step, goal);
      break;
    }
    return this.#isAt(goal);
  }

  #isAt(goal: number): boolean {
    return Math.abs(goal - this.now) < EPSILON;
  }

  /** What the first of the keys adds, found by a press towards the goal. At an end, only one of them moves it. */
  async #stepOf(keys: Keys, goal: number): Promise<number> {
    const from = this.now;
    for (const sign of this.#isAt(goal) ? [] : goal > from ? [1, -1] : [-1, 1]) {
      await this.#press(keys[sign > 0 ? 0 : 1]);
      if (this.now !== from) return (this.now - from) * sign;
    }
    return 0;
  }

  /** Presses can be lost, or differ in size, so this goes on for as long as it gets nearer. */
  async #approach(keys: Keys, step: number, goal: number): Promise<void> {
    for (let distance = Infinity; step && Math.abs(goal - this.now) < distance;) {
      distance = Math.abs(goal - this.now);
      const presses = Math.round((goal - this.now) / step);
      if (presses === 0 || Math.abs(presses) > MAX_PRESSES) return;
      await this.#press(keys[presses > 0 ? 0 : 1], Math.abs(presses));
    }
  }

  async #press(key: string, count = 1): Promise<void> {
    const keyboard = this.#slider.tab.feature(Keyboard);
    for (let done = 0; done < count; done++) await keyboard.press(this.#progress, key);
    await this.#read();
  }

  async #read(near?: number): Promise<void> {
    this.now = (await waitOp(this.#progress, this.#slider, "slider", { near })).value.now;
  }
}

export async function slide(progress: Progress, target: IdTarget, text: string): Promise<void> {
  // The node is held, because moving it changes the text that its ID is known by.
  const node = (await findNode(progress, target)) ?? target.onMissing();
  const slider = nodeTarget(node.world.frame, async () => node);
  const { now, min, max } = (await waitOp(progress, slider, "slider", {})).value;
  const goal = text.trim() ? Number(text) : NaN;
  if (!(goal >= min && goal <= max))
    throw explained(`${target.describe()} takes a number from ${min} to ${max}.`);
  const keys = new SliderKeys(progress, slider, now);
  if (goal === now || (await keys.moveTo(goal))) return;
  const nearest = keys.now;
  const state = (await keys.moveTo(now)) ? "It is as it was" : `It is now at ${keys.now}`;
  throw explained(
    `${target.describe()} cannot be set to ${goal} by its keys, which got to ${nearest}. ${state}. Try another value, or drag it.`,
  );
}
