/** What the worker may ask of the page script, which runs in an isolated world of each frame. */

import type { ChoiceKind, Choices } from "./choices.ts";
import type { DragOutcome } from "./drags.ts";
import type { Box, Point } from "./geometry.ts";
import type { Edit, Mismatch, Prepared, Selected, Slider, Unkept } from "./editors.ts";
import type { Cover, Misuse, Obstacle } from "./obstacles.ts";
import type { Extent, RefBox, ScreenshotStyle, Metrics, Ref, RefCheck } from "./outline.ts";
import type { Candidate, PageLines, Portrait } from "./routines.ts";

/** Finds elements in one frame. With no `selector`, it means the node that came with the call. */
export interface Query {
  /** Text, or what Playwright's parser made of it. */
  selector?: string | object;
  strict?: boolean;
  /** Starts from the element of a snapshot ID, if that still stands for what it did. */
  ref?: Ref;
  /** False if the frame is inside a hidden `<iframe>`. */
  frameVisible: boolean;
}

/** One try at an operation on an element. Unless it is `done`, it changed nothing that matters. */
export type Attempt<T> =
  | { done: T }
  | { missing: true }
  | { waiting: Obstacle; preview: string }
  | { refused: Misuse; message: string };

export type ElementState =
  | "visible"
  | "hidden"
  | "enabled"
  | "disabled"
  | "editable"
  | "checked"
  | "stable";

export interface HeldFile {
  /** Names the parts that `holdFilePart` was given. */
  id: string;
  name: string;
  mimeType: string;
}

export interface FilePayload {
  name: string;
  mimeType: string;
  /** Base64. */
  buffer: string;
}

export interface OptionMatch {
  valueOrLabel?: string;
  value?: string;
  label?: string;
  index?: number;
}

export interface Aim {
  action: "mouse" | "hover" | "tap" | "drag";
  needsEnabled: boolean;
  force?: boolean;
  trial?: boolean;
  position?: Point;
  /** Like `position`, from the outer edge of the border, as in a picture of the element. */
  offset?: Point;
  /** Any point of the element will do that is neither covered nor on a control inside it. */
  anywhere?: boolean;
  scroll?: "auto" | "none";
  /** Later attempts scroll differently, to get out from under sticky headers. */
  attempt: number;
  /** The tab has frames in other processes. */
  manyProcesses?: boolean;
}

/** What is at a point. Its text is raw. */
export interface Hit {
  role: string;
  name: string;
  disabled?: boolean;
}

export interface ScrollPlace {
  axis: "x" | "y";
  at: number;
  max: number;
}

/** Where the scrollbars are now. If there are none, `wheel` says where to turn the wheel, and how far. */
export interface Scrolled {
  places: ScrollPlace[];
  wheel?: { at: Point; dx: number; dy: number };
}

export interface Dropped {
  files: HeldFile[];
  /** By MIME type. */
  data: Record<string, string>;
}

export interface AriaOptions {
  mode?: "ai" | "default";
  depth?: number;
  boxes?: boolean;
}

/** The fields that we read. Playwright's has more. */
export interface AriaNode {
  role: string;
  ref?: string;
  /** Of the document in an `<iframe>`, against which its links are shortened. */
  baseURI?: string;
  children?: (AriaNode | string)[];
}

export interface ExpectedText {
  string?: string;
  regexSource?: string;
  regexFlags?: string;
  matchSubstring?: boolean;
  ignoreCase?: boolean;
  normalizeWhiteSpace?: boolean;
}

/** An assertion, as Playwright's injected script takes it. */
export interface Expectation {
  /** Such as `to.be.visible`. */
  expression: string;
  expressionArg?: string;
  expectedText?: ExpectedText[];
  expectedNumber?: number;
  /** The wanted state of a checkbox, or a parsed ARIA template. */
  expectedValue?: Record<string, unknown>;
  useInnerText?: boolean;
  pseudo?: "before" | "after";
}

export interface Verdict {
  matches: boolean;
  received?: unknown;
}

/** How to work out which element a step on this one would really act on. */
export interface Inspection {
  /** Until the element has them all, it is not ready. */
  states?: ("visible" | "enabled" | "editable")[];
  /** The step goes to whatever is at the point where it would be clicked. */
  pointer?: { position?: Point; force?: boolean; scroll: boolean };
  /** The step goes to whatever would have the focus. */
  keys?: boolean;
  /** Also give a `fingerprint`. */
  exact?: boolean;
}

