import { asLocator, stringifySelector, type ParsedSelector } from "embedded:playwright-injected";
import type { Query } from "../../protocol/page-api.ts";
import type { Frame, Tab, World } from "../browser/model.ts";
import { DocumentGoneError, TargetGoneError } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { frameOfRef } from "./aria-refs.ts";
import { splitByFrame } from "./frame-steps.ts";
import { frameIn, isFrameVisible, type NodeRef } from "./frame-owner.ts";

/** Where and how the page script finds an element. */
export interface Place {
  /** A utility world. */
  world: World;
  query: Query;
  /** The remote object that the query starts from. */
  node?: string;
}

/** Names an element: by a selector, a handle or a snapshot ID. It is resolved anew for each attempt. */
export interface Target {
  readonly tab: Tab;
  /** For the call log. */
  describe(): string;
  /** Gives `undefined` while a frame on the way is missing. */
  locate(progress: Progress): Promise<Place | undefined>;
  /** Throws if the element, which is missing, can never come back. */
  onMissing(): void;
}

const NOT_ATTACHED = "Element is not attached to the DOM";

/** A node that the code holds a handle to. */
export function nodeTarget(frame: Frame, adopt: (progress: Progress) => Promise<NodeRef>): Target {
  return {
    tab: frame.tab,
    describe: () => "the element",
    async locate(progress) {
      const { world, objectId } = await adopt(progress);
      return {
        world,
        node: objectId,
        query: { frameVisible: await isFrameVisible(progress, world.frame) },
      };
    },
    onMissing() {
      throw new Error(NOT_ATTACHED);
    },
  };
}

export class SelectorTarget implements Target {
  readonly tab: Tab;
  readonly #frame: Frame;
  readonly #selector: string;
  readonly #strict: boolean;
  readonly #root: Target | undefined;

  /** With `root`, the selector is matched inside that node. */
  constructor(frame: Frame, selector: string, strict: boolean, root?: Target) {
    this.tab = frame.tab;
    this.#frame = frameOfRef(frame, selector);
    this.#selector = selector;
    this.#strict = strict;
    this.#root = root;
  }

  describe(): string {
    return asLocator("javascript", this.#selector);
  }

  async locate(progress: Progress): Promise<Place | undefined> {
    const { anyFrame, steps } = splitByFrame(this.#selector);
    const start = anyFrame ? await this.#frameWithMatch(progress, steps[0] ?? "") : this.#frame;
    if (!start) return undefined;
    let place = (await this.#root?.locate(progress)) ?? (await this.#enter(progress, start));
    for (const selector of steps.slice(0, -1)) {
      const { world, query, node } = place;
      const { objectId, description } = await world.callForObject(
        progress,
        "queryOne",
        { ...query, selector, strict: this.#strict },
        node,
      );
      if (!objectId) return undefined;
      const frame = await frameIn(progress, { world, objectId });
      if (!frame && !/^i?frame\b/.test(description ?? "")) {
        const preview = await world.call(progress, "preview", undefined, objectId);
        const source = typeof selector === "string" ? selector : stringifySelector(selector);
        throw new Error(
          `Error: Selector "${source}" resolved to ${preview}, <iframe> was expected`,
        );
      }
      if (!frame) return undefined;
      place = await this.#enter(progress, frame);
    }
    return { ...place, query: { ...place.query, selector: steps.at(-1), strict: this.#strict } };
  }

  onMissing(): void {}

  async #enter(progress: Progress, frame: Frame): Promise<Place> {
    try {
      const world = await frame.world(progress);
      return { world, query: { frameVisible: await isFrameVisible(progress, frame) } };
    } catch (error) {
      // Another <iframe> may take the place of one that the selector went through.
      const replaceable = frame !== this.#frame && frame.detached && !progress.stopped;
      throw replaceable && !(error instanceof TargetGoneError && this.tab.closed)
        ? new DocumentGoneError()
        : error;
    }
  }

  async #frameWithMatch(
    progress: Progress,
    selector: string | ParsedSelector,
  ): Promise<Frame | undefined> {
    const frames = this.#frame.tree().filter((frame) => frame.worlds.utility);
    const counts = await Promise.all(
      frames.map(async (frame) =>
        (await frame.world(progress)).call(progress, "count", { selector, frameVisible: true }),
      ),
    );
    const matching = frames.filter((_, index) => counts[index]);
    if (matching.length > 1)
      throw new Error(`${this.describe()} matched elements in multiple frames`);
    return matching[0];
  }
}
