import { BOUND_MS, WATCH_EVENTS, type Work } from "../../../protocol/page-watch.ts";
import type { Browser, Tab, World } from "../../browser/model.ts";
import { debug } from "../../kernel/debug.ts";
import type { Progress } from "../../kernel/progress.ts";
import { quote } from "../../kernel/quote.ts";
import { InputState } from "./input-state.ts";
import { PageWatch, splitWord, type Signalled } from "./page-watch.ts";

/** A wait takes no more than this share of the time that its call or operation has left. */
const SHARE = 1 / 4;
/** A frame that gets busy this soon after another has been handed that one's input. */
const RELAY_MS = 200;

const WORDS: Record<Work, string> = {
  task: "a script",
  frame: "an animation",
  timer: "a timer",
  worker: "a message to a web worker",
  socket: "a WebSocket message with no reply",
  request: "a request",
};

/** Inputs of one kind in a row, to one element, are to the page as one. */
export interface Stroke {
  kind: "text" | "arrows" | "move" | "wheel";
  /** Absent for an input that goes wherever the last one did. */
  target?: string;
}

export function strokeOfKey(key: string, target?: string): Stroke | undefined {
  if (/^(.|Backspace|Delete)$/u.test(key)) return { kind: "text", target };
  return /^(Shift\+)?Arrow/.test(key) ? { kind: "arrows", target } : undefined;
}

/**
 * The work that input has caused in the pages, and the wait for it. The pages report it by
 * themselves, so asking costs no round trip.
 */
export class CausedWork {
  readonly #browser: Browser;
  readonly #underWay = new Map<World, string>();
  readonly #touched = new WeakSet<World>();
  readonly #activeAt = new WeakMap<Tab, number>();
  #inputAt = 0;
  #stroke: Stroke | undefined;
  #waiting: Promise<unknown> | undefined;

  constructor(browser: Browser) {
    this.#browser = browser;
    const watch = browser.feature(PageWatch);
    for (const signal of ["moved", "input", "caused"] as const)
      watch.on(signal, (heard) => this.#onInput(heard));
    watch.on("work", (heard) => this.#onWork(heard));
    for (const event of ["navigated", "frameDetached", "tabClosed"] as const)
      browser.on(event, () => this.#prune());
    // A page that loads under a resting mouse takes that for the start of an input.
    browser.on("navigated", ({ frame, newDocument }) => {
      if (newDocument && !frame.parent) this.#activeAt.delete(frame.tab);
    });
  }

  /** Whether anything is under way. */
  get any(): boolean {
    this.#prune();
    return this.#underWay.size > 0;
  }

  /** The bound counts from here, since a page's handler, or its dialog, can take any time. */
  inputEnded(tab: Tab): void {
    this.#inputAt = Date.now();
    this.#activeAt.set(tab, this.#inputAt);
  }

  /** Waits until the pages are ready for an input, or for being left. */
  async before(progress: Progress, stroke?: Stroke): Promise<void> {
    const last = this.#stroke;
    const target = stroke?.target ?? last?.target;
    this.#stroke = stroke && { ...stroke, target };
    const goesOn = stroke !== undefined && stroke.kind === last?.kind && target === last.target;
    // A wait would turn a press into a long one.
    const midway = this.#browser.pages.some((tab) => tab.feature(InputState).isPressed());
    // Inputs that code sends without awaiting each must stay in order.
    if (this.#waiting) await progress.race(this.#waiting);
    if (goesOn || midway || !this.any) return;
    const waiting = this.finish(progress, "when the next step began");
    this.#waiting = Promise.allSettled([waiting]).then(() => (this.#waiting = undefined));
    await waiting;
  }

  /** Waits for all of it. What outlasts the bound is told, and is not waited for again. */
  async finish(progress: Progress, when = "when this result was written"): Promise<void> {
    if (!this.any) return;
    const left = (progress.deadline - Date.now()) * SHARE;
    const ms = Math.max(Math.min(this.#inputAt + BOUND_MS - Date.now(), left), 1);
    await progress
      .within(ms, async (step) => {
        for (const world of this.#underWay.keys()) {
          const done = (): boolean => (this.#prune(), !this.#underWay.has(world));
          await world.frame.tab.until(step, done).catch((error: unknown) => step.tolerate(error));
        }
      })
      .catch((error: unknown) => progress.tolerate(error));
    for (const [world, work] of this.#underWay) this.#giveUp(world, work, when);
  }

  #giveUp(world: World, state: string, when: string): void {
    this.#underWay.delete(world);
    world.session.post("Runtime.evaluate", {
      expression: `{const e=document.createEvent("Event");e.initEvent("${WATCH_EVENTS.drop}");dispatchEvent(e)}`,
      uniqueContextId: world.uniqueId,
    });
    const [work, address] = splitWord(state);
    const words = Object.hasOwn(WORDS, work) ? WORDS[work as Work] : WORDS.task;
    const path =
      address && URL.parse(this.#browser.secrets.redact(address), world.frame.url)?.pathname;
    this.#browser.notify(
      `What an input started was still under way ${when}: ${words}${path ? ` to ${quote(path, 100)}` : ""}.`,
    );
  }

  #onInput({ tab, world, detail }: Signalled): void {
    if (!world) return;
    this.inputEnded(tab);
    this.#touched.add(world);
    this.#record(world, detail);
  }

  #onWork({ tab, world, detail }: Signalled): void {
    if (world && (this.#underWay.has(world) || this.#isRelayed(tab, world)))
      this.#record(world, detail);
  }

  #record(world: World, detail: string): void {
    const { tab } = world.frame;
    debug("work", () => `${world.frame.url}: ${detail || "none"}`);
    this.#activeAt.set(tab, Date.now());
    if (detail) this.#underWay.set(world, detail);
    else this.#underWay.delete(world);
    tab.changed();
  }

  /** An advertisement hears of every scroll too, and its work is no part of the task. */
  #isRelayed(tab: Tab, world: World): boolean {
    const takesPart = this.#touched.has(world) || world.origin === tab.mainFrame.origin;
    const isActive =
      Date.now() - (this.#activeAt.get(tab) ?? 0) < RELAY_MS ||
      this.#underWay.keys().some(({ frame }) => frame.tab === tab);
    return takesPart && isActive && Date.now() - this.#inputAt < BOUND_MS;
  }

  /** A document that is being left does not answer, and its navigation is waited for elsewhere. */
  #prune(): void {
    for (const world of this.#underWay.keys()) {
      const { tab, worlds, detached } = world.frame;
      const isLeaving =
        tab.mainFrame.pending?.loaderId && tab.mainFrame.pending.url.startsWith("http");
      if (tab.closed || tab.crashed || detached || worlds.main !== world || isLeaving)
        this.#underWay.delete(world);
    }
  }
}