export interface Inspected {
  /** Absent for the page itself. Its text is raw. */
  element?: { role: string; name: string };
  box: Box | null;
  /** Differs once it is another element, stands for another record, or says or leads to something else. */
  fingerprint: string;
  /** Like `fingerprint`, but the same for an equal node that has taken this one's place. */
  likeness: string;
  /** It was scrolled into view, and what is drawn only then may not be there yet. */
  scrolled?: boolean;
  detached?: boolean;
  /** How many inputs the document has had. */
  inputs: number;
  /** It is an `<iframe>`, and the step goes to what is at this place inside it. */
  inFrame?: Point | "focus";
}

/** Each finds its element, checks it and acts on it in one evaluation. */
export interface ElementOps {
  /** Gives the point to act on, and blocks events that would hit anything else until `disarm`. */
  aim(args: Aim): Point;
  /** Scrolls to where a drag is let go on the element, or to an offset in it, and gives that point. Nothing is checked. */
  reach(args: { offset?: Point }): Point;
  scrollIntoView(args: null): null;
  /** What lies over the element, if that is in the same document. */
  cover(args: null): Cover | null;
  /** Gives `selected` if the text must now be typed, and `altered` if the field took another value. */
  fill(args: { value: string; secret?: boolean; force?: boolean }): "selected" | "set" | "altered";
  /** An ID action's `fill`. It refuses a value that would be altered, and a field that hands on its focus. */
  edit(args: Edit & { id: string; secret: boolean }): Prepared;
  /** Puts the caret at the end, unless the element had the focus. True if a key must do that. */
  focusForKeys(args: null): boolean;
  /** Before `type`. True if the field takes a whole value, as a date does, and keys would garble that. */
  prepareTyping(args: null): boolean;
  /** Focuses a slider and reads it. With `near`, a native one is first set a key press away from that value. */
  slider(args: { near?: number }): Slider;
  /** Selects a phrase, if the element has it exactly once. */
  highlight(args: { text: string }): Mismatch | null;
  /** Pastes lines into a rich-text editor as paragraphs. False if it leaves pasting to the browser. */
  pasteParagraphs(args: { text: string }): boolean;
  /** Notes how the element that a drag starts on, and its document, are now. */
  beginDrag(args: null): null;
  /** Scrolls to the element without moving what is under the points. */
  revealBeside(args: { points: Point[] }): null;
  /** Gives what the page copied, or null if it ignored the event. */
  clipboard(args: { type: "copy" | "paste"; text?: string }): string | null;
  /** All the text of an editor that draws a part. Null if that failed, and false for a code editor. */
  readByScrolling(args: null): string | null | false;
  focus(args: { resetSelection?: boolean }): null;
  blur(args: null): null;
  selectText(args: { force?: boolean }): null;
  select(args: { options: OptionMatch[]; force?: boolean }): string[];
  choiceKind(args: null): ChoiceKind;
  /** If `wanted` is not among the options, `scroll` moves their list for the next look. */
  choices(args: { wanted: string; scroll?: "top" | "on" }): Choices;
  setFiles(args: { files: HeldFile[] }): null;
  read(args: { what: "textContent" | "innerText" | "innerHTML" | "inputValue" }): string | null;
  attribute(args: { name: string }): string | null;
  is(args: { state: Exclude<ElementState, "stable"> }): boolean;
  /** For `check` and `uncheck`. True if a click is needed. */
  needsToggle(args: { checked: boolean }): boolean;
  await(args: { state: ElementState | "attached" }): null;
  box(args: null): Box | null;
  /** `iframeDepths` has how deep each `<iframe>` lies, by its reference. */
  ariaTree(args: AriaOptions & { frameNumber: number }): {
    json: AriaNode[];
    iframeDepths: Record<string, number>;
    baseURI: string;
  };
  drop(args: Dropped & { position?: Point; attempt: number }): null;
  bestSelector(args: null): string;
  inspect(args: Inspection): Inspected;
  /** Offers the element to the main world. See `page/handover.ts`. */
  offer(args: { token: string }): null;
}

