import * as z from "zod/mini";
import { limits } from "../../contract/limits.ts";
import { StagehandFacadeInputError, withoutStack } from "../errors.ts";

export function optionError(name: string, problem: string): StagehandFacadeInputError {
  const subject = name ? `The option ${name}` : "The options";
  return withoutStack(new StagehandFacadeInputError("invalid_option", `${subject} ${problem}.`));
}

/** Messages never quote a value, which may be a secret in the wrong place. */
export function rule(wanted: string, holds: (value: unknown) => boolean): z.ZodMiniType {
  return z.custom(holds, `must be ${wanted}`);
}

export function whole(least: number, most: number, unit = ""): z.ZodMiniType {
  return rule(
    `a whole number${unit} from ${least} to ${most}`,
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
  );
}

export function url(wanted: string, protocols: RegExp): z.ZodMiniType {
  return rule(
    wanted,
    (value) => typeof value === "string" && protocols.test(URL.parse(value)?.protocol ?? ""),
  );
}

type Shape = Record<string, z.ZodMiniType>;

export function group(optional: Shape, required: Shape = {}): z.ZodMiniType {
  const entries = Object.entries(optional).map(([name, type]) => [name, z.optional(type)] as const);
  const shape = { ...required, ...Object.fromEntries(entries) };
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `does not exist. Use one of: ${Object.keys(shape).join(", ")}`
        : "must be an object",
  });
}

export const isText = (value: unknown): boolean => typeof value === "string" && value !== "";
export const isObject = (value: unknown): boolean =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const text = rule("a string that is not empty", isText);
export const path = rule("a path", (value) => isText(value) && !String(value).includes("\0"));
export const flag = rule("true or false", (value) => typeof value === "boolean");
export const callback = rule("a function", (value) => typeof value === "function");
export const milliseconds = whole(1, limits.timeoutMs, " of milliseconds");

export function check(schema: z.ZodMiniType, value: unknown, prefix: string[] = []): void {
  const issue = z.safeParse(schema, value).error?.issues[0];
  if (!issue) return;
  const unknown = issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  const ours = /^(must|does) /.test(issue.message);
  throw optionError(
    [...prefix, ...issue.path, ...unknown].join("."),
    ours ? issue.message : `is wrong (${issue.message})`,
  );
}
