import type { Frame, Tab, World } from "../browser/model.ts";
import { inputError, type CallError } from "../kernel/errors.ts";
import { hint } from "../kernel/hint.ts";

/**
 * An ID is `frame-number`. Numbers come from one counter for all documents, tabs and connections,
 * so an ID that has outlived its element can never name another.
 */
let issued = 0;

/** A run of one document's refs, and the number of the first. */
interface Block {
  ref: number;
  number: number;
  count: number;
}

/** The IDs of one document. A document that comes back from the back/forward cache has a new world. */
class DocumentIds {
  readonly frameIndex: number;
  readonly identity = Symbol("document");
  readonly #blocks: Block[] = [];
  #lastRef = 0;

  constructor(frameIndex: number) {
    this.frameIndex = frameIndex;
  }

  /** Gives numbers to all refs up to `lastRef`. */
  extend(lastRef: number): void {
    const count = lastRef - this.#lastRef;
    if (count <= 0) return;
    const last = this.#blocks.at(-1);
    if (last && last.number + last.count === issued + 1) last.count += count;
    else this.#blocks.push({ ref: this.#lastRef + 1, number: issued + 1, count });
    issued += count;
    this.#lastRef = lastRef;
  }

  idOf(ref: number): string | undefined {
    const block = this.#blocks.find((each) => ref >= each.ref && ref < each.ref + each.count);
    return block && `${this.frameIndex}-${block.number + ref - block.ref}`;
  }

  refOf(number: number): number | undefined {
    const block = this.#blocks.find(
      (each) => number >= each.number && number < each.number + each.count,
    );
    return block && block.ref + number - block.number;
  }
}

const documents = new WeakMap<World, DocumentIds>();
const frameIndexes = new WeakMap<Frame, number>();
/** Tabs whose last capture missed its deadline. */
const voided = new WeakSet<Tab>();

function indexOf(frame: Frame): number {
  if (!frame.parent) return 0;
  let index = frameIndexes.get(frame);
  if (index === undefined) {
    const taken = [...frame.tab.frames.values()].map((each) => frameIndexes.get(each) ?? 0);
    index = Math.max(...taken) + 1;
    frameIndexes.set(frame, index);
  }
  return index;
}

export function idsOf(world: World): DocumentIds {
  const ids = documents.get(world) ?? new DocumentIds(indexOf(world.frame));
  documents.set(world, ids);
  return ids;
}

/** Kept after its call has ended, because a host may have given up just as the reply set out. */
let lastCapture: { callId: string; tab: WeakRef<Tab> } | undefined;

export function beginCapture(callId: string, tab: Tab | undefined): void {
  lastCapture = tab && { callId, tab: new WeakRef(tab) };
}

/** A call has missed its deadline. If it was a capture, its tab's IDs are void until the next snapshot. */
export function missedDeadline(callId: string): void {
  const tab = lastCapture?.callId === callId ? lastCapture.tab.deref() : undefined;
  if (tab) voided.add(tab);
}

/** The last number that was given over a connection that has since dropped. */
let lastOfDropped = 0;

export function voidAllIds(): void {
  lastOfDropped = issued;
}

export function restoreIds(tab: Tab): void {
  voided.delete(tab);
}

export function hasVoidIds(tab: Tab): boolean {
  return voided.has(tab);
}

const STALE = {
  gone: "its element is no longer on the page",
  recycled: "its element now shows something else",
  left: "the page has navigated or reloaded since",
  void: "a capture of this page missed its deadline",
  dropped: "the connection to the browser was made again since",
};

export function staleError(id: string, why: keyof typeof STALE): CallError {
  return inputError(
    "stale_id",
    `ID ${id} is stale: ${STALE[why]}. Take a snapshot for current IDs.`,
  );
}

export interface Address {
  world: World;
  ref: number;
}

/** Where an ID's element is. The frame's part of the ID may be missing. Throws unless it is in one of `tabs`. */
export function addressOf(id: string, tabs: [Tab, ...Tab[]]): Address {
  const [, frameIndex, digits] = /^(?:(\d+)-)?(\d+)$/.exec(id) ?? [];
  const number = Number(digits);
  const unknown = inputError(
    "unknown_id",
    `No snapshot has given the ID ${JSON.stringify(id.slice(0, 40))}. Take a snapshot, and use an ID from it, such as "0-7".`,
  );
  if (!(number >= 1 && number <= issued)) throw unknown;
  if (number <= lastOfDropped) throw staleError(id, "dropped");
  const { browser } = tabs[0];
  for (const tab of browser.tabs.values()) {
    for (const {
      worlds: { utility: world },
    } of tab.frames.values()) {
      const ids = world && documents.get(world);
      const ref = ids?.refOf(number);
      if (!world || ref === undefined) continue;
      if (frameIndex !== undefined && Number(frameIndex) !== ids?.frameIndex) throw unknown;
      if (voided.has(tab)) throw staleError(id, "void");
      if (tabs.includes(tab)) return { world, ref };
      throw inputError(
        "stale_id",
        `ID ${id} is of another tab. Go there with ${hint.action({ op: "tab", index: browser.pages.indexOf(tab) })}, or take a snapshot of this one.`,
      );
    }
  }
  throw staleError(id, "left");
}
