/** What keeps an action from its element. It crosses from the page as data, and the worker words it. */

/** The element may yet become ready, so the action is tried again. */
export type Obstacle =
  /** `by` is the covering element, as a line of HTML. */
  | { kind: "covered"; by: string }
  /** `state` is one of Playwright's, such as `enabled`. */
  | { kind: "lacksState"; state: string }
  /** Its picture may change under the pointer, so the mouse must go to this point of its frame first. */
  | { kind: "unhovered"; at: { x: number; y: number } }
  | { kind: "outsideViewport" | "replaced" | "noSuchOption" | "optionDisabled" }
  | { kind: "frameReplaced" | "frameDeaf" };

/** The element is of the wrong kind for the action, so waiting cannot help. */
export type Misuse =
  | "takesNoText"
  | "badValue"
  | "notSelect"
  | "notToggle"
  | "masked"
  | "ownSelection";

/** What covers an element. Its text is raw. `refs` are of all that it holds, and `own` is its own, if it has one. */
export interface Cover {
  text: string;
  own?: number;
  refs: number[];
}
