import type { Extent } from "../../protocol/outline.ts";
import type { Context } from "./context.ts";
import { eachChild } from "./dom.ts";
import type { Lines } from "./lines.ts";
import { askAboutListeners } from "./listeners.ts";
import { chooseEntries, type Entry } from "./long-lists.ts";

/** Visits the entries that are to be read, and writes one line for each run of the others. */
export function readLongList(
  out: Lines,
  extent: Extent,
  list: Element,
  context: Context,
  visit: (child: Node) => void,
): void {
  const { chars, entries: wanted } = extent;
  const isWhole = chars === undefined && !wanted;
  const isPlain = !context.inLongList && !context.inControl && context.visible && !context.clipper;
  const entries = isPlain ? chooseEntries(list, extent) : undefined;
  if (!entries) {
    if (!isWhole) askAboutListeners(list);
    return eachChild(list, visit);
  }
  context.inLongList = true;
  let passed: Entry[] = [];
  const leaveGap = (): void => {
    const changedAt = passed.reduce((last, entry) => Math.max(last, entry.changedAt), 0);
    const unread = { entries: passed.map(({ number }) => number), changedAt };
    if (passed.length > 0) out.add([{ depth: 0, parts: [], source: list, nested: true, unread }]);
    passed = [];
  };
  for (const entry of entries) {
    const { element, number, changedAt, read } = entry;
    if (!read) {
      passed.push(entry);
      continue;
    }
    leaveGap();
    if (!isWhole) askAboutListeners(element);
    const lines = out.collect(() => {
      // Text between two entries goes with the one before it.
      let node: Node | null = entry === entries[0] ? list.firstChild : element;
      for (const end = element.nextElementSibling; node && node !== end; node = node.nextSibling)
        visit(node);
    });
    for (const line of lines) {
      line.entry = number;
      if (changedAt) line.changedAt = changedAt;
    }
    out.add(lines);
  }
  leaveGap();
}
