/** What the page script reports of one document. Its text is whole and raw: the worker makes it safe. */

/** An element that the outline names. */
export interface Item {
  /** A `group` holds the deeper lines that follow it, and a `heading` those up to the next of its level. */
  kind: "control" | "group" | "heading" | "image";
  role: string;
  /** The element's number within its document. */
  ref?: number;
  name?: string;
  /** Visible text that the name leaves out. */
  text?: string;
  level?: number;
  /** Our own words, never the page's. */
  states?: string[];
  value?: string;
  placeholder?: string;
  options?: string[];
  href?: string;
  /** What the markup calls an element that has no name. */
  hint?: string;
}

export interface Line<Named = Item> {
  depth: number;
  parts: (string | Named)[];
  /** Starts a list item or a card. */
  bullet?: string;
  /** A table row, list item or card, whose parts belong on one line. */
  record?: boolean;
  inView?: boolean;
}

export interface Outline {
  title: string;
  loading: boolean;
  lines: Line[];
  /** The highest `ref` that this document has given out. */
  lastRef: number;
}

/** An element by its number. `use` lets a label or a wrapper stand for what the action needs. */
export interface Ref {
  number: number;
  use?: "pointer" | "field" | "keys" | "toggle" | "file";
}

export type RefCheck =
  | { stale: "gone" | "recycled" }
  /** `spot` is where to click, if another control lies over the element's middle. */
  | { stale?: undefined; spot?: { x: number; y: number }; fileInput: boolean };

/** Which part of a document is shown, in CSS pixels. */
export interface Metrics {
  scrollX: number;
  scrollY: number;
  viewport: { width: number; height: number };
  document: { width: number; height: number };
  pixelRatio: number;
}

/** How a document is prepared for a picture, until `restoreAfterScreenshot`. */
export interface ScreenshotStyle {
  hideCaret: boolean;
  stopAnimations: boolean;
  style?: string;
}
