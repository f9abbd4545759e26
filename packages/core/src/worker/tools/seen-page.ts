import type { Point } from "../../protocol/geometry.ts";
import type { Tab } from "../browser/model.ts";
import { inputError } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { ratioFor } from "../screenshot/size.ts";

interface Size {
  width: number;
  height: number;
}

/** Which page the model last saw in a tab, and at what scale. Bare points mean nothing without it. */
export class SeenPage {
  readonly #tab: Tab;
  #page: string | undefined;
  #picture: { viewport: Size; ratio: number } | undefined;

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

  sawViewport(viewport: Size, ratio: number): void {
    this.#picture = { viewport, ratio };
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
    const seen = this.#picture;
    const isSame = seen?.viewport.width === width && seen.viewport.height === height;
    const ratio = isSame ? seen.ratio : ratioFor({ width, height });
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
