/** Narrows an outline to what was asked for. */
import { shorten } from "./escape.ts";
import { endOf, itemsIn, leadOf, parentsOf, type ViewItem, type ViewLine } from "./view.ts";

/** A list item or card of up to this many lines is shown whole around a match. */
const RECORD_LINES = 12;
const NEIGHBOUR_CHARS = 300;
const LEAD_CHARS = 40;

function levelOf(line: ViewLine | undefined): number | undefined {
  return leadOf(line)?.level;
}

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

function normal(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replaceAll(/\p{M}|~~/gu, "")
    .replaceAll(/[‘’]/g, "'")
    .replaceAll(/\s+/g, " ");
}

function readable({ parts }: ViewLine): string {
  return parts.map((part) => (typeof part === "string" ? part : (part.name ?? ""))).join("");
}

function searchable(line: ViewLine): string {
  const extras = itemsIn(line).flatMap(
    ({ role, name = "", text, value, placeholder, hint, options = [] }) => [
      `${role} "${name}"`,
      text,
      value,
      placeholder,
      hint,
      ...options,
    ],
  );
  return normal([readable(line), ...extras].join(" "));
}

function withHolders(lines: ViewLine[], kept: Set<number>, parents: number[]): ViewLine[] {
  for (const index of kept) if ((parents[index] ?? -1) >= 0) kept.add(parents[index] ?? 0);
  return lines.filter((_, index) => kept.has(index));
}

/** The lines that have the text, or failing that all its words, with what surrounds them. */
export function matching(lines: ViewLine[], text: string): { lines: ViewLine[]; count: number } {
  const texts = lines.map(searchable);
  const phrase = normal(text).trim();
  const having = (needles: string[]): number[] =>
    [...texts.keys()].filter((index) => needles.every((needle) => texts[index]?.includes(needle)));
  const exact = having([phrase]);
  const hits = exact.length > 0 ? exact : having(phrase.split(" "));
  const parents = parentsOf(lines);
  let heading = -1;
  const headings = lines.map((line, index) =>
    levelOf(line) && !line.bullet ? (heading = index) : heading,
  );
  const kept = new Set<number>();
  for (const hit of hits) {
    kept.add(hit).add(headings[hit] ?? -1);
    const parent = parents[hit] ?? -1;
    const record =
      lines[hit]?.bullet || leadOf(lines[hit])?.kind === "group"
        ? hit
        : lines[parent]?.bullet
          ? parent
          : -1;
    const end = record < 0 ? 0 : Math.min(endOf(lines, record), record + RECORD_LINES);
    for (let index = Math.max(record, 0); index < end; index++) kept.add(index);
    // A row needs its table's header, not its neighbours.
    if (/^(table|grid|treegrid)$/.test(leadOf(lines[parent])?.role ?? "")) kept.add(parent + 1);
    else if (record < 0) {
      for (const near of [hit - 1, hit + 1]) {
        const line = lines[near];
        if (line && parents[near] === parent && readable(line).length <= NEIGHBOUR_CHARS)
          kept.add(near);
      }
    }
  }
  const narrowed = withHolders(lines, kept, parents).map((line) => ({
    ...line,
    parts: line.parts.map((part) => {
      if (typeof part === "string" || !part.options) return part;
      const found = (option: string): number => Number(normal(option).includes(phrase));
      return { ...part, options: part.options.toSorted((one, other) => found(other) - found(one)) };
    }),
  }));
  return { lines: narrowed, count: hits.length };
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
