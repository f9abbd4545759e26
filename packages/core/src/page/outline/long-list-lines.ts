import type { Extent } from "../../protocol/outline.ts";
import type { Context } from "./context.ts";
import { eachChild } from "./dom.ts";
import type { Lines } from "./lines.ts";
import { askAboutListeners } from "./listeners.ts";
import { chooseEntries } from "./long-lists.ts";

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
  const choice = isPlain ? chooseEntries(list, extent) : undefined;
  if (!choice) {
    if (!isWhole) askAboutListeners(list);
    return eachChild(list, visit);
  }
  context.inLongList = true;
  const { entries, chosen } = choice;
  let next = 0;
  const passTo = (end: number): void => {
    if (end === next) return;
    let changedAt = 0;
    for (let place = next; place < end; place++)
      changedAt = Math.max(changedAt, entries.changes.get(place) ?? 0);
    const unread = { entries: entries.numbers.slice(next, end), changedAt };
    out.add([{ depth: 0, parts: [], source: list, nested: true, unread }]);
  };
  for (const place of chosen) {
    passTo(place);
    next = place + 1;
    const element = entries.at(place);
    if (!isWhole) askAboutListeners(element);
    const lines = out.collect(() => {
      // Text between two entries goes with the one before it.
      let node: Node | null = place === 0 ? list.firstChild : element;
      for (const end = element.nextElementSibling; node && node !== end; node = node.nextSibling)
        visit(node);
    });
    const changedAt = entries.changes.get(place);
    for (const line of lines) {
      line.entry = entries.numbers[place];
      if (changedAt) line.changedAt = changedAt;
    }
    out.add(lines);
  }
  passTo(entries.count);
}
