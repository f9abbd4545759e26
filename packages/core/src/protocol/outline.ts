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
  /** What the markup calls an icon that marks its state, as a tick does. */
  icon?: string;
  /** The message beside a field that says what is wrong with it. */
  error?: string;
  /** How often its classes have changed since it first got input. */
  restyled?: number;
}

/** Entries of a long list that a budgeted reading passed over. */
export interface Unread {
  entries: number[];
  /** The last reading before which one of them changed. */
  changedAt: number;
}

export interface Line<Named = Item> {
  depth: number;
  parts: (string | Named)[];
  /** Starts a list item or a card. */
  bullet?: string;
  /** A table row, list item or card, whose parts belong on one line. */
  record?: boolean;
  inView?: boolean;
  /** A modal is open, and this line is in it or lies over it. */
  front?: boolean;
  /** It is from an alert, a toast or an error message. */
  alarm?: boolean;
  /** Numbers for the small box that it shares with other lines, and for those around it that are one of several alike. */
  box?: number;
  cards?: number[];
  /** The number of the long list's entry that it is from, and the reading before which that changed. */
  entry?: number;
  changedAt?: number;
  /** Such a line has no parts. */
  unread?: Unread;
}

/** An element with more children than this is a long list, which need not be read whole. */
export const LONG_LIST = 2_000;

/** How much of each long list to read. Without either field, that is all of it. */
export interface Extent {
  /** Enough around the viewport to fill this many characters. */
  chars?: number;
  /** These entries alone. */
  entries?: number[];
}

/** What the page's own world can tell that an element listens for. */
export type Gesture = "click" | "hover" | "drop";

export interface Outline {
  title: string;
  loading: boolean;
  lines: Line[];
  /** The `ref` of the element that the last input went to. */
  acted?: number;
  /** The highest `ref` that this document has given out. */
  lastRef: number;
  /** Counts the document's readings. */
  reading: number;
  /** The time since it was parsed, if it has scripts that may yet fill it. */
  ageMs?: number;
}

/** An element by its number. `use` lets a label or a wrapper stand for what the action needs. */
export interface Ref {
  number: number;
  use?: "pointer" | "field" | "keys" | "toggle" | "file" | "drag";
}

export type RefCheck =
  | { stale: "gone" | "recycled" }
  /** `spot` is where to click, if another control lies over the element's middle. */
  | { stale?: undefined; spot?: { x: number; y: number }; fileInput: boolean };

/** Where an element can be seen, in a viewport's CSS pixels. */
export interface RefBox {
  ref: number;
  box: { x: number; y: number; width: number; height: number };
}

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
