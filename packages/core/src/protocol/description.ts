import { ANY_TEXT, VALUE, withoutPrices } from "./wording.ts";

/**
 * An element as a person would point it out, in the page's own words. It holds no ID, position,
 * class or wrapper. An element fits if it has all that is given here, apart from `extra`.
 */
export interface ElementDescription {
  role: string;
  /** Its label. That is empty for an icon and for a whole row. Without this, any label fits. */
  name?: string;
  /** What the markup calls it, such as a test ID, without numbers. */
  hint?: string;
  /** A link's address, or a field's name. */
  target?: string;
  /** Texts of its own row or card, in order, from the one that names it. A field's value reads as `= value`. */
  record?: string[];
  /** Texts anywhere in its own row or card. */
  holds?: string[];
  /** Texts of its row, or the headings and captions around that. */
  near?: string[];
  /** What else its row showed, and what else was around that. */
  extra?: { record?: string[]; near?: string[] };
}

/**
 * For an element that was chosen by a value, such as a customer's name. If its label or its row has
 * that, only such texts pick the row, since with another value the rest will differ too. `shared`
 * are the texts that other rows had as well, and that so cannot have picked it alone. `lead` of those
 * came first, as a sender does before a subject, and may be any in another row.
 */
export function pickedBy(
  description: ElementDescription,
  hasValue: (text: string) => boolean,
  { shared = [], lead = 0 }: { shared?: string[] | undefined; lead?: number | undefined } = {},
): ElementDescription {
  const { name = "", target, record = [], near = [], extra } = description;
  const shown = (texts: string[] = []): string[] =>
    texts.filter((text) => hasValue(text) && !text.startsWith(VALUE));
  const around = [...near, ...shown(extra?.near)];
  const inRow = [...record.filter(hasValue), ...shown(extra?.record)];
  if (inRow.every((text) => shared.includes(text)) && !hasValue(name))
    return { ...description, holds: shown(extra?.record), near: around };
  // A row is named by its first text. One that is chosen by a later text may have any name.
  const naming = record.slice(0, 1).filter(hasValue);
  return {
    ...description,
    target: target && hasValue(target) ? target : undefined,
    record: naming.flatMap((text) => [...Array<string>(lead).fill(ANY_TEXT), withoutPrices(text)]),
    holds: inRow.slice(naming.length).map(withoutPrices),
    near: around,
    extra: undefined,
  };
}
