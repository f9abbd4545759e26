import type { Settings } from "../../protocol/wire.ts";

/** What a context's tabs are told of their screen and device. */
export type Emulated = Pick<Settings, "viewport" | "device">;

/**
 * A set of tabs that share cookies and storage: the browser's own, or one that code has made.
 * Unlike a tab's, its state outlasts a dropped connection.
 */
export class Context {
  /** The protocol's `browserContextId`, which the browser's own context goes without. */
  readonly id: string | undefined;
  /** What it has in place of the facade's settings. */
  readonly #emulated: Emulated;
  offline = false;
  readonly #states = new Map<unknown, unknown>();

  constructor(id?: string, emulated: Emulated = {}) {
    this.id = id;
    this.#emulated = emulated;
  }

  emulation({ viewport, device }: Settings): Emulated {
    const own = this.#emulated;
    // A screen that was chosen for another viewport does not go with this one.
    const screen = own.viewport && { screen: own.viewport };
    return { viewport: own.viewport ?? viewport, device: { ...device, ...screen, ...own.device } };
  }

  /** What one feature keeps for this context. There is one of each class. */
  state<T>(type: new () => T): T {
    if (!this.#states.has(type)) this.#states.set(type, new type());
    return this.#states.get(type) as T;
  }
}
