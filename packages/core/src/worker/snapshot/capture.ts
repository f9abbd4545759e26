import type { Extent, Item, Outline } from "../../protocol/outline.ts";
import type { Frame, Tab, World } from "../browser/model.ts";
import { frameIn } from "../elements/frame-owner.ts";
import { showsPdf } from "../features/downloads/pdf-bodies.ts";
import { DocumentGoneError, TimeoutError } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { Documents } from "./documents/documents.ts";
import { readEditors } from "./editor-values.ts";
import { idsOf } from "./ids.ts";
import { loadProblemOf } from "./load-problem.ts";
import { readOutline } from "./page-reader.ts";
import { admit } from "./page-text.ts";
import type { View, ViewItem, ViewLine } from "./view.ts";

/** How long a frame gets to show that it is alive, and then to be read. The page goes on without it. */
const FRAME_ANSWER_MS = 2_500;
const FRAME_READ_MS = 20_000;
/** For a frame that has no document yet, or that was silent the last time. */
const FRAME_GLANCE_MS = 300;

const TEXT_FIELDS = [
  "name",
  "text",
  "value",
  "placeholder",
  "href",
  "hint",
  "icon",
  "error",
] as const;

interface Reading {
  world: World;
  outline: Outline;
  /** What is inside each `<iframe>`, or a word for why that is missing. */
  frames: Map<Item, Reading | string>;
}

const silent = new WeakSet<Frame>();

async function readDocument(
  progress: Progress,
  world: World,
  withFrames: boolean,
  extent: Extent = {},
): Promise<Reading> {
  const outline = await readOutline(progress, world, extent);
  if (showsPdf(world.frame)) {
    const pdf = await world.frame.tab.browser.feature(Documents).outline(progress, world);
    return { world, outline: { ...outline, ...pdf }, frames: new Map() };
  }
  await readEditors(progress, world, outline);
  const holders = outline.lines.flatMap(({ parts }) =>
    parts.filter((part): part is Item => typeof part !== "string" && part.role === "iframe"),
  );
  const inside = await Promise.all(
    holders.map(
      async (item) =>
        [item, withFrames ? await readFrame(progress, world, item) : "not read"] as const,
    ),
  );
  return { world, outline, frames: new Map(inside) };
}

async function readFrame(
  progress: Progress,
  parent: World,
  holder: Item,
): Promise<Reading | string> {
  let frame: Frame | undefined;
  try {
    const query = { ref: { number: holder.ref ?? 0 }, frameVisible: true };
    const { objectId } = await parent.callForObject(progress, "queryOne", query);
    const found = (frame = objectId
      ? await frameIn(progress, { world: parent, objectId })
      : undefined);
    if (!found) return "not loaded";
    if (found.unreachableUrl) return loadProblemOf(found) ?? "failed to load";
    const patience =
      found.worlds.utility && !found.pending && !silent.has(found)
        ? FRAME_ANSWER_MS
        : FRAME_GLANCE_MS;
    const world = await progress.within(patience, async (step) => {
      const ready = await found.world(step);
      if (ready.session !== parent.session) await ready.callFunction(step, "()=>{}", [], true);
      return ready;
    });
    silent.delete(found);
    const reading = await progress.within(FRAME_READ_MS, (step) => readDocument(step, world, true));
    const isLoading = found.pending !== undefined || reading.outline.loading;
    return isLoading && reading.outline.lines.length === 0 ? "loading" : reading;
  } catch (error) {
    progress.check();
    if (error instanceof DocumentGoneError || frame?.pending || !frame?.worlds.utility)
      return "loading";
    if (!(error instanceof TimeoutError)) return "refused";
    silent.add(frame);
    return "not responding";
  }
}

/** Splices the frames' lines into their parents', and gives IDs in the order in which they are read. */
function assemble(
  { world, outline, frames }: Reading,
  depth: number,
  inView: boolean,
  into: ViewLine[],
): void {
  const { browser } = world.frame.tab;
  const ids = idsOf(world);
  ids.extend(outline.lastRef);
  const adopt = (item: ViewItem): ViewItem => {
    for (const field of TEXT_FIELDS) item[field] &&= admit(browser, item[field]);
    item.options &&= item.options.map((option) => admit(browser, option));
    if (item.ref) item.id = ids.idOf(item.ref);
    return item;
  };
  for (const line of outline.lines) {
    const parts = line.parts.map((part) =>
      typeof part === "string" ? admit(browser, part) : adopt(part),
    );
    const placed = { ...line, parts, depth: depth + line.depth, inView: inView && line.inView };
    into.push(placed);
    for (const item of frames.size > 0 ? parts : []) {
      if (typeof item === "string") continue;
      const inside = frames.get(item);
      if (typeof inside === "string") item.states = [inside];
      else if (inside) {
        const problem = loadProblemOf(inside.world.frame);
        if (problem) item.states = [problem];
        const start = into.length;
        assemble(inside, placed.depth + 1, placed.inView === true, into);
        // Each document counts its boxes and entries for itself.
        for (const inner of into.slice(start)) {
          inner.cards &&= inner.cards.map((card) => card + 1 / (1 + (item.ref ?? 0)));
          [inner.entry, inner.changedAt] = [line.entry, line.changedAt];
          inner.front = line.front;
        }
      }
    }
  }
}

/** Reads a tab. Nothing is installed unless all of it was read in time. */
export async function captureView(
  progress: Progress,
  tab: Tab,
  withFrames: boolean,
  extent: Extent = {},
): Promise<View> {
  const reading = await progress.retry(async () => {
    try {
      const read = await readDocument(
        progress,
        await tab.mainFrame.world(progress),
        withFrames,
        extent,
      );
      return tab.mainFrame.worlds.utility === read.world ? read : undefined;
    } catch (error) {
      if (error instanceof DocumentGoneError) return undefined;
      throw error;
    }
  });
  progress.check();
  const lines: ViewLine[] = [];
  assemble(reading, 0, true, lines);
  return {
    title: admit(tab.browser, reading.outline.title),
    url: admit(tab.browser, tab.mainFrame.unreachableUrl ?? tab.url),
    loading: reading.outline.loading,
    problem: loadProblemOf(tab.mainFrame),
    reading: reading.outline.reading,
    ageMs: reading.outline.ageMs,
    document: idsOf(reading.world).identity,
    withFrames,
    acted: idsOf(reading.world).idOf(reading.outline.acted ?? 0),
    lines,
  };
}
