import * as z from "zod/mini";
import { limits } from "./limits.ts";
import type { Routine } from "../protocol/routine-format.ts";

const id = z.string();
const strings = z.union([z.string(), z.array(z.string())]);
const common = {
  dialog: z.optional(z.enum(["accept", "dismiss"])),
  promptText: z.optional(z.string()),
};

const number = z.optional(z.number());
const milliseconds = z.optional(z.number().check(z.nonnegative()));
const flag = z.optional(z.boolean());
/** An element, a point of a default screenshot, or both for an offset from the element's top left. */
const place = { id: z.optional(id), x: number, y: number };
const modifiers = z.optional(z.array(z.enum(["Shift", "Control", "Alt", "Meta"])));

/** A rule about several fields. Its message follows the action's path. */
function needs<T>(what: string, holds: (fields: T) => boolean): z.core.$ZodCheck<T> {
  return z.refine<T>(holds, `needs ${what}`);
}

const isPlace = needs<{ id?: string; x?: number; y?: number }>(
  "an id, or both x and y, or all three",
  ({ id: given, x, y }) => (x === undefined) === (y === undefined) && (given ?? x) !== undefined,
);

const otherPlace = z.strictObject(place).check(isPlace);
/** Of a drag's waypoints, and of a key's presses. */
const MAX_REPEATS = 100;

/** A new action starts here. The compiler then asks for its public type, example and performer. */
export const actionSchema = z.discriminatedUnion("op", [
  z
    .strictObject({
      op: z.literal("click"),
      ...place,
      button: z.optional(z.enum(["left", "right", "middle"])),
      count: z.optional(z.int().check(z.gte(1), z.lte(3))),
      modifiers,
      ...common,
    })
    .check(isPlace),
  z.strictObject({ op: z.literal("hover"), ...place, ...common }).check(isPlace),
  z
    .strictObject({
      op: z.literal("drag"),
      ...place,
      via: z.optional(z.array(otherPlace).check(z.maxLength(MAX_REPEATS))),
      to: z.optional(otherPlace),
      dx: number,
      dy: number,
      ms: milliseconds,
      modifiers,
      ...common,
    })
    .check(
      isPlace,
      needs(
        "either to, or dx and dy",
        ({ to, dx, dy }) => (to === undefined) !== ((dx ?? dy) === undefined),
      ),
    ),
  z.strictObject({
    op: z.literal("fill"),
    id,
    replace: z.optional(z.string()),
    value: z.string(),
    ...common,
  }),
  z.strictObject({
    op: z.literal("type"),
    id: z.optional(id),
    text: z.string(),
    delay: milliseconds,
    ...common,
  }),
  z.strictObject({
    op: z.literal("press"),
    id: z.optional(id),
    key: z.string(),
    count: z.optional(z.int().check(z.gte(1), z.lte(MAX_REPEATS))),
    ...common,
  }),
  z.strictObject({
    op: z.literal("highlight"),
    id: z.optional(id),
    text: z.string().check(z.minLength(1)),
  }),
  z.strictObject({ op: z.literal("select"), id, values: strings, ...common }),
  z.strictObject({ op: z.literal("check"), id, checked: flag, ...common }),
  z
    .strictObject({ op: z.literal("scroll"), ...place, dx: number, dy: number })
    .check(
      needs(
        "an id, or else both x and y with a distance in dx or dy",
        ({ id: given, x, y, dx, dy }) =>
          (!x && !y) || (given === undefined && x !== undefined && y !== undefined && !!(dx || dy)),
      ),
    ),
  z.strictObject({ op: z.literal("upload"), id, files: strings, ...common }),
  z
    .strictObject({
      op: z.literal("wait"),
      text: z.optional(z.string()),
      gone: z.optional(z.string()),
      ms: milliseconds,
      ...common,
    })
    .check(needs("text, gone or ms", ({ text, gone, ms }) => (text ?? gone ?? ms) !== undefined)),
  z.strictObject({ op: z.literal("goto"), url: z.string(), newTab: flag, ...common }),
  z.strictObject({ op: z.literal("back"), ...common }),
  z.strictObject({ op: z.literal("forward"), ...common }),
  z.strictObject({ op: z.literal("reload"), ...common }),
  z
    .strictObject({
      op: z.literal("tab"),
      index: z.optional(z.int().check(z.nonnegative())),
      close: flag,
    })
    .check(needs("an index", ({ index, close }) => index !== undefined || close === true)),
  z.strictObject({
    op: z.literal("tool"),
    name: z.string(),
    input: z.optional(z.record(z.string(), z.unknown())),
    ...common,
  }),
  z.strictObject({
    op: z.literal("routine"),
    name: z.string(),
    input: z.optional(z.record(z.string(), z.unknown())),
  }),
  z.strictObject({ op: z.literal("handoff"), text: z.string().check(z.minLength(1)) }),
]);

/** A model is told of these only where they can work. */
export const OPTIONAL_OPS: readonly unknown[] = ["routine", "handoff"];

export const toolSchemas = {
  run: z.strictObject({
    code: z.optional(z.string()),
    actions: z.optional(z.array(actionSchema).check(z.minLength(1), z.maxLength(limits.actions))),
  }),
  snapshot: z.strictObject({
    scope: z.optional(id),
    find: z.optional(z.string()),
    interactive: z.optional(z.boolean()),
    diff: z.optional(z.boolean()),
    cursor: z.optional(z.string()),
    file: z.optional(z.string()),
    includeIframes: z.optional(z.boolean()),
    maxChars: z.optional(z.int().check(z.positive())),
  }),
  screenshot: z.strictObject({
    id: z.optional(id),
    fullPage: z.optional(z.boolean()),
    labels: z.optional(z.boolean()),
    file: z.optional(z.string()),
    type: z.optional(z.enum(["png", "jpeg"])),
    quality: z.optional(z.int().check(z.gte(0), z.lte(100))),
  }),
};

export type ToolName = keyof typeof toolSchemas;
export type Action = z.infer<typeof actionSchema>;
export type SnapshotOptions = z.infer<typeof toolSchemas.snapshot>;
export type ScreenshotOptions = z.infer<typeof toolSchemas.screenshot>;

export type ToolCall =
  | { tool: "run"; input: { code: string } | { actions: Action[] } }
  /** These two are only for programs. */
  | { tool: "run"; input: { replay: Routine; inputs?: unknown } | { recording: true } }
  | { tool: "snapshot"; input: SnapshotOptions }
  | { tool: "screenshot"; input: ScreenshotOptions };
