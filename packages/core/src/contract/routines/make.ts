/** Turns what the worker has recorded into a routine. */
import { pickedBy } from "../../protocol/description.ts";
import type { Recording } from "../../protocol/routines.ts";
import { withoutNumbers } from "../../protocol/wording.ts";
import { InputPlaces } from "./input-places.ts";
import { markCode } from "./mark-code.ts";
import { FORMAT, parseInputs } from "./parse.ts";
import { bind, escapeBraces, placeholder, placeholdersIn } from "./placeholders.ts";
import { mapElements, mapTexts, mapValues } from "./texts.ts";
import type {
  Routine,
  RoutineEffect,
  RoutineElement,
  RoutineStep,
} from "../../protocol/routine-format.ts";

const KEPT_LINES = 5;
const KEPT_EXTRA = 4;

/** An element as the worker notes it. */
export interface NotedElement extends RoutineElement {
  /** The texts of its row that other rows had too. */
  shared?: string[];
  /** How many of those came before the first of its own, and were not in every row. */
  lead?: number;
  /** Code asked for its ID. */
  used?: boolean;
}

/** Leaves out what says nothing, but for a label: an empty one is that of an icon. */
function tidy<T extends object>(fields: T): T {
  const isEmpty = (value: unknown): boolean =>
    value === undefined || (typeof value === "object" && Object.values(value ?? {}).every(isEmpty));
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value))) as T;
}

function picked(given: NotedElement, places: InputPlaces): RoutineElement {
  const { shared, lead, used: _, ...noted } = given;
  const element: RoutineElement = pickedBy(noted, (text) => places.has(text), { shared, lead });
  return { ...element, extra: { record: element.extra?.record?.slice(0, KEPT_EXTRA) } };
}

/** Lines that have an input say the most. */
function markEffect(effect: RoutineEffect, places: InputPlaces): RoutineEffect {
  const rest = (text: string): string => escapeBraces(withoutNumbers(text));
  const mark = (text: string): string => places.mark(text, "effect", { rest });
  const telling = (lines: string[] = []): string[] => {
    const sorted = lines.toSorted(
      (one, other) => Number(places.has(other)) - Number(places.has(one)),
    );
    return [...new Set(sorted.map(mark))].slice(0, KEPT_LINES);
  };
  const { url, shows, gone, dialogs, downloads, trouble } = effect;
  return tidy({
    url: url?.replace(
      /^(\w+:\/\/[^/]*)?(.*)$/s,
      (_, origin = "", path: string) => origin + mark(path),
    ),
    shows: telling(shows),
    gone: telling(gone),
    dialogs: dialogs?.map(mark),
    downloads: downloads?.map(escapeBraces),
    trouble,
  });
}

/** Such as `placeOrder`, and `placeOrder2` for the next. */
function namesOf(elements: Record<string, RoutineElement>): Record<string, string> {
  const taken = new Set<string>();
  return mapValues(elements, ({ name, role }) => {
    const words = (name?.match(/[a-z]+/gi) ?? role.match(/[a-z]+/gi) ?? ["element"]).slice(0, 3);
    const stem = words
      .join(" ")
      .toLowerCase()
      .replaceAll(/ (.)/g, (_, first: string) => first.toUpperCase());
    let unique = stem;
    for (let count = 2; taken.has(unique); count++) unique = `${stem}${count}`;
    taken.add(unique);
    return unique;
  });
}

/** Gives a problem in words if the step cannot be kept. */
function markStep(recorded: RoutineStep, places: InputPlaces): RoutineStep | string {
  const { code, expect, ...step } = recorded;
  let marked: string | undefined;
  if (code !== undefined) {
    const noted: Record<string, NotedElement> = step.elements ?? {};
    const names = namesOf(noted);
    const { code: text, ids } = markCode(code, places, names);
    const computed = Object.keys(noted).find((id) => noted[id]?.used && !ids.includes(id));
    if (computed) return `its code computes the ID ${computed}, so that cannot be replaced`;
    marked = text;
    step.elements = Object.fromEntries(ids.map((id) => [names[id], noted[id]])) as typeof noted;
  }
  const chosen = mapElements(step as RoutineStep, (element) => picked(element, places));
  const { op, ...fields } = mapTexts(chosen, (text, use, element) => {
    if (use !== "number") return places.mark(text, use, { element });
    const name = places.nameOf(text);
    if (name) places.count(name, "json");
    return name ? placeholder(name, "number") : text;
  });
  const { elements, ...rest } = mapElements({ op, code: marked, ...fields }, tidy);
  return { ...rest, ...tidy({ elements, expect: expect && markEffect(expect, places) }) };
}

export function makeRoutine(
  recording: Recording,
  given: unknown,
): { routine: Routine } | { problem: string } {
  const parsed = parseInputs(given ?? {});
  if ("problem" in parsed) return parsed;
  const inputs = { ...recording.inputs, ...parsed.inputs };
  const places = new InputPlaces(inputs);
  const steps: RoutineStep[] = [];
  const settled: string[] = [];
  for (const { step, problem, inputs: then, effect } of recording.steps) {
    places.step = steps.length + 1;
    // A step of a replay keeps the placeholders of the inputs that are still the same.
    const fixed = Object.entries(then ?? {}).filter(([name, value]) => inputs[name] !== value);
    const made =
      problem ??
      (then
        ? mapElements(bind(step, Object.fromEntries(fixed), true), tidy)
        : markStep(step, places));
    if (typeof made === "string")
      return { problem: `Step ${places.step} (${step.op}) cannot be replayed: ${made}.` };
    if (then) settled.push(...placeholdersIn(made).map(({ name }) => name));
    steps.push({ ...made, ...tidy({ expect: effect && markEffect(effect, places) }) });
  }
  const problem = places.problem(settled);
  if (problem) return { problem };
  const entered = JSON.stringify(
    steps.map(({ value, text, code, args }) => [value, text, code, args]),
  );
  const secrets = recording.secrets.filter((name) => entered.includes(`%${name}%`));
  const { description } = recording;
  const routine = { format: FORMAT, version: 1, description, inputs, ...tidy({ secrets }), steps };
  return { routine: JSON.parse(JSON.stringify(routine)) as Routine };
}
