/** Narrows an outline to what was asked for. */
import { shorten } from "./escape.ts";
import {
  endOf,
  itemsIn,
  leadOf,
  levelOf,
  parentsOf,
  type ViewItem,
  type ViewLine,
} from "./view.ts";

const LEAD_CHARS = 40;

/** The element's lines. A heading has those of its section. Gives `undefined` if it is not shown. */
export function scoped(lines: ViewLine[], id: string): ViewLine[] | undefined {
  const isIt = (item: ViewItem): boolean => item.id === id || item.id?.endsWith(`-${id}`) === true;
  const start = lines.findIndex((line) => itemsIn(line).some(isIt));
  const first = lines[start];
  if (!first) return undefined;
  let end = endOf(lines, start);
  const level = itemsIn(first).find(isIt)?.level;
  if (level && !first.bullet) {
    const continues = (line: ViewLine): boolean =>
      line.depth > first.depth || (line.depth === first.depth && (levelOf(line) ?? 7) > level);
    for (let next = lines[end]; next && continues(next); next = lines[++end]);
  }
  return lines.slice(start, end).map((line) => ({ ...line, depth: line.depth - first.depth }));
}

/** Controls, alerts, and the groups that hold them. A row keeps its first words if its controls are like others. */
export function controlsOnly(lines: ViewLine[]): ViewLine[] {
  const isControl = ({ kind }: ViewItem): boolean => kind === "control";
  const keyOf = ({ role, name }: ViewItem): string => `${role} ${name}`;
  const twins = Map.groupBy(lines.flatMap(itemsIn).filter(isControl), keyOf);
  const isAmbiguous = (item: ViewItem): boolean => (twins.get(keyOf(item))?.length ?? 0) > 1;
  const parents = parentsOf(lines);
  const isAlarm = (index: number): boolean => leadOf(lines[parents[index] ?? -1])?.role === "alert";
  const isTarget = (item: ViewItem): boolean =>
    isControl(item) || item.states?.includes("drop target") === true;
  const kept = new Set(
    [...lines.keys()].filter(
      (index) => isAlarm(index) || itemsIn(lines[index] as ViewLine).some(isTarget),
    ),
  );
  const needsLead = new Set<number>();
  for (const index of kept) {
    const controls = itemsIn(lines[index] as ViewLine).filter(isControl);
    if (controls.length > 0 && controls.every(isAmbiguous))
      needsLead.add(index).add(parents[index] ?? -1);
    if ((parents[index] ?? -1) >= 0) kept.add(parents[index] ?? 0);
  }
  return lines.flatMap((line, index): ViewLine[] => {
    if (!kept.has(index)) return [];
    if (isAlarm(index)) return [line];
    const items = itemsIn(line).filter((item) => isControl(item) || item.kind === "group");
    if (!line.record) return items.map((item) => ({ ...line, parts: [item] }));
    const told = line.parts.map((part) =>
      typeof part === "string" ? part : isControl(part) ? "" : part.name,
    );
    const lead =
      needsLead.has(index) || items[0]?.name === undefined
        ? told
            .join(" ")
            .replaceAll(/\s+/g, " ")
            .replaceAll(/^[ |·]+|[ |·]+$/g, "")
        : "";
    const parts = lead ? [shorten(lead, LEAD_CHARS), ...items] : items;
    return parts.length > 0 ? [{ ...line, parts, bullet: lead ? line.bullet : undefined }] : [];
  });
}
