import type { Misuse, Obstacle } from "../../protocol/obstacles.ts";
import { injected } from "../find/playwright.ts";

/** Thrown by an element operation that should be tried again. With no obstacle, its element is gone. */
export class NotReady {
  readonly obstacle: Obstacle | undefined;

  constructor(obstacle?: Obstacle) {
    this.obstacle = obstacle;
  }
}

export function lacks(state: string): NotReady {
  return new NotReady({ kind: "lacksState", state });
}

/** Thrown by an element operation that cannot work. `message` is what run code is told. */
export class Refusal {
  readonly misuse: Misuse;
  readonly message: string;

  constructor(misuse: Misuse, message: string) {
    this.misuse = misuse;
    this.message = message;
  }
}

/** Gives a kind to whatever error the injected script throws in `task`. */
export function refusing<T>(misuse: Misuse, task: () => T): T {
  try {
    return task();
  } catch (error) {
    throw error instanceof Error ? new Refusal(misuse, `${error.name}: ${error.message}`) : error;
  }
}

/** Turns the injected script's word for a detached element into `NotReady`. */
export function attached<T>(result: T | "error:notconnected"): T {
  if (result === "error:notconnected") throw new NotReady();
  return result;
}

export function requireStates(element: Element, states: string[], frameVisible: boolean): void {
  for (const state of states) {
    const { matches, received } = injected.elementState(element, state, frameVisible);
    attached(received);
    if (!matches) throw lacks(state);
  }
}

/** Its message reaches the code without an error's name before it, as some of Playwright's do. */
export class PlainError extends Error {}
