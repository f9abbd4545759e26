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
  /** What else its row and surroundings showed. */
  extra?: string[];
}

/**
 * For an element that was chosen by one of `values`, such as a customer's name. Only the texts that
 * hold them pick its row, since with another value the rest of the row will differ too.
 */
export function pickedBy(description: ElementDescription, values: string[]): ElementDescription {
  const { name = "", target, record = [], near = [], extra = [] } = description;
  const holds = (text: string): boolean => values.some((value) => text.includes(value));
  if (![name, ...record, ...near, ...extra].some(holds)) return description;
  return {
    ...description,
    target: target && holds(target) ? target : undefined,
    record: record.filter(holds),
    near: [...near, ...extra.filter(holds)],
    extra: undefined,
  };
}
