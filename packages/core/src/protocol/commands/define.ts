import * as z from "zod/mini";

/** The sandbox's commands are untrusted input, so each has a schema, which is also its type. */
export interface Command<Shape extends z.core.$ZodLooseShape, Result> {
  params: z.ZodMiniObject<Shape, z.core.$strict>;
  /** Only its type is used. */
  result?: Result;
}

export function command<Result = void>(): <Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
) => Command<Shape, Result> {
  return (shape) => ({ params: z.strictObject(shape) });
}

/** What the code passed as a method's options, less `timeout` and `signal`. Any other key is refused by name. */
export function options<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniObject<
  { -readonly [Key in keyof Shape]: z.ZodMiniOptional<Shape[Key]> },
  z.core.$strict
> {
  const optional = Object.entries<z.ZodMiniType>(shape).map(([key, type]) => [
    key,
    z.optional(type),
  ]);
  return z.strictObject(Object.fromEntries(optional)) as never;
}

export const text = z.string();
/** The ID of an isolated context. Absent for the one that the browser began with. */
export const context = z.optional(text);
export const flag = z.boolean();
export const amount = z.number().check(z.nonnegative());
export const point = z.object({ x: z.number(), y: z.number() });

/** An element: `selector` in a frame or inside `handle`, or `handle` itself. */
export const target = z.strictObject({
  frame: text,
  selector: z.optional(text),
  strict: z.optional(flag),
  handle: z.optional(z.int()),
});
export type TargetSpec = z.infer<typeof target>;

/** A path under `uploadRoot`, or the file itself in base64. */
export const file = z.union([text, z.strictObject({ name: text, mimeType: text, buffer: text })]);
