import { limits } from "../../contract/limits.ts";
import type { Point } from "../../protocol/page-api.ts";
import type { Tab } from "../browser/tab.ts";
import { inputError } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";

/** Shrunk further than this, text is no longer legible, so a wider page is cropped. */
export const MIN_RATIO = 0.5;

/** A picture's pixels for each CSS pixel, where an area this wide is pictured for the model. */
export function ratioFor(width: number): number {
  return Math.max(Math.min(1, limits.imageSidePx / width), MIN_RATIO);
}

/** Which page the model last saw in a tab, and at what scale. Bare points mean nothing without it. */
export class SeenPage {
  readonly #tab: Tab;
  #page: string | undefined;
  #picture: { viewportWidth: number; ratio: number } | undefined;

  constructor(tab: Tab) {
    this.#tab = tab;
  }

  sawPage(): void {
    this.#page = this.#currentPage;
  }

  /** A caller that has not looked yet is taken to know the page that it begins on. */
  begin(): void {
    this.#page ??= this.#currentPage;
  }

  sawViewport(viewportWidth: number, ratio: number): void {
    this.#picture = { viewportWidth, ratio };
  }

  /** Gives the function that maps a point of a default screenshot into the viewport. */
  async mapping(progress: Progress): Promise<(point: Point) => Point> {
    const world = await this.#tab.mainFrame.world(progress);
    const { width, height } = (await world.call(progress, "metrics", undefined)).viewport;
    if (this.#page !== this.#currentPage) {
      throw inputError(
        "stale_id",
        "The page has navigated since you last saw it, so that point may be on something else. Take a screenshot.",
      );
    }
    const ratio = this.#picture?.viewportWidth === width ? this.#picture.ratio : ratioFor(width);
    return ({ x, y }) => {
      const point = { x: x / ratio, y: y / ratio };
      if (x >= 0 && y >= 0 && point.x < width && point.y < height) return point;
      throw inputError(
        "invalid_input",
        `The point (${x}, ${y}) is outside the screenshot of the viewport, which is ${Math.round(width * ratio)}×${Math.round(height * ratio)}. Scroll first, or use an ID.`,
      );
    };
  }

  /** Maps and filters rewrite the query or the fragment as they are used, and stay the same page. */
  get #currentPage(): string {
    const { loaderId, url } = this.#tab.mainFrame;
    const { pathname = url, hash = "" } = URL.parse(url) ?? {};
    return `${loaderId} ${pathname}${/^#!?\/[^?]*/.exec(hash)?.[0] ?? ""}`;
  }
}
