import { listen } from "../find/playwright.ts";
import { QuietPeriod } from "./quiet-period.ts";
import { nextTask, scheduledByPage } from "./scheduling.ts";

/** Chromium gives no animation frames to a cross-origin frame that is out of view. */
const FRAME_FALLBACK_MS = 100;
/** A page in view does get its frames, but a busy machine can deliver them this late. */
const LATE_FRAME_MS = 500;
/** The frames that catch up after a stall share one animation time, so nothing moves in them. */
const MIN_STEP_MS = 2;
const MAX_FRAMES = 5;
const IDLE_TURN_MS = 2;

/** Disturbed by any change, scroll or input. */
const pageQuiet = new QuietPeriod();
/**
 * Disturbed only by what the page does by itself, or arranges to do. Input that its handlers have
 * answered on the spot, asking for no timer or frame, leaves no script that could move anything.
 */
const scriptQuiet = new QuietPeriod();
let scheduled = scheduledByPage();
let mutations = 0;
let mutatedAt = performance.now();
let frameAt = 0;
const mutationListeners: ((records: MutationRecord[]) => void)[] = [];

new MutationObserver((records) => {
  mutations += 1;
  mutatedAt = performance.now();
  pageQuiet.disturb();
  // This runs as a listener returns, while that one's event is still current.
  const { event } = window;
  if (!(event instanceof UIEvent && event.isTrusted)) scriptQuiet.disturb();
  for (const listener of mutationListeners) listener(records);
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

for (const type of ["scroll", "pointerup", "pointermove", "keydown", "input", "focus"]) {
  listen(type, () => pageQuiet.disturb());
}
listen("scroll", () => scriptQuiet.disturb());

/** Whether the page has lately done nothing by itself, and asked for no timer or frame. */
function isCalm(): boolean {
  const before = scheduled;
  scheduled = scheduledByPage();
  if (scheduled !== before) scriptQuiet.disturb();
  return scriptQuiet.lasts;
}

/** Shares the observer, since each one costs the page a record for every change. */
export function onMutation(listener: (records: MutationRecord[]) => void): void {
  mutationListeners.push(listener);
}

/** Whether input came a moment ago, was answered on the spot, and has been drawn. */
export function wasJustDrawn(): boolean {
  return pageQuiet.justBegan && isCalm();
}

export function quietMs(): number {
  return document.readyState === "loading" ? 0 : performance.now() - mutatedAt;
}

function frameWithin(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => done(performance.now()), ms);
    const request = requestAnimationFrame(done);
    function done(time: number): void {
      clearTimeout(timer);
      cancelAnimationFrame(request);
      frameAt = time;
      resolve();
    }
  });
}

export function nextFrame(): Promise<void> {
  return frameWithin(FRAME_FALLBACK_MS);
}

function drawnFrame(): Promise<void> {
  const inView = window === top && document.visibilityState === "visible";
  return frameWithin(inView ? LATE_FRAME_MS : FRAME_FALLBACK_MS);
}

/** Whether no work is waiting, as React's is in posted messages. Ours takes its turn behind them. */
async function isIdle(): Promise<boolean> {
  const asked = performance.now();
  await nextTask();
  return performance.now() - asked < IDLE_TURN_MS;
}

function animations(element: Element): Animation[] {
  const root = element.getRootNode();
  const inShadow = root instanceof ShadowRoot ? root.getAnimations() : [];
  return [...document.getAnimations(), ...inShadow].filter(
    ({ playState }) => playState === "running",
  );
}

function place(element: Element): string {
  const { x, y, width, height } = element.getBoundingClientRect();
  return `${x} ${y} ${width} ${height}`;
}

/**
 * Whether an element stays where it is. Playwright always watches it for two frames. Here a page
 * that is provably still costs none, and on a calm one a frame in which nothing changed is enough. `needsDrawing`
 * says that input is routed by what was last drawn, so a change must be drawn first.
 */
export async function isStable(
  element: Element,
  { justScrolled = false, needsDrawing = false } = {},
): Promise<boolean> {
  // The observer does not see into shadow roots.
  const observed = element.getRootNode() === document;
  const calm = isCalm();
  const mayBeStill = observed && !justScrolled && animations(element).length === 0;
  if (mayBeStill && pageQuiet.lasts) return true;

  const start = place(element);
  const [seen, seenAt] = [mutations, frameAt];
  const frame = drawnFrame();
  const turn = isIdle();
  if (mayBeStill && calm && !needsDrawing) {
    const idle = await Promise.race([turn, frame]);
    if (idle && isCalm() && place(element) === start) return true;
  }
  // The frame after an input can overtake what that input posted.
  await Promise.all([frame, turn]);
  if (place(element) !== start) return false;
  const running = animations(element);
  // One frame can pass between two ticks of a timer, so it proves nothing of a page that is not calm.
  const unchanged = observed && calm && seen === mutations && seenAt !== frameAt;
  if (unchanged && running.length === 0) return true;

  for (let count = 0; count < MAX_FRAMES; count++) {
    // An animation holds its first pose until the compositor has given it a start time.
    const started = running.every(({ pending }) => !pending);
    const before = Number(document.timeline.currentTime);
    await drawnFrame();
    if (place(element) !== start) return false;
    if (started && Number(document.timeline.currentTime) - before >= MIN_STEP_MS) break;
  }
  return true;
}
