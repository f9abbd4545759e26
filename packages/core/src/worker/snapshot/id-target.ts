import type { Ref, RefCheck } from "../../protocol/outline.ts";
import type { Frame, Tab } from "../browser/model.ts";
import { isFrameVisible } from "../elements/frame-owner.ts";
import { SelectorTarget, type Place, type Target } from "../elements/target.ts";
import { DocumentGoneError } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { addressOf, staleError, type Address } from "./ids.ts";

/** The element of a snapshot ID. Unlike a selector's, it is never waited for: once gone, it is stale. */
export class IdTarget implements Target {
  readonly tab: Tab;
  readonly #id: string;
  readonly #address: Address;
  readonly #ref: Ref;

  constructor(id: string, tabs: [Tab, ...Tab[]], use?: Ref["use"]) {
    this.#id = id;
    this.#address = addressOf(id, tabs);
    this.#ref = { number: this.#address.ref, use };
    this.tab = this.#address.world.frame.tab;
  }

  describe(): string {
    return `[${this.#id}]`;
  }

  async locate(progress: Progress): Promise<Place> {
    const { world } = this.#address;
    const { frame } = world;
    if (frame.detached || frame.worlds.utility !== world) throw staleError(this.#id, "left");
    await frame.world(progress);
    return {
      world,
      query: { ref: this.#ref, frameVisible: await isFrameVisible(progress, frame) },
    };
  }

  onMissing(): never {
    throw staleError(this.#id, "gone");
  }

  /** Throws, with the reason, if the ID is stale. */
  async check(progress: Progress): Promise<RefCheck & { stale?: undefined }> {
    try {
      const { world } = await this.locate(progress);
      const checked = await world.call(progress, "checkRef", this.#ref);
      if (checked.stale) throw staleError(this.#id, checked.stale);
      return checked;
    } catch (error) {
      throw error instanceof DocumentGoneError ? staleError(this.#id, "left") : error;
    }
  }
}

const BY_ID = /^aria-ref=\[?(\d+(?:-\d+)?)\]?(?: >> (.+))?$/s;

/** The target of `page.getByRef("0-7")` and of locators inside it. Playwright's own refs have letters. */
export function targetById(
  frame: Frame,
  selector: string,
  strict: boolean,
  used: Set<string>,
): Target | undefined {
  const [, id, rest] = BY_ID.exec(selector) ?? [];
  if (!id) return undefined;
  used.add(id);
  const root = new IdTarget(id, [frame.tab]);
  return rest ? new SelectorTarget(frame, `:scope >> ${rest}`, strict, root) : root;
}
