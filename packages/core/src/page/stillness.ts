import { listen } from "./playwright.ts";

/** With no change, scroll or input for this long, no script is animating the page. */
const STILL_MS = 100;
/** Chromium gives no animation frames to a cross-origin frame that is out of view. */
const FRAME_FALLBACK_MS = 100;
/** A page in view does get its frames, but a busy machine can deliver them this late. */
const LATE_FRAME_MS = 500;
/** The frames that catch up after a stall share one animation time, so nothing moves in them. */
const MIN_STEP_MS = 2;
const MAX_FRAMES = 5;

let mutations = 0;
let mutatedAt = performance.now();
let disturbedAt = mutatedAt;
/** Whether a whole frame has passed since `disturbedAt`. Time alone also passes in a stall. */
let rested = true;
let frameAt = 0;
const mutationListeners: (() => void)[] = [];

function awaitRest(): void {
  const since = disturbedAt;
  requestAnimationFrame(() => {
    rested = since === disturbedAt;
    if (!rested) awaitRest();
  });
}

function disturb(): void {
  disturbedAt = performance.now();
  if (rested) awaitRest();
  rested = false;
}

disturb();
new MutationObserver(() => {
  mutations += 1;
  mutatedAt = performance.now();
  disturb();
  for (const listener of mutationListeners) listener();
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

for (const type of ["scroll", "pointerup", "pointermove", "keydown", "input", "focus"]) {
  listen(type, disturb);
}

/** Shares the observer, since each one costs the page a record for every change. */
export function onMutation(listener: () => void): void {
  mutationListeners.push(listener);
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
 * that is provably still costs none, and a frame in which nothing changed is enough.
 */
export async function isStable(element: Element, justScrolled = false): Promise<boolean> {
  // The observer does not see into shadow roots.
  const observed = element.getRootNode() === document;
  const still = observed && !justScrolled && rested && performance.now() - disturbedAt > STILL_MS;
  if (still && animations(element).length === 0) return true;

  const start = place(element);
  const [seen, seenAt] = [mutations, frameAt];
  await drawnFrame();
  if (place(element) !== start) return false;
  const running = animations(element);
  if (observed && seen === mutations && seenAt !== frameAt && running.length === 0) return true;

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
