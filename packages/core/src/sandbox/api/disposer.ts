export interface Disposer {
  [Symbol.asyncDispose](): Promise<void>;
  dispose(): Promise<void>;
}

/** What Playwright returns from `route`, `addInitScript` and their like. */
export function disposer(dispose: () => Promise<void>): Disposer {
  return { dispose, [Symbol.asyncDispose]: dispose };
}
