import type { Protocol } from "devtools-protocol";
import type { Point } from "../../../protocol/geometry.ts";
import type { Tab } from "../../browser/model.ts";
import { ignore } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { InputState } from "./input-state.ts";
import { Receipts, type Heard, type Receipt } from "./receipts.ts";

export type Button = "left" | "right" | "middle";

export interface ClickOptions {
  button?: Button;
  clickCount?: number;
  delay?: number;
  steps?: number;
}

const BUTTON_BITS: Record<Button, number> = { left: 1, right: 2, middle: 4 };

/** How long the browser gets to hand over a drag that the page has started. */
const DRAG_HANDOVER_MS = 1_000;

/** A tab's mouse. Events are sent in order, so several may be in flight at once. */
export class Mouse {
  readonly #tab: Tab;
  readonly #held = new Set<Button>();
  #at: Point = { x: 0, y: 0 };
  #drag: Protocol.Input.DragData | undefined;

  constructor(tab: Tab) {
    this.#tab = tab;
    tab.feature(InputState).cancelDrag = () => this.#drag && this.cancelDrag();
    tab.feature(InputState).isPressed = () => this.#held.size > 0;
  }

  get position(): Point {
    return this.#at;
  }

  async move(progress: Progress, to: Point, steps = 1): Promise<void> {
    const from = this.#at;
    for (let step = 1; step <= steps; step++) {
      progress.check();
      const part = step / steps;
      this.#at = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
      if (this.#drag) await this.#sent(progress, this.#dragEvent("dragOver", this.#drag));
      else if (this.#held.has("left")) await this.#moveAndCatchDrag(progress);
      else await this.#arrived(progress, this.#held.size > 0 ? undefined : "moved", this.#moved());
    }
  }

  async down(
    progress: Progress,
    { button = "left", clickCount = 1 }: ClickOptions = {},
  ): Promise<void> {
    const expected = this.#drag || this.#held.size > 0 ? undefined : "input";
    await this.#arrived(progress, expected, this.#pressed(button, clickCount));
  }

  async up(
    progress: Progress,
    { button = "left", clickCount = 1 }: ClickOptions = {},
  ): Promise<void> {
    await this.#sent(progress, this.#released(button, clickCount));
  }

  async click(progress: Progress, at: Point, options: ClickOptions = {}): Promise<void> {
    const { button = "left", clickCount = 1, delay = 0, steps = 1 } = options;
    const events: Promise<unknown>[] = [];
    // A second button begins no press of its own.
    const receipt =
      this.#held.size === 0 && clickCount > 0 ? this.#receipt("input", at) : this.#receipt();
    if (steps > 1 || delay || this.#held.size > 0) {
      await this.move(progress, at, steps);
    } else {
      progress.check();
      this.#at = at;
      // A move alone waits for the next frame. The press that follows it flushes it at once.
      events.push(this.#moved());
    }
    for (let count = 1; count <= clickCount; count++) {
      events.push(this.#pressed(button, count));
      if (delay) await this.#pause(progress, events, delay, button);
      events.push(this.#released(button, count));
      if (delay && count < clickCount) await this.#pause(progress, events, delay, button);
    }
    await receipt(progress, events);
  }

  async wheel(progress: Progress, deltaX: number, deltaY: number): Promise<void> {
    const expected = deltaX || deltaY ? "input" : undefined;
    await this.#arrived(progress, expected, this.#event({ type: "mouseWheel", deltaX, deltaY }));
  }

  async tap(progress: Progress, at: Point): Promise<void> {
    const { session } = this.#tab;
    const modifiers = this.#tab.feature(InputState).modifiers();
    await this.#arrived(
      progress,
      "input",
      session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [at],
        modifiers,
      }),
      session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], modifiers }),
    );
  }

  async cancelDrag(): Promise<void> {
    const drag = this.#drag;
    this.#drag = undefined;
    if (drag) await this.#dragEvent("dragCancel", drag);
  }

  /** Forgets a press that was cut short. Sending the release would complete the click. */
  abandon(): void {
    this.#held.clear();
    this.cancelDrag().catch(ignore);
  }

  async #pause(
    progress: Progress,
    events: Promise<unknown>[],
    ms: number,
    button: Button,
  ): Promise<void> {
    try {
      await this.#sent(progress, ...events);
      await progress.sleep(ms);
    } catch (error) {
      this.#held.delete(button);
      throw error;
    }
  }

  /** A native drag would leave the protocol's reach, so it is intercepted and then played by hand. */
  async #moveAndCatchDrag(progress: Progress): Promise<void> {
    const tab = this.#tab;
    const caught = Promise.withResolvers<Protocol.Input.DragData>();
    const stop = tab.session.on("Input.dragIntercepted", ({ data }) => caught.resolve(data));
    const worlds = [...tab.frames.values()].flatMap((frame) => frame.worlds.utility ?? []);
    const askFrames = (): Promise<(boolean | undefined)[]> =>
      Promise.all(
        worlds.map((world) => world.call(progress, "takeDragStart", undefined).catch(ignore)),
      );
    try {
      tab.session.post("Input.setInterceptDrags", { enabled: true });
      await askFrames();
      await this.#sent(progress, this.#moved());
      if (!(await askFrames()).includes(true)) return;
      this.#drag = await progress.within(DRAG_HANDOVER_MS, () => caught.promise).catch(ignore);
      if (this.#drag) await this.#sent(progress, this.#dragEvent("dragEnter", this.#drag));
    } finally {
      stop();
      tab.session.post("Input.setInterceptDrags", { enabled: false });
    }
  }

  #sent(progress: Progress, ...events: Promise<unknown>[]): Promise<unknown> {
    return this.#receipt()(progress, events);
  }

  #arrived(progress: Progress, expected?: Heard, ...events: Promise<unknown>[]): Promise<void> {
    return this.#receipt(expected)(progress, events);
  }

  #receipt(expected?: Heard, at = this.#at): Receipt {
    return this.#tab.browser.feature(Receipts).open(this.#tab, expected, at);
  }

  #moved(): Promise<unknown> {
    return this.#event({ type: "mouseMoved", button: [...this.#held].at(-1) ?? "none" });
  }

  #pressed(button: Button, clickCount: number): Promise<unknown> {
    this.#held.add(button);
    return this.#drag
      ? Promise.resolve()
      : this.#event({ type: "mousePressed", button, clickCount });
  }

  #released(button: Button, clickCount: number): Promise<unknown> {
    this.#held.delete(button);
    const drag = this.#drag;
    this.#drag = undefined;
    return drag
      ? this.#dragEvent("drop", drag)
      : this.#event({ type: "mouseReleased", button, clickCount });
  }

  #event(event: Omit<Protocol.Input.DispatchMouseEventRequest, "x" | "y">): Promise<unknown> {
    const buttons = [...this.#held].reduce((mask, button) => mask | BUTTON_BITS[button], 0);
    return this.#tab.session.send("Input.dispatchMouseEvent", {
      ...event,
      ...this.#at,
      buttons,
      force: buttons ? 0.5 : 0,
      modifiers: this.#tab.feature(InputState).modifiers(),
    });
  }

  #dragEvent(
    type: Protocol.Input.DispatchDragEventRequest["type"],
    data: Protocol.Input.DragData,
  ): Promise<unknown> {
    const modifiers = this.#tab.feature(InputState).modifiers();
    return this.#tab.session.send("Input.dispatchDragEvent", {
      type,
      ...this.#at,
      data,
      modifiers,
    });
  }
}
