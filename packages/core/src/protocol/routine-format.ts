/** The stored form of a routine, version 1. docs/routines.md describes it. */
import type { ElementDescription } from "./description.ts";

export interface RoutineElement extends ElementDescription {
  /** The heading of its list. While that list is there, a row of another does not fit. */
  under?: string;
  /** The `<iframe>` that it is in. */
  frame?: RoutineElement;
  /** Its ARIA role and name, where those differ from `role` and `name`. Only an exported script uses them. */
  aria?: { role: string; name: string };
  /** An editor, which may hand its text to the form only after a pause. Only an exported script uses it. */
  richText?: true;
}

/** An element, or a point of it such as one of a canvas. */
export interface RoutinePlace {
  element: RoutineElement;
  x?: number;
  y?: number;
}

/** What came of a step. One of `url`, `shows` and `gone` must come again. `#` stands for what varies. */
export interface RoutineEffect {
  /** Where it led, without the query. */
  url?: string;
  /** Lines that appeared, of which one is enough. */
  shows?: string[];
  /** Lines that went, of which one is enough. */
  gone?: string[];
  /** The messages of the dialogs that it opened. Any other dialog stops the replay. */
  dialogs?: string[];
  /** The names of the files that it downloaded. */
  downloads?: string[];
  /** The page reported a problem when this was recorded, so one does not stop the replay. */
  trouble?: boolean;
}

/** An action with a description in place of each ID, or `code`. `{{name}}` stands for an input. */
export interface RoutineStep {
  op: string;
  element?: RoutineElement;
  to?: RoutinePlace;
  via?: RoutinePlace[];
  code?: string;
  /** What each `{{@name}}` of the code stands for. */
  elements?: Record<string, RoutineElement>;
  /** The code had failed after this many actions, so it is ended there. */
  stopAfter?: number;
  expect?: RoutineEffect;
  /** The action's other fields, and the `args` of code. */
  [field: string]: unknown;
}

/**
 * A job that can be done again with no model. It is plain JSON, for a file or a database.
 *
 * @example
 * const routine = await facade.routine({ inputs: { good: "Oats" } });
 * await other.replay(routine, { inputs: { good: "Rice" } });
 */
export interface Routine {
  format: "stagehand-facade-routine";
  version: 1;
  /** What it does, for a model that may call it. */
  description?: string;
  /** The name of each input, and its value in the recording. */
  inputs: Record<string, string>;
  /** The secrets that it enters. */
  secrets?: string[];
  steps: RoutineStep[];
}

/** A number stands for its text. */
export type RoutineInputs = Record<string, string | number>;
