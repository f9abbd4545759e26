import type { Action } from "../../../contract/tool-inputs.ts";
import type { Unkept } from "../../../protocol/editors.ts";
import type { CallContext } from "../../browser/call-context.ts";
import { afterInput } from "../../browser/navigation.ts";
import type { Browser, World } from "../../browser/model.ts";
import { CausedWork, strokeOfKey, type Stroke } from "../../features/input/caused-work.ts";
import { ignore } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { quoted, shorten } from "../../snapshot/escape.ts";
import { admit } from "../../snapshot/page-text.ts";
import { patiently } from "../action-effects.ts";

const CHECK_MS = 2_000;
const HOLDS_CHARS = 200;

function strokeOf(action: Action): Stroke | undefined {
  if (action.op === "press") return strokeOfKey(action.key, action.id);
  return action.op === "fill" || action.op === "type"
    ? { kind: "text", target: action.id }
    : undefined;
}

function tellUnkept(browser: Browser, { id, holds }: Unkept): void {
  const shown = holds && quoted(shorten(admit(browser, holds), HOLDS_CHARS));
  const now = holds === "" ? "is empty" : `holds ${shown ?? "something else"}`;
  browser.notify(`[${id}] did not keep the text as it was filled. It ${now}.`);
}

/** Input that the page may not have taken in yet: work that it caused, and fills to check after that. */
export class PendingInput {
  readonly #progress: Progress;
  readonly #work: CausedWork;
  readonly #filled = new Set<World>();
  /** The fields that were found to hold something else than what was filled. */
  readonly unkept: Unkept[] = [];

  constructor({ progress, browser }: CallContext) {
    this.#progress = progress;
    this.#work = browser.feature(CausedWork);
  }

  filledIn(world: World): void {
    this.#filled.add(world);
  }

  notKept(browser: Browser, unkept: Unkept): void {
    this.unkept.push(unkept);
    tellUnkept(browser, unkept);
  }

  async before(action: Action): Promise<void> {
    // What it waits for may be gone again when the page has finished.
    if (action.op === "wait") return;
    const stroke = strokeOf(action);
    await this.#work.before(this.#progress, stroke);
    // A run of fills is checked in one round trip.
    if (stroke?.kind !== "text") await this.checkFills();
  }

  async finish(): Promise<void> {
    await this.#work.finish(this.#progress);
    await this.checkFills();
  }

  /** Tells the model of each field that holds something else than what was filled. */
  async checkFills(): Promise<void> {
    const worlds = [...this.#filled];
    this.#filled.clear();
    if (worlds.length === 0) return;
    const check = async (step: Progress, world: World): Promise<void> => {
      const { tab } = world.frame;
      // A document that the input has led away from has nothing left to tell.
      const asked = afterInput(step, tab, world.call(step, "takeUnkept", undefined));
      for (const unkept of (await asked.catch(ignore)) ?? []) this.notKept(tab.browser, unkept);
    };
    await patiently(this.#progress, CHECK_MS, (step) =>
      Promise.all(worlds.map((world) => check(step, world))),
    );
  }
}
