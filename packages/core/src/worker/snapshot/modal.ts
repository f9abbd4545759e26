/** What a snapshot says while a modal is open. */
import { NOTE, shorten } from "./escape.ts";
import { renderItem } from "./render.ts";
import { leadOf, type ViewLine } from "./view.ts";

const NAME_CHARS = 60;

export function modalNote(lines: ViewLine[]): string[] {
  const modal = lines.map(leadOf).findLast((lead) => lead?.states?.includes("modal"));
  if (!modal) return [];
  const { id, kind, role, name = "" } = modal;
  return [
    `${NOTE}A modal is open: ${renderItem({ id, kind, role, name: shorten(name, NAME_CHARS) })}`,
  ];
}

/** Marks the controls that are behind a modal. */
export function markCovered(lines: ViewLine[]): ViewLine[] {
  return lines.map((line) => {
    if (line.front) return line;
    const parts = line.parts.map((part) =>
      typeof part === "string" || part.kind !== "control"
        ? part
        : { ...part, states: [...(part.states ?? []), "covered"] },
    );
    return { ...line, parts };
  });
}
