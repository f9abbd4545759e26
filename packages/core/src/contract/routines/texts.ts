/** Every text of a step that may hold an input, with what it is there for. */
import type { RoutineElement, RoutinePlace, RoutineStep } from "../../protocol/routine-format.ts";

/** `label` and `row` choose the element. `around` and `effect` only confirm it, or what came of it. */
export type Use = "typed" | "json" | "url" | "code" | "label" | "row" | "around" | "effect";

/** A `number` is one of a tool's input or of code's `args`. */
export type Rewrite = (text: string, use: Use | "number", element?: RoutineElement) => unknown;

const FIELDS: Record<string, Use> = {
  value: "typed",
  values: "typed",
  text: "typed",
  replace: "typed",
  files: "typed",
  promptText: "typed",
  gone: "effect",
  url: "url",
  code: "code",
  input: "json",
  args: "json",
};

export function mapValues<From, To>(
  object: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(object).map(([key, value]) => [key, change(value, key)]),
  );
}

function deeply<T>(value: T, use: Use, rewrite: Rewrite, element?: RoutineElement): T {
  if (typeof value === "string") return rewrite(value, use, element) as T;
  if (typeof value === "number" && use === "json") {
    const rewritten = rewrite(String(value), "number");
    return rewritten === String(value) ? value : (rewritten as T);
  }
  if (typeof value !== "object" || value === null) return value;
  const inner = (each: unknown): unknown => deeply(each, use, rewrite, element);
  return (
    Array.isArray(value) ? value.map(inner) : mapValues(value as Record<string, unknown>, inner)
  ) as T;
}

export function mapElements(
  step: RoutineStep,
  change: (element: RoutineElement) => RoutineElement,
): RoutineStep {
  const { element, to, via, elements } = step;
  const one = (each: RoutineElement): RoutineElement =>
    change({ ...each, ...(each.frame && { frame: one(each.frame) }) });
  const place = (each: RoutinePlace): RoutinePlace => ({ ...each, element: one(each.element) });
  return {
    ...step,
    ...(element && { element: one(element) }),
    ...(to && { to: place(to) }),
    ...(via && { via: via.map(place) }),
    ...(elements && { elements: mapValues(elements, one) }),
  };
}

export function mapTexts(step: RoutineStep, rewrite: Rewrite): RoutineStep {
  const fields = mapValues(step, (value, name) => {
    if (!Object.hasOwn(FIELDS, name)) return value;
    if (step.op === "wait" || step.op === "handoff") return deeply(value, "effect", rewrite);
    return deeply(value, FIELDS[name] ?? "typed", rewrite);
  }) as RoutineStep;
  if (step.expect) fields.expect = deeply(step.expect, "effect", rewrite);
  return mapElements(fields, (element) => {
    const as = <T>(value: T, use: Use): T => deeply(value, use, rewrite, element);
    const { name, target, record, holds, near, under, extra, aria } = element;
    return {
      ...element,
      name: as(name, "label"),
      target: as(target, "around"),
      record: as(record, "row"),
      holds: as(holds, "row"),
      near: as(near, "row"),
      under: as(under, "around"),
      extra: as(extra, "around"),
      aria: aria && { ...aria, name: as(aria.name, "around") },
    };
  });
}
