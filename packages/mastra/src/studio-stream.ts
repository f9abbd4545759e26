/** Maps between a facade's live stream and the browser view of Mastra's Studio. */
import { EventEmitter } from "node:events";
import type { KeyboardEventParams, MouseEventParams, ScreencastStream } from "@mastra/core/browser";
import type { PersonInput, Facade } from "@stagehand-facade/core";

const MOUSE = { mouseMoved: "move", mousePressed: "down", mouseReleased: "up" } as const;
const [ALT, CONTROL_OR_META, SHIFT] = [1, 2 | 4, 8];

export class StudioStream extends EventEmitter implements ScreencastStream {
  readonly #stop = new AbortController();

  /** `onEnded` is called if the stream ends because the facade has. */
  constructor(facade: Facade, onEnded: () => void) {
    super();
    void this.#follow(facade, onEnded);
  }

  async stop(): Promise<void> {
    this.#end("manual");
  }

  isActive(): boolean {
    return !this.#stop.signal.aborted;
  }

  /** The stream follows the current tab by itself. */
  async reconnect(): Promise<void> {}

  emitUrl(url: string): void {
    this.emit("url", url);
  }

  async #follow(facade: Facade, onEnded: () => void): Promise<void> {
    let shown: string | undefined;
    try {
      for await (const { tabs, frame } of facade.watch({ signal: this.#stop.signal })) {
        const url = tabs.find(({ current }) => current)?.url;
        if (url && url !== shown) this.emitUrl((shown = url));
        if (!frame) continue;
        const { data, ...viewport } = frame;
        this.emit("frame", { data, viewport, timestamp: Date.now() });
      }
      if (!this.isActive()) return;
      this.#end("browser_closed");
      onEnded();
    } catch (error) {
      if (this.listenerCount("error") > 0) this.emit("error", error);
      this.#end("error");
    }
  }

  #end(reason: "manual" | "browser_closed" | "error"): void {
    if (!this.isActive()) return;
    this.#stop.abort();
    this.emit("stop", reason);
  }
}

function modifiersOf(mask: number): ("Alt" | "ControlOrMeta" | "Shift")[] {
  const bits = { Alt: ALT, ControlOrMeta: CONTROL_OR_META, Shift: SHIFT };
  return (["Alt", "ControlOrMeta", "Shift"] as const).filter((name) => mask & bits[name]);
}

export function fromMouse(event: MouseEventParams): PersonInput {
  const { type, x, y, button, clickCount, deltaX = 0, deltaY = 0, modifiers = 0 } = event;
  if (type === "mouseWheel") return { type: "wheel", x, y, dx: deltaX, dy: deltaY };
  const pressed = button === "none" ? undefined : button;
  return {
    type: MOUSE[type],
    x,
    y,
    button: pressed,
    clickCount,
    modifiers: modifiersOf(modifiers),
  };
}

/** A key comes as down, its character if it has one, and up. Only one of them is passed on. */
export function fromKey({
  type,
  key = "",
  text,
  modifiers = 0,
}: KeyboardEventParams): PersonInput[] {
  const isShortcut = (modifiers & CONTROL_OR_META) !== 0;
  if (type === "char") return text && !isShortcut && text >= " " ? [{ type: "type", text }] : [];
  const isText = Array.from(key).length === 1 && !isShortcut;
  if (type === "keyUp" || isText || /^(Shift|Control|Alt|Meta|)$/.test(key)) return [];
  return [{ type: "press", key: [...modifiersOf(modifiers), key].join("+") }];
}
