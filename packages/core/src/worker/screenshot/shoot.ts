import type { ScreenshotStyle, Metrics } from "../../protocol/outline.ts";
import type { Box } from "../../protocol/geometry.ts";
import type { Tab, World } from "../browser/model.ts";
import { actOp, atPlace } from "../elements/attempts.ts";
import { boundingBox } from "../elements/reads.ts";
import type { Target } from "../elements/target.ts";
import { Watchdog } from "../features/recovery/watchdog.ts";
import { DocumentGoneError, ProtocolError, ignore } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { applyMasks, type Look } from "./masks.ts";

/** A frame that does not answer this soon is pictured as it is. */
const FRAME_MS = 2_500;

export type ImageType = "png" | "jpeg" | "webp";

export interface Encoding {
  type: ImageType;
  quality?: number;
  /** Pixels of the picture for each CSS pixel. The device's own ratio by default. */
  ratio?: number;
}

/** Takes pictures of a dressed page. Boxes are in the document's CSS pixels. */
export interface Camera {
  metrics: Metrics;
  viewport: Box;
  page: Box;
  /** The element's box, if one was given. */
  element: Box | undefined;
  shoot(box: Box, encoding: Encoding): Promise<string>;
}

const turns = new WeakMap<Tab, Promise<unknown>>();

function whole({ x, y, width, height }: Box): Box {
  const [left, top] = [Math.floor(x + 1e-3), Math.floor(y + 1e-3)];
  return {
    x: left,
    y: top,
    width: Math.ceil(x + width - 1e-3) - left,
    height: Math.ceil(y + height - 1e-3) - top,
  };
}

async function dressFrames(
  progress: Progress,
  tab: Tab,
  look: Look,
  dressed: Set<World>,
): Promise<World> {
  const prepareForScreenshot: ScreenshotStyle = {
    hideCaret: look.caret !== "initial",
    stopAnimations: look.animations === "disabled",
    style: look.style,
  };
  const main = await tab.mainFrame.world(progress);
  dressed.add(main);
  // Hiding a caret is not worth sending the page script to every advertisement.
  const needsAll = prepareForScreenshot.stopAnimations || Boolean(prepareForScreenshot.style);
  const frames = tab.mainFrame
    .tree()
    .filter(
      ({ parent, worlds }) => parent && worlds.utility && (needsAll || worlds.utility.injected),
    );
  await Promise.all([
    main.call(progress, "prepareForScreenshot", prepareForScreenshot),
    ...frames.map((frame) =>
      progress
        .within(needsAll ? FRAME_MS : FRAME_MS / 10, async (step) => {
          const world = await frame.world(step);
          dressed.add(world);
          await world.call(step, "prepareForScreenshot", prepareForScreenshot);
        })
        .catch(ignore),
    ),
  ]);
  return main;
}

async function boxOf(progress: Progress, target: Target): Promise<Box> {
  await actOp(progress, target, "await", { state: "visible" });
  if (target.tab.browser.heldByPerson)
    throw new Error("A person has the browser, so it cannot be scrolled. Picture the whole page.");
  await actOp(progress, target, "scrollIntoView", null);
  // A frame's scroll reaches its parent's process a moment later.
  if (await atPlace(progress, target, async ({ world }) => world.frame.parent))
    await (await target.tab.mainFrame.world(progress)).call(progress, "settle", undefined);
  const box = await boundingBox(progress, target);
  if (!box) throw new Error("Node is either not visible or not an HTMLElement");
  if (box.width === 0 || box.height === 0)
    throw new Error(`Node has 0 ${box.width === 0 ? "width" : "height"}.`);
  return box;
}

function cameraOn(
  progress: Progress,
  tab: Tab,
  metrics: Metrics,
  element: Box | undefined,
): Camera {
  const { scrollX: x, scrollY: y } = metrics;
  const viewport = { x, y, ...metrics.viewport };
  return {
    metrics,
    viewport,
    page: { x: 0, y: 0, ...metrics.document },
    element: element && whole({ ...element, x: element.x + x, y: element.y + y }),
    async shoot(box, { type, quality, ratio = metrics.pixelRatio }) {
      progress.check();
      const fits =
        box.x >= x - 1 &&
        box.y >= y - 1 &&
        box.x + box.width <= x + viewport.width + 1 &&
        box.y + box.height <= y + viewport.height + 1;
      const scale = ratio / metrics.pixelRatio;
      const sending = (): Promise<{ data: string }> =>
        progress.race(
          tab.session.send("Page.captureScreenshot", {
            format: type,
            quality: type === "png" ? undefined : (quality ?? (type === "jpeg" ? 80 : 100)),
            clip: box === viewport && scale === 1 ? undefined : { ...box, scale },
            captureBeyondViewport: !fits,
          }),
        );
      const { data } = await tab.browser.feature(Watchdog).excuse(tab.session, sending);
      if (!data) throw new Error(`The picture is too large for ${type}. Capture a smaller part.`);
      return data;
    },
  };
}

async function session<T>(
  progress: Progress,
  tab: Tab,
  look: Look,
  target: Target | undefined,
  use: (camera: Camera) => Promise<T>,
): Promise<T> {
  const dressed = new Set<World>();
  const { loaderId } = tab.mainFrame;
  try {
    const main = await dressFrames(progress, tab, look, dressed);
    const element = target && (await boxOf(progress, target));
    const metrics = await main.call(progress, "metrics", undefined);
    await applyMasks(progress, tab, look, dressed);
    if (look.omitBackground)
      tab.session.post("Emulation.setDefaultBackgroundColorOverride", {
        color: { r: 0, g: 0, b: 0, a: 0 },
      });
    const result = await use(cameraOn(progress, tab, metrics, element));
    // The masks went with the old document.
    if (tab.mainFrame.worlds.utility !== main) throw new DocumentGoneError();
    return result;
  } catch (error) {
    const navigated = tab.mainFrame.loaderId !== loaderId || tab.mainFrame.pending !== undefined;
    throw error instanceof ProtocolError && navigated ? new DocumentGoneError() : error;
  } finally {
    for (const world of dressed) world.post("restoreAfterScreenshot", undefined);
    if (look.omitBackground) tab.session.post("Emulation.setDefaultBackgroundColorOverride", {});
  }
}

/** Dresses a tab for `use`, and undoes that after it. Pictures of one tab take turns. */
export function withCamera<T>(
  progress: Progress,
  tab: Tab,
  look: Look,
  target: Target | undefined,
  use: (camera: Camera) => Promise<T>,
): Promise<T> {
  const earlier = turns.get(tab) ?? Promise.resolve();
  const taken = progress.race(earlier).then(() =>
    progress.retry(() =>
      session(progress, tab, look, target, use).catch((error: unknown) => {
        if (error instanceof DocumentGoneError) return undefined;
        throw error;
      }),
    ),
  );
  turns.set(tab, Promise.allSettled([earlier, taken]).then(ignore));
  return taken;
}
