/**
 * The tools' inputs as users see them. They are written out because a type inferred from a schema
 * shows zod's internals. The compiler holds each against its schema at the end of this file.
 */
import type * as inferred from "./tool-inputs.ts";

/** How to answer a dialog that the action opens. */
export interface DialogAnswer {
  dialog?: "accept" | "dismiss";
  promptText?: string;
}

/** An element, a point of a default screenshot, or both for an offset from the element's top left. */
export interface Place {
  id?: string;
  x?: number;
  y?: number;
}

export type Modifier = "Shift" | "Control" | "Alt" | "Meta";

/** One step of `runActions`. An `id` comes from a snapshot. */
export type Action =
  | ({
      op: "click";
      button?: "left" | "right" | "middle";
      count?: number;
      modifiers?: Modifier[];
    } & Place &
      DialogAnswer)
  | ({ op: "hover" } & Place & DialogAnswer)
  | ({
      op: "drag";
      /** Places to pass through on the way. */
      via?: Place[];
      to?: Place;
      dx?: number;
      dy?: number;
      /** How long to hold the button before the first move. */
      ms?: number;
      modifiers?: Modifier[];
    } & Place &
      DialogAnswer)
  | ({ op: "fill"; id: string; value: string; replace?: string } & DialogAnswer)
  /** Without an `id`, it types where the focus is. */
  | ({ op: "type"; id?: string; text: string; delay?: number } & DialogAnswer)
  | ({ op: "press"; id?: string; key: string; count?: number } & DialogAnswer)
  /** Selects a phrase, in the element or anywhere on the page. */
  | { op: "highlight"; id?: string; text: string }
  | ({ op: "select"; id: string; values: string | string[] } & DialogAnswer)
  | ({ op: "check"; id: string; checked?: boolean } & DialogAnswer)
  /** With `x` and `y`, it turns the mouse wheel at that point of a screenshot. */
  | { op: "scroll"; id?: string; x?: number; y?: number; dx?: number; dy?: number }
  | ({ op: "upload"; id: string; files: string | string[] } & DialogAnswer)
  | ({ op: "wait"; text?: string; gone?: string; ms?: number } & DialogAnswer)
  | ({ op: "goto"; url: string; newTab?: boolean } & DialogAnswer)
  | ({ op: "back" } & DialogAnswer)
  | ({ op: "forward" } & DialogAnswer)
  | ({ op: "reload" } & DialogAnswer)
  /** Calls a tool that the page offers through WebMCP. */
  | ({ op: "tool"; name: string; input?: Record<string, unknown> } & DialogAnswer)
  /** Replays one of the facade's `routines`. */
  | { op: "routine"; name: string; input?: Record<string, unknown> }
  /** Waits until a person has done what `text` asks. */
  | { op: "handoff"; text: string }
  | { op: "tab"; index?: number; close?: boolean };

export interface SnapshotOptions {
  /** Shows only the element with this ID. */
  scope?: string;
  /** Shows only the lines that hold this text. */
  find?: string;
  /** Shows only what can be acted on. */
  interactive?: boolean;
  /** Shows only what changed since the last snapshot or result. */
  diff?: boolean;
  /** Continues a snapshot that was cut. */
  cursor?: string;
  /** Reads this download (text, CSV, JSON or PDF) in place of the page. */
  file?: string;
  includeIframes?: boolean;
  maxChars?: number;
}

export interface ScreenshotOptions {
  /** Captures only the element with this ID. */
  id?: string;
  fullPage?: boolean;
  /** Draws the ID of each control that can be seen. */
  labels?: boolean;
  /** A downloaded PDF or picture to show in place of the tab. `id` is then a page, such as `p2`. */
  file?: string;
  type?: "png" | "jpeg";
  /** Of a JPEG, from 0 to 100. */
  quality?: number;
}

/** With every field required, one that only one side has makes the two differ. */
type Full<T> = T extends unknown ? Required<T> : never;
type Mutual<A, B> = [A, B] extends [B, A] ? true : false;
type Same<A, B> = Mutual<A, B> | Mutual<Full<A>, Full<B>> extends true ? true : false;

true satisfies Same<Action, inferred.Action>;
true satisfies Same<SnapshotOptions, inferred.SnapshotOptions>;
true satisfies Same<ScreenshotOptions, inferred.ScreenshotOptions>;
