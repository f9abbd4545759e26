/** Maps between a facade's live stream and the browser view of Mastra's Studio. */
import type { KeyboardEventParams, MouseEventParams, ScreencastStream } from "@mastra/core/browser";
import type { PersonInput, Facade } from "@stagehand-facade/core/client";

const MOUSE = { mouseMoved: "move", mousePressed: "down", mouseReleased: "up" } as const;
const [ALT, CONTROL_OR_META, SHIFT] = [1, 2 | 4, 8];

/** It is no `EventEmitter`, so that an app with a connected pool bundles no module of Node's. */
export class StudioStream implements ScreencastStream {
  readonly #handlers: [event: string, handler: (value: never) => void][] = [];
  readonly #stop = new AbortController();

  /** `onEnded` is called if the stream ends because the facade has. */
  constructor(facade: Facade, onEnded: () => void) {
    void this.#follow(facade, onEnded);
  }

  on(event: string, handler: (value: never) => void): this {
    this.#handlers.push([event, handler]);
    return this;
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
    this.#emit("url", url);
  }

  async #follow(facade: Facade, onEnded: () => void): Promise<void> {
    let shown: string | undefined;
    try {
      for await (const { tabs, frame } of facade.watch({ signal: this.#stop.signal })) {
        const url = tabs.find(({ current }) => current)?.url;
        if (url && url !== shown) this.emitUrl((shown = url));
        if (!frame) continue;
        const { data, ...viewport } = frame;
        this.#emit("frame", { data, viewport, timestamp: Date.now() });
      }
      if (!this.isActive()) return;
      this.#end("browser_closed");
      onEnded();
    } catch (error) {
      this.#emit("error", error);
      this.#end("error");
    }
  }

  #emit(event: string, value: unknown): void {
    for (const [name, handler] of this.#handlers) if (name === event) handler(value as never);
  }

  #end(reason: "manual" | "browser_closed" | "error"): void {
    if (!this.isActive()) return;
    this.#stop.abort();
    this.#emit("stop", reason);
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
