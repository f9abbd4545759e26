/** Checks a stored routine, and the inputs for one. */
import * as z from "zod/mini";
import { limits } from "../limits.ts";
import { actionSchema, type Action } from "../tool-inputs.ts";
import { FILTERS, INPUT_NAME, placeholdersIn, type Filter } from "./placeholders.ts";
import { mapValues } from "./texts.ts";
import type {
  Routine,
  RoutineElement,
  RoutinePlace,
  RoutineStep,
} from "../../protocol/routine-format.ts";

export const FORMAT = "stagehand-facade-routine";

const text = z.optional(z.string());
const texts = z.optional(z.array(z.string()));
const number = z.optional(z.number());

const element: z.ZodMiniType<RoutineElement> = z.strictObject({
  role: z.string(),
  name: text,
  hint: text,
  target: text,
  record: texts,
  holds: texts,
  near: texts,
  under: text,
  extra: z.optional(z.strictObject({ record: texts })),
  frame: z.optional(z.lazy(() => element)),
  aria: z.optional(z.strictObject({ role: z.string(), name: z.string() })),
  richText: z.optional(z.literal(true)),
});
const place = z.strictObject({ element, x: number, y: number });
const expect = z.optional(
  z.strictObject({
    url: text,
    shows: texts,
    gone: texts,
    dialogs: texts,
    downloads: texts,
    trouble: z.optional(z.boolean()),
  }),
);
const codeStep = z.strictObject({
  op: z.literal("code"),
  code: z.string(),
  args: z.optional(z.unknown()),
  elements: z.optional(z.record(z.string(), element)),
  stopAfter: z.optional(z.int().check(z.positive())),
  expect,
});
const tabStep = z.strictObject({
  op: z.literal("tab"),
  url: z.string(),
  close: z.optional(z.boolean()),
});
const actionStep = z.looseObject({
  op: z.string().check(z.refine((op) => op !== "routine")),
  id: z.optional(z.never()),
  element: z.optional(element),
  to: z.optional(place),
  via: z.optional(z.array(place)),
  expect,
});
const head = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(1),
  description: text,
  inputs: z.record(z.string().check(z.regex(INPUT_NAME)), z.string()),
  secrets: texts,
  steps: z.array(z.looseObject({})).check(z.minLength(1), z.maxLength(limits.routineSteps)),
});

/** The action of a step, once each of its elements has an ID. */
export function actionOf(step: RoutineStep, idOf: (element: RoutineElement) => string): Action {
  const { element: own, to, via, expect: _, ...fields } = step;
  const placeOf = ({ element: each, ...point }: RoutinePlace): object => ({
    id: idOf(each),
    ...point,
  });
  return {
    ...fields,
    ...(own && { id: idOf(own) }),
    ...(to && { to: placeOf(to) }),
    ...(via && { via: via.map(placeOf) }),
  } as Action;
}

function issueIn(schema: z.ZodMiniType, value: unknown): string | undefined {
  const issue = z.safeParse(schema, value, { reportInput: true }).error?.issues[0];
  if (!issue) return undefined;
  const unknown = issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  const path = z.core.toDotPath([...issue.path, ...unknown]).replace(/^id$/, "element");
  if (!path) return `it ${issue.message}`;
  const state = unknown.length > 0 ? "unknown" : issue.input === undefined ? "missing" : "wrong";
  return `${path.slice(0, 80)} is ${state}`;
}

function problemOf(step: RoutineStep, inputs: Routine["inputs"]): string | undefined {
  const schema = step.op === "code" ? codeStep : step.op === "tab" ? tabStep : actionStep;
  const issue =
    issueIn(schema, step) ??
    (schema === actionStep
      ? issueIn(
          actionSchema,
          actionOf(step, () => "0-1"),
        )
      : undefined);
  if (issue) return issue;
  if (!step.element && (step["x"] ?? step["y"]) !== undefined) return "element is missing";
  for (const { name, filter } of placeholdersIn(step)) {
    const known = name.startsWith("@") ? step.elements : inputs;
    if (!Object.hasOwn(known ?? {}, name.replace("@", ""))) return `{{${name}}} is not declared`;
    if (filter && !Object.hasOwn(FILTERS, filter)) return `there is no filter ${filter}`;
  }
  return undefined;
}

/** Why this is no routine that can be replayed, as the end of a sentence that names it. */
export function routineProblem(value: unknown): string | undefined {
  const { format, version } = (value ?? {}) as Partial<Record<keyof Routine, unknown>>;
  if (format !== FORMAT) return `is no routine: it lacks "format": "${FORMAT}"`;
  if (typeof version === "number" && version > 1)
    return `has version ${version}, and this release reads version 1. Upgrade Stagehand Facade`;
  const issue = issueIn(head, value);
  if (issue) return `is broken: ${issue}`;
  const { steps, inputs } = value as Routine;
  for (const [index, step] of steps.entries()) {
    const problem = problemOf(step, inputs);
    if (problem) return `is broken: in step ${index + 1}, ${problem}`;
  }
  return undefined;
}

export type Inputs = { inputs: Record<string, string> } | { problem: string };

export function parseInputs(given: unknown): Inputs {
  if (typeof given !== "object" || given === null || Array.isArray(given))
    return { problem: 'The inputs must be an object, such as {"good":"Oats"}.' };
  for (const [name, value] of Object.entries(given)) {
    const shown = JSON.stringify(name.slice(0, 40));
    if (!INPUT_NAME.test(name))
      return { problem: `The input ${shown} needs a name of letters, digits and underscores.` };
    if (typeof value !== "string" && !Number.isFinite(value))
      return { problem: `The input ${shown} must be text or a number.` };
  }
  return { inputs: mapValues(given as Record<string, unknown>, (value) => String(value)) };
}

/** With none given, those of the recording. To give only some is taken for a mistake. */
export function inputsFor(routine: Routine, given: unknown): Inputs {
  const parsed = parseInputs(given ?? routine.inputs);
  if ("problem" in parsed) return parsed;
  const { inputs } = parsed;
  const names = Object.keys(routine.inputs);
  const takes = `It takes ${names.join(", ") || "none"}.`;
  const unknown = Object.keys(inputs).find((name) => !names.includes(name));
  if (unknown) return { problem: `The routine has no input ${unknown}. ${takes}` };
  const missing = names.find((name) => !Object.hasOwn(inputs, name));
  if (missing) return { problem: `The routine needs the input ${missing}. ${takes}` };
  for (const { name, filter } of routine.steps.flatMap(placeholdersIn)) {
    if (!filter || FILTERS[filter as Filter](inputs[name] ?? "") !== undefined) continue;
    const why =
      filter === "number"
        ? "must be a number"
        : "has characters that would not stay text in the selector or address where it is used";
    return { problem: `The input ${name} ${why}.` };
  }
  return parsed;
}
