import timersScript from "embedded:script/page/main-world/input-timers";
import type { Action } from "../../../contract/tool-inputs.ts";
import type { Unkept } from "../../../protocol/editors.ts";
import type { Browser } from "../../browser/browser.ts";
import type { Frame } from "../../browser/frame.ts";
import { afterInput } from "../../browser/navigation.ts";
import type { World } from "../../browser/world.ts";
import { ignore } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { quoted, shorten } from "../../snapshot/escape.ts";
import { admit } from "../../snapshot/page-text.ts";
import { patiently } from "../action-effects.ts";

/** More than the page's script waits for timers, which a fake clock may never run. */
const SETTLE_MS = 2_000;
const HOLDS_CHARS = 200;

export function isTyping(action: Action): boolean {
  if (action.op === "press") return /^(.|Backspace|Delete)$/u.test(action.key);
  return action.op === "fill" || action.op === "type";
}

export function tellUnkept(browser: Browser, { id, holds }: Unkept): void {
  const shown = holds && quoted(shorten(admit(browser, holds), HOLDS_CHARS));
  const now = holds === "" ? "is empty" : `holds ${shown ?? "something else"}`;
  browser.notify(`[${id}] did not keep the text as it was filled. It ${now}.`);
}

/** Input that the page may not have taken in yet: timers that it started, and fills to check after those. */
export class PendingInput {
  readonly #progress: Progress;
  /** The `TimerWatch` in each of the page's own worlds, as a remote object. */
  readonly #watches = new Map<World, Promise<string | undefined>>();
  readonly #filled = new Set<World>();

  constructor(progress: Progress) {
    this.#progress = progress;
    progress.onStop(() => {
      for (const [{ session }, watch] of this.#watches) {
        const functionDeclaration = "function(){this.stop()}";
        void watch.then(
          (objectId) =>
            objectId && session.post("Runtime.callFunctionOn", { objectId, functionDeclaration }),
        );
      }
    });
  }

  /** Costs no round trip, because what is sent to the frame next is handled after it. */
  watch(frame: Frame): void {
    // An editor in a frame is often run by the script of the page around it.
    if (frame.parent?.session === frame.session) this.watch(frame.parent);
    const { main } = frame.worlds;
    if (!main || this.#watches.has(main)) return;
    const started = main.callFunction(this.#progress, `()=>${timersScript}.watch()`, [], false);
    this.#watches.set(
      main,
      started.then(({ objectId }) => objectId, ignore),
    );
  }

  /** For keys, which could overtake the watch on their way to the page. */
  async watching(frame: Frame): Promise<void> {
    this.watch(frame);
    await Promise.all(this.#watches.values());
  }

  async followAllTimers(frame: Frame): Promise<void> {
    if (frame.worlds.main) await this.#tell(this.#progress, frame.worlds.main, "followAll");
  }

  filledIn(world: World): void {
    this.#filled.add(world);
  }

  /** Tells the model of each field that holds something else than what was filled. */
  async checkFills(): Promise<void> {
    const worlds = [...this.#filled];
    this.#filled.clear();
    await this.#inEach(worlds, async (step, world) => {
      for (const unkept of await world.call(step, "takeUnkept", undefined))
        tellUnkept(world.frame.tab.browser, unkept);
    });
  }

  async settle(): Promise<void> {
    await this.#inEach([...this.#watches.keys()], async (step, world) => {
      await this.#tell(step, world, "settle");
    });
    this.#watches.clear();
    await this.checkFills();
  }

  async #tell(progress: Progress, world: World, method: string): Promise<void> {
    const objectId = await this.#watches.get(world);
    if (objectId)
      await world.callFunction(progress, `(watch)=>watch.${method}()`, [{ objectId }], true);
  }

  /** A document that the input has led away from has nothing left to tell. */
  async #inEach(
    worlds: World[],
    task: (step: Progress, world: World) => Promise<void>,
  ): Promise<void> {
    if (worlds.length === 0) return;
    await patiently(this.#progress, SETTLE_MS, (step) =>
      Promise.all(
        worlds.map((world) => afterInput(step, world.frame.tab, task(step, world)).catch(ignore)),
      ),
    );
  }
}
