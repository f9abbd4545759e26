import { injected } from "./playwright.ts";

/** Thrown by an element operation that should be tried again. With no reason, its element is gone. */
export class Obstacle {
  readonly reason: string | undefined;

  constructor(reason?: string) {
    this.reason = reason;
  }
}

/** Turns the injected script's word for a detached element into an obstacle. */
export function attached<T>(result: T | "error:notconnected"): T {
  if (result === "error:notconnected") throw new Obstacle();
  return result;
}

export function requireStates(element: Element, states: string[], frameVisible: boolean): void {
  for (const state of states) {
    const { matches, received } = injected.elementState(element, state, frameVisible);
    attached(received);
    if (!matches)
      throw new Obstacle(state === "non-inert" ? "element is inert" : `element is not ${state}`);
  }
}

/** Its message reaches the code without an error's name before it, as some of Playwright's do. */
export class PlainError extends Error {}
