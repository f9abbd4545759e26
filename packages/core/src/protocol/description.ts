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
  /** Texts of its own row or card, in order. A field's value reads as `= value`. */
  record?: string[];
  /** Texts of its row, or the headings and captions around that. */
  near?: string[];
  /** What else its row showed, and what else was around that. */
  extra?: { record: string[]; near: string[] };
}

/**
 * For an element that was chosen by one of `values`, such as a customer's name. If its label or its
 * row holds one, only such texts pick the row, since with another value the rest will differ too.
 */
export function pickedBy(description: ElementDescription, values: string[]): ElementDescription {
  const { name = "", target, record = [], near = [], extra } = description;
  const holds = (text: string): boolean => values.some((value) => text.includes(value));
  const around = [...near, ...(extra?.near.filter(holds) ?? [])];
  const inRow = [...record, ...(extra?.record ?? [])].filter(holds);
  if (inRow.length === 0 && !holds(name)) return { ...description, near: around };
  // A row is named by its first text. One that is chosen by a later text may have any name.
  const naming = record.slice(0, 1).filter(holds);
  return {
    ...description,
    target: target && holds(target) ? target : undefined,
    record: naming,
    near: [...around, ...inRow.slice(naming.length)],
    extra: undefined,
  };
}
