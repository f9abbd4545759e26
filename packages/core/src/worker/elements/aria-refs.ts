import type { Frame, Tab } from "../browser/model.ts";

const numbers = new WeakMap<Frame, number>();
const counts = new WeakMap<Tab, number>();

/** A frame's number in references such as `f2e7`. The main frame has none. */
export function frameNumber(frame: Frame): number {
  if (frame.parent && !numbers.has(frame)) {
    const number = (counts.get(frame.tab) ?? 0) + 1;
    counts.set(frame.tab, number);
    numbers.set(frame, number);
  }
  return numbers.get(frame) ?? 0;
}

/** The frame that a selector's leading reference belongs to, or else `frame`. */
export function frameOfRef(frame: Frame, selector: string): Frame {
  const number = Number(/^aria-ref=f(\d+)e/.exec(selector)?.[1]);
  if (!number) return frame;
  return [...frame.tab.frames.values()].find((each) => numbers.get(each) === number) ?? frame;
}
