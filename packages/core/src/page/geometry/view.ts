/** What snapshots, screenshots and ID actions ask of a page, besides its outline. */
import type { Box } from "../../protocol/geometry.ts";
import type { ScreenshotStyle, Metrics } from "../../protocol/outline.ts";
import type { Query } from "../../protocol/page-api.ts";
import { queryAll } from "../find/query.ts";
import { shadowOf } from "../find/shadow-roots.ts";
import { nextFrame, quietMs, wasJustDrawn } from "../activity/stillness.ts";
import { takeHolders } from "./shown-texts.ts";

/** How long a page that keeps changing is given to finish. */
const SETTLE_MS = 300;
const FONTS_MS = 2_000;

let undo: (() => void)[] = [];

function roots(root: Document | ShadowRoot = document): (Document | ShadowRoot)[] {
  const inner = [...root.querySelectorAll("*")].flatMap((element) => shadowOf(element) ?? []);
  return [root, ...inner.flatMap((each) => roots(each))];
}

export function metrics(): Metrics {
  const boxes = [document.documentElement, document.body].filter(Boolean);
  const width = Math.max(
    ...boxes.flatMap((box) => [box.scrollWidth, box.offsetWidth || 0, box.clientWidth]),
  );
  const height = Math.max(
    ...boxes.flatMap((box) => [box.scrollHeight, box.offsetHeight || 0, box.clientHeight]),
  );
  const viewport = { width: innerWidth, height: innerHeight };
  return { scrollX, scrollY, viewport, document: { width, height }, pixelRatio: devicePixelRatio };
}

/** Waits for a frame in which nothing changed and no short transition ran. */
export async function settle(params?: { afterInput: boolean }): Promise<void> {
  const end = performance.now() + SETTLE_MS;
  const endsSoon = ({ playState, effect, currentTime }: Animation): boolean =>
    playState === "running" &&
    Number(effect?.getComputedTiming().endTime) - Number(currentTime) < end - performance.now();
  let drawn = params?.afterInput && wasJustDrawn();
  for (let moving = true; moving && performance.now() < end; drawn = false) {
    const start = performance.now();
    if (!drawn) await nextFrame();
    await new Promise((resolve) => setTimeout(resolve));
    moving = quietMs() < performance.now() - start || document.getAnimations().some(endsSoon);
  }
}

function stopAnimations(root: Document | ShadowRoot): void {
  for (const animation of root.getAnimations()) {
    if (animation.playbackRate === 0 || !animation.effect) continue;
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    else {
      animation.cancel();
      undo.push(() => animation.play());
    }
  }
}

export async function prepareForScreenshot({
  hideCaret,
  stopAnimations: stop,
  style = "",
}: ScreenshotStyle): Promise<void> {
  const focused = document.activeElement !== null && document.activeElement !== document.body;
  const css = `${hideCaret && focused ? ":focus{caret-color:transparent!important}" : ""}${style}`;
  // A constructed sheet is not subject to the page's content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  for (const root of css || stop ? roots() : []) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    undo.push(
      () => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet)),
    );
    if (stop) stopAnimations(root);
  }
  if (document.fonts.status === "loaded") return;
  await Promise.race([
    document.fonts.ready,
    new Promise((resolve) => setTimeout(resolve, FONTS_MS)),
  ]);
}

/** Paints over parts of the viewport until `restoreAfterScreenshot`. The cover is in the top layer, so it is above a modal too. */
export function cover({ boxes, color = "#333" }: { boxes: Box[]; color?: string }): void {
  for (const { x, y, width, height } of boxes) {
    const box = document.createElement("x-facade-mask");
    box.popover = "manual";
    const rules = {
      all: "initial",
      display: "block",
      position: "absolute",
      left: `${x + scrollX}px`,
      top: `${y + scrollY}px`,
      width: `${width}px`,
      height: `${height}px`,
      "pointer-events": "none",
      "background-color": color,
    };
    for (const [name, value] of Object.entries(rules))
      box.style.setProperty(name, value, "important");
    document.documentElement.append(box);
    box.showPopover();
    undo.push(() => box.remove());
  }
}

const boxOf = (element: Element): DOMRect => element.getBoundingClientRect();

export function mask({ query, color }: { query: Query; color: string }, node?: Node): void {
  cover({ boxes: queryAll(query, node).map(boxOf), color });
}

function partInView({ left, top, right, bottom }: DOMRect): Box[] {
  const [x, y] = [Math.max(left, 0), Math.max(top, 0)];
  const [width, height] = [Math.min(right, innerWidth) - x, Math.min(bottom, innerHeight) - y];
  return width > 0 && height > 0 ? [{ x, y, width, height }] : [];
}

/** Hides the fields that received a secret, and whatever prints these of the last `shownTexts`. */
export function maskSecrets(indexes: number[]): Box[] {
  const holders = takeHolders(indexes);
  for (const holder of holders) {
    // The cover stays where it is put, while a whole-page picture or a PDF lays the page out anew.
    const hiding = holder.animate({ opacity: [0, 0] }, { duration: Infinity });
    undo.push(() => hiding.cancel());
  }
  const boxes = holders.map(boxOf);
  cover({ boxes });
  return boxes.flatMap(partInView);
}

export function restoreAfterScreenshot(): void {
  for (const step of undo) step();
  undo = [];
}
