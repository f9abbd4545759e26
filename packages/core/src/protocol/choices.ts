/** `native` is also anything that is no box at all, which the native operation then refuses. */
export type ChoiceKind = "native" | "combobox" | "listbox";

/** An ARIA combobox or listbox as it is now. Its text is raw. */
export interface Choices {
  labels: string[];
  selected: string[];
  multiple: boolean;
  open: boolean;
  /** What the search field holds, if one has the focus. */
  search?: string;
  /** The option that was asked for. `text` is its text content. */
  match?: { label: string; text?: string; disabled: boolean; selected?: boolean };
  /**
   * Set if the options are stand-ins for screen readers, which take no click and follow the arrow keys.
   * It is the label of the one that Enter would choose.
   */
  highlighted?: string;
  /** Whether the list was scrolled, and so may show other options next time. */
  scrolled: boolean;
}
