/** What the parts of a walk pass to each other. */
import type { Clickable } from "./clickable.ts";
import type { Lines } from "./lines.ts";

/** What an element hands down to its children. */
export interface Context {
  depth: number;
  visible: boolean;
  pointer: boolean;
  /** Its cursor says that it can be dragged. */
  grab: boolean;
  /** The element of no size that hides what overflows it. */
  clipper: Element | undefined;
  /** Its text becomes a control's name. */
  inControl: boolean;
  /** Its text is a field's name already. */
  inLabel: boolean;
  inLongList: boolean;
  /** An element around it listens for clicks. */
  heard: boolean;
  /** The list or table around it takes clicks. */
  rows: Clickable;
  /** Its parent takes clicks for each of its children. */
  each: Clickable;
  /** Whether CSS may add text to an element of its tree. */
  mayGenerate: (element: Element) => boolean;
}

/** An element that is drawn, with what has been read of it. Each read of a style has its price. */
export interface Drawn {
  element: Element;
  tag: string;
  role: string;
  /** It has an attribute that may give it a role or a behaviour. */
  marked: boolean;
  style: CSSStyleDeclaration;
  display: string;
  overflowY: string;
  block: boolean;
  /** It is a row of a table that only its layout makes one. */
  inColumns?: boolean;
}

/** The walk, as a part sees it that reads some elements in its own way. */
export interface Reader {
  out: Lines;
  read: (element: Element, outer: Context) => void;
}
