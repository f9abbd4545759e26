import type { ScreenFrame, StepRecord } from "../protocol/person.ts";
import { byId } from "./dom.ts";

const picture = byId<HTMLImageElement>("picture");
const viewport = byId("viewport");
const spot = byId("spot");
const zoom = byId("zoom");
let shownTab: string | undefined;
let asked: StepRecord | undefined;

/** Of the page in the picture, in its CSS pixels. */
export const pageSize = { width: 1280, height: 720 };

export async function showFrame({ data, tab, width, height }: ScreenFrame): Promise<void> {
  Object.assign(pageSize, { width, height });
  const { style } = byId("screen");
  style.setProperty("--width", String(width));
  style.setProperty("--height", String(height));
  picture.src = `data:image/jpeg;base64,${data}`;
  picture.hidden = false;
  byId("placeholder").hidden = true;
  // A hidden page may never decode, and must go on hearing of questions.
  await Promise.race([
    Promise.allSettled([picture.decode()]),
    new Promise((resolve) => setTimeout(resolve, 1_000)),
  ]);
  shownTab = tab;
  showSpot(asked);
}

/** Rings a step's element, but only in a picture of its own tab. */
export function showSpot(step: StepRecord | undefined): void {
  const wasShown = !spot.hidden && step?.id === asked?.id;
  asked = step;
  const box = step?.tab === shownTab ? step?.box : undefined;
  spot.hidden = !box;
  if (!box) return;
  const share = (length: number, of: "width" | "height"): string =>
    `calc(${length * 100}% / var(--${of}))`;
  Object.assign(spot.style, {
    left: share(box.x, "width"),
    top: share(box.y, "height"),
    width: share(box.width, "width"),
    height: share(box.height, "height"),
  });
  if (!wasShown) centreSpot();
}

/** `scrollIntoView` would also scroll the app's page around this frame. */
function centreSpot(): void {
  // Of an element that is larger than the frame, the start is shown.
  viewport.scrollTo(
    spot.offsetLeft - Math.max(viewport.clientWidth - spot.offsetWidth, 0) / 2,
    spot.offsetTop - Math.max(viewport.clientHeight - spot.offsetHeight, 0) / 2,
  );
}

/** Moves a picture that is larger than its frame, and gives the rest of the way. */
export function pan(dx: number, dy: number): { dx: number; dy: number } {
  const { scrollLeft, scrollTop } = viewport;
  viewport.scrollBy(dx, dy);
  // A browser scrolls by whole pixels.
  const rest = (length: number): number => (Math.abs(length) < 1 ? 0 : length);
  return {
    dx: rest(dx - viewport.scrollLeft + scrollLeft),
    dy: rest(dy - viewport.scrollTop + scrollTop),
  };
}

export function offerZoom(): void {
  // At a phone's size the whole page is too small to read, or to hit a field in.
  zoom.ariaPressed = String(
    matchMedia("(max-width: 480px), (max-height: 460px) and (pointer: coarse)").matches,
  );
  zoom.addEventListener("click", () => {
    zoom.ariaPressed = String(zoom.ariaPressed !== "true");
    if (!spot.hidden) centreSpot();
  });
}
