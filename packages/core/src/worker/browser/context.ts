/**
 * A set of tabs that share cookies and storage: the browser's own, or one that code has made.
 * Unlike a tab's, its state outlasts a dropped connection.
 */
export class Context {
  /** The protocol's `browserContextId`, which the browser's own context goes without. */
  readonly id: string | undefined;
  readonly #states = new Map<unknown, unknown>();

  constructor(id?: string) {
    this.id = id;
  }

  /** What one feature keeps for this context. There is one of each class. */
  state<T>(type: new () => T): T {
    if (!this.#states.has(type)) this.#states.set(type, new type());
    return this.#states.get(type) as T;
  }
}