export interface PageApi {
  /** Of the element with this number, or else of the control around the node that came with the call. */
  portrait(ref: number | undefined): Portrait | undefined;
  /** The elements of the last outline that have this role, and a label like this one. */
  candidates(wanted: { role: string; name?: string; under?: string }): Candidate[];
  pageLines(params: undefined): PageLines;
  element(params: { op: keyof ElementOps; query: Query; args: unknown }): Promise<Attempt<unknown>>;
  /** These two give remote objects. */
  queryOne(query: Query): object | undefined;
  queryAll(query: Query): object[];
  count(query: Query): number;
  readAll(params: { query: Query; what: "textContent" | "innerText" }): string[];
  offerAll(params: { query: Query; token: string }): number;
  judge(params: { query: Query; expectation: Expectation }): Promise<Verdict | null>;
  highlight(params: { query?: Query; style?: string }): void;
  /** The node that came with the call, as a line of HTML. */
  preview(params: undefined): string;
  /** The same for each node of the array that came with the call. */
  previewAll(params: undefined): string[];
  /** Ends `aim`. Names what the events would have hit instead, if they were blocked. */
  disarm(params: undefined): Obstacle | undefined;
  /** Like `disarm`, once the mouse has been released this often. It can be sent along with a click. */
  disarmAfter(releases: number): Promise<Obstacle | undefined>;
  /** The state of the checkbox that was last aimed at, if it is still in the document. */
  aimedIsChecked(params: undefined): boolean | undefined;
  /** Whether the mouse has moved over this document since `aim`. */
  sawMouse(params: undefined): boolean;
  /** On an `<iframe>`: maps a box of its document into this one. */
  liftBox(params: { box: Box; hitTest: boolean }): Promise<Box | Obstacle>;
  /** Gives a remote object. */
  elementAt(point: Point): object | undefined;
  /** Of the node that came with the call. */
  describeHit(params: undefined): Hit;
  /** Waits for a frame, and then briefly for what is sliding to its place. */
  afterDragMove(params: undefined): Promise<void>;
  /** `end` is where the drag was let go, if that was in this document. */
  dragOutcome(params: { end?: Point }): DragOutcome;
  /** Nothing if that is empty or masked. */
  selectedText(params: undefined): Selected | undefined;
  /** Whether a native drag began since this was last asked. */
  takeDragStart(params: undefined): Promise<boolean>;
  /** For how long the document has been loaded and unchanged. */
  quietMs(params: undefined): number;
  /** Gives a remote object. */
  focusedElement(params: undefined): object | undefined;
  /** The fields that `edit` prepared since this was last asked, and that hold something else. */
  takeUnkept(params: undefined): Unkept[];
  /** These two give remote objects: what opens the node's list, and the option that `choices` matched. */
  choiceOpener(params: undefined): object;
  surveyedOption(params: undefined): object | undefined;
  /** Masks the focused field from now on. */
  markSecretField(params: undefined): void;
  /** On a `<select>`: has its list drawn in the page, until `restorePickers`. */
  showPicker(params: undefined): boolean;
  restorePickers(params: undefined): void;
  /** Until `restoreAfterScreenshot`. It gives what it covered of the viewport. */
  maskSecrets(indexes: number[]): Box[];
  cover(params: { boxes: Box[] }): void;
  shownTexts(): string[];
  /**
   * An `Outline` as JSON, and then the elements that may have a closed shadow root. Events named by
   * `token` ask the page's own world about its listeners.
   */
  outline(params: {
    token: string;
    extent: Extent;
  }): [string, ...object[]] | Promise<[string, ...object[]]>;
  /** The node that came with the call is a closed shadow root. */
  addClosedRoot(params: undefined): void;
  controlBoxes(params: { refs: number[]; area?: Box }): RefBox[];
  /** On an `<iframe>`: maps those boxes of its document that can be seen into this one. */
  liftBoxes(boxes: RefBox[]): Promise<RefBox[]>;
  checkRef(ref: Ref): RefCheck;
  /**
   * Waits, briefly, until the document has stopped changing. With `afterInput`, nothing but input is
   * being waited out, so a frame that has just followed it counts.
   */
  settle(params: { afterInput: boolean } | undefined): Promise<void>;
  scroll(params: { query?: Query; dx?: number; dy?: number }): Promise<Scrolled | undefined>;
  metrics(params: undefined): Metrics;
  prepareForScreenshot(params: ScreenshotStyle): Promise<void>;
  mask(params: { query: Query; color: string }): void;
  /** Undoes `prepareForScreenshot` and `mask`. */
  restoreAfterScreenshot(params: undefined): void;
  /** Keeps a piece of the JSON of the next call's parameters. */
  hold(piece: string): void;
  holdFilePart(part: { id: string; index: number; base64: string }): void;
  forgetFiles(files: HeldFile[]): void;
  nextFrame(params: undefined): Promise<void>;
  title(params: undefined): string;
  content(params: { includeShadow?: boolean }): string;
  openDocument(params: undefined): void;
  writeDocument(html: string): void;
}

/** One evaluation of the model's function in the page's own world. Values are in Playwright's encoding. */
export interface Evaluation {
  source: string;
  /** An expression that gives a function is called only if this is true. */
  isFunction: boolean;
  args: unknown[];
  /** `truthy` gives a falsy result as `undefined`, and any other as a handle. */
  result: "value" | "handle" | "truthy";
  /** Takes offered elements as the first argument. */
  take?: { token: string; all: boolean; count: number };
}

/** Thrown as text, with the token, by an evaluation that did not start because its offered elements had left the document. */
export const HANDOVER_FAILED = "stagehand-facade: handover failed";
