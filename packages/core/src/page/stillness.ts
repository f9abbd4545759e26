import { listen } from "./playwright.ts";

/** With no change, scroll or input for this long, no script is animating the page. */
const STILL_MS = 100;
/** Chromium gives no animation frames to a cross-origin frame that is out of view. */
const FRAME_FALLBACK_MS = 100;

let mutations = 0;
let mutatedAt = performance.now();
let disturbedAt = mutatedAt;

new MutationObserver(() => {
  mutations += 1;
  disturbedAt = mutatedAt = performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

for (const type of ["scroll", "pointerup", "pointermove", "keydown", "input", "focus"]) {
  listen(type, () => (disturbedAt = performance.now()));
}

export function quietMs(): number {
  return document.readyState === "loading" ? 0 : performance.now() - mutatedAt;
}

export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, FRAME_FALLBACK_MS);
    requestAnimationFrame(() => {
      clearTimeout(timer);
      resolve();
    });
  });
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
  const still = observed && !justScrolled && performance.now() - disturbedAt > STILL_MS;
  if (still && animations(element).length === 0) return true;

  const start = place(element);
  const seen = mutations;
  await nextFrame();
  if (place(element) !== start) return false;
  const running = animations(element);
  if (observed && seen === mutations && running.length === 0) return true;
  // An animation holds its first pose until the compositor has given it a start time.
  if (running.some(({ pending }) => pending)) await nextFrame();
  await nextFrame();
  return place(element) === start;
}
