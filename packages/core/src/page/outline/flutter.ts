/** Flutter draws on a canvas, and makes elements for its text and controls only once a screen reader asks. */
import { nextFrame } from "../activity/stillness.ts";

const BUILD_MS = 1_500;
const asked = new WeakSet<Element>();

function find(tag: string): Element | undefined {
  const [pane] = document.getElementsByTagName("flt-glass-pane");
  return document.getElementsByTagName(tag)[0] ?? pane?.shadowRoot?.querySelector(tag) ?? undefined;
}

/** Gives nothing unless there is something to wait for. */
export function switchOnFlutter(): Promise<void> | undefined {
  const placeholder = find("flt-semantics-placeholder");
  if (!placeholder || asked.has(placeholder)) return undefined;
  asked.add(placeholder);
  // On a phone it covers the page, and only a click in its very middle counts.
  const { x, y, width, height } = placeholder.getBoundingClientRect();
  placeholder.dispatchEvent(
    new MouseEvent("click", {
      bubbles: true,
      composed: true,
      clientX: x + width / 2,
      clientY: y + height / 2,
    }),
  );
  return (async () => {
    for (
      const end = performance.now() + BUILD_MS;
      !find("flt-semantics") && performance.now() < end;
    )
      await nextFrame();
  })();
}
