import * as z from "zod/mini";
import { limits } from "./limits.ts";

const id = z.string();
const strings = z.union([z.string(), z.array(z.string())]);
const common = {
  dialog: z.optional(z.enum(["accept", "dismiss"])),
  promptText: z.optional(z.string()),
};

export const actionSchema = z.discriminatedUnion("op", [
  z.strictObject({ op: z.literal("click"), id, ...common }),
  z.strictObject({ op: z.literal("hover"), id, ...common }),
  z.strictObject({ op: z.literal("fill"), id, value: z.string(), ...common }),
  z.strictObject({ op: z.literal("type"), id, text: z.string(), ...common }),
  z.strictObject({ op: z.literal("press"), id: z.optional(id), key: z.string(), ...common }),
  z.strictObject({ op: z.literal("select"), id, values: strings, ...common }),
  z.strictObject({ op: z.literal("check"), id, checked: z.optional(z.boolean()), ...common }),
  z.strictObject({ op: z.literal("scroll"), id: z.optional(id), dy: z.optional(z.number()) }),
  z.strictObject({ op: z.literal("upload"), id, files: strings, ...common }),
  z.strictObject({ op: z.literal("goto"), url: z.string(), ...common }),
  z.strictObject({ op: z.literal("back"), ...common }),
  z.strictObject({ op: z.literal("tab"), index: z.int().check(z.nonnegative()) }),
]);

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
    includeIframes: z.optional(z.boolean()),
    maxChars: z.optional(z.int().check(z.positive())),
  }),
  screenshot: z.strictObject({
    id: z.optional(id),
    fullPage: z.optional(z.boolean()),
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
  | { tool: "snapshot"; input: SnapshotOptions }
  | { tool: "screenshot"; input: ScreenshotOptions };
