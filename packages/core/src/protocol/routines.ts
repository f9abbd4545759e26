/** What the page script tells the worker, and the worker its host, for the sake of routines. */
import type { RoutineEffect, RoutineStep } from "./routine-format.ts";
import type { ElementDescription } from "./description.ts";
import type { Point } from "./geometry.ts";

/** An element that is about to be acted on. */
export interface Portrait {
  description: ElementDescription;
  /** The others of its role and label. */
  twins: ElementDescription[];
  /** What its `record` was read from: one of a list, a box of its own, or a part of the page. */
  holder: "row" | "box" | "section";
  /** The heading of its list, if the page has no other list of such controls. */
  under?: string;
  /** As Playwright reads it. The role is empty if it has none. */
  aria: { role: string; name: string };
  richText: boolean;
  /** Its top left corner in its document's viewport. */
  corner: Point;
}

/** An element that a description may be of. */
export interface Candidate {
  ref: number;
  description: ElementDescription;
  /** The same for the candidates of one row or card. */
  row: number;
  /** In a list with no box around each row, the texts before it on its own line. */
  line?: string[];
  /** The list that was asked for is there, and this is not in it. */
  elsewhere: boolean;
}

/** A document's text, line by line. */
export interface PageLines {
  lines: string[];
  headings: string[];
  /** `serial` changes when the page writes the message again, even in the same words. */
  alarms: { text: string; serial: number }[];
}

export interface RecordedStep {
  /** As it was done, with values and not placeholders. Its code still has its IDs. */
  step: RoutineStep;
  /** Why it could never be replayed. */
  problem?: string;
  /** It is from a replay with these inputs, and so has placeholders already. */
  inputs?: Record<string, string>;
  /** For such a step, what came of it in place of what was expected. */
  effect?: RoutineEffect;
}

export interface Recording {
  steps: RecordedStep[];
  /** Those of the replay that it began with. */
  inputs: Record<string, string>;
  description?: string;
  /** The names of the facade's secrets. */
  secrets: string[];
}
