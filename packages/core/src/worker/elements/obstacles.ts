import type { Misuse, Obstacle } from "../../protocol/obstacles.ts";
import type { Progress } from "../kernel/progress.ts";
import type { Target } from "./target.ts";

/** The element is of the wrong kind. The message is Playwright's. */
export class MisuseError extends Error {
  readonly misuse: Misuse;

  constructor(misuse: Misuse, message: string) {
    super(message);
    this.misuse = misuse;
  }
}

const LOG_LINES = {
  outsideViewport: "element is outside of the viewport",
  unhovered: "waiting for the element's picture under the pointer",
  replaced: "element was replaced",
  noSuchOption: "did not find some options",
  optionDisabled: "option being selected is not enabled",
  frameReplaced: "the frame was replaced",
  frameDeaf: "the frame does not receive pointer events",
};

function logLine(obstacle: Obstacle): string {
  if (obstacle.kind === "covered") return `${obstacle.by} intercepts pointer events`;
  if (obstacle.kind !== "lacksState") return LOG_LINES[obstacle.kind];
  return obstacle.state === "non-inert" ? "element is inert" : `element is not ${obstacle.state}`;
}

const lastMet = new WeakMap<Target, Obstacle>();

/** Ends an attempt that must be made again, and keeps the reason. */
export function blocked(progress: Progress, target: Target, obstacle: Obstacle): undefined {
  progress.log(logLine(obstacle));
  // An element that waits under a cover is scrolled about, so movement says the least.
  const moves = obstacle.kind === "lacksState" && obstacle.state === "stable";
  if (!moves || !lastMet.has(target)) lastMet.set(target, obstacle);
  return undefined;
}

/** What most recently kept an action from this target. */
export function obstacleOf(target: Target): Obstacle | undefined {
  return lastMet.get(target);
}
