import type { ExpectedText, Expectation } from "../../protocol/page-api.ts";
import type { Options } from "../api/options.ts";
import { need } from "./arguments.ts";
import { print } from "./failure.ts";

type Text = string | RegExp;

/** What a matcher asks the page, given its arguments. */
export interface Question {
  expectation: Expectation;
  /** As the failure shows it. */
  expected: string;
  options: Options | undefined;
  /** Its options besides `timeout` and `signal`. */
  known: string[];
  /** Writes what the page answered, where `print` would not do. */
  show?(received: unknown): string;
}

type Ask = (...args: never[]) => Question;

function texts(expected: Text | Text[], rules: Omit<ExpectedText, "string">): ExpectedText[] {
  return [expected].flat().map((text) => {
    need("expected", text, "a string or a regular expression");
    if (typeof text === "string") return { ...rules, string: text };
    return { ...rules, regexSource: text.source, regexFlags: text.flags };
  });
}

/** `{ [name]: false }` asks for the `opposite` state. */
function state(name: string, opposite?: string): Ask {
  return (options?: Options) => {
    const expected = (options?.[name] === false && opposite) || name;
    const expectation = { expression: `to.be.${expected}` };
    return { expectation, expected, options, known: opposite ? [name] : [] };
  };
}

/** With `arrays`, a list of texts is compared with all the elements that match. */
function text(
  expression: string,
  known: string[] = [],
  rules: Omit<ExpectedText, "string"> = {},
  arrays?: string,
): (expected: Text | Text[], options?: Options) => Question {
  return (expected, options) => {
    if (!arrays) need("expected", expected, "a string or a regular expression");
    const { ignoreCase, useInnerText, pseudo } = (options ?? {}) as Partial<
      Expectation & ExpectedText
    >;
    const expectation = {
      expression: (Array.isArray(expected) && arrays) || expression,
      expectedText: texts(expected, { ...rules, ignoreCase }),
      useInnerText,
      pseudo,
    };
    return { expectation, expected: print(expected), options, known };
  };
}

function named(name: string, question: Question): Question {
  need("expected", name, "a string");
  return { ...question, expectation: { ...question.expectation, expressionArg: name } };
}

const CASE = ["ignoreCase"];
const CONTENT = [...CASE, "useInnerText"];
const SPACED = { normalizeWhiteSpace: true };

export const LOCATOR_MATCHERS: Record<string, Ask> = {
  toBeAttached: state("attached", "detached"),
  toBeChecked(options?: Options) {
    const { checked, indeterminate } = (options ?? {}) as Record<string, boolean | undefined>;
    return {
      expectation: { expression: "to.be.checked", expectedValue: { checked, indeterminate } },
      expected: indeterminate ? "indeterminate" : checked === false ? "unchecked" : "checked",
      options,
      known: ["checked", "indeterminate"],
    };
  },
  toBeDisabled: state("disabled"),
  toBeEditable: state("editable", "readonly"),
  toBeEmpty: state("empty"),
  toBeEnabled: state("enabled", "disabled"),
  toBeFocused: state("focused"),
  toBeHidden: state("hidden"),
  toBeInViewport: (options?: Options) => ({
    expectation: { expression: "to.be.in.viewport", expectedNumber: options?.["ratio"] as number },
    expected: "in viewport",
    options,
    known: ["ratio"],
  }),
  toBeVisible: state("visible", "hidden"),
  toContainClass(classes: string | string[], options?: Options) {
    for (const each of [classes].flat()) need("expected", each, "a string");
    return text("to.contain.class", [], {}, "to.contain.class.array")(classes, options);
  },
  toContainText: text(
    "to.have.text",
    CONTENT,
    { ...SPACED, matchSubstring: true },
    "to.contain.text.array",
  ),
  toHaveAccessibleDescription: text("to.have.accessible.description", CASE, SPACED),
  toHaveAccessibleErrorMessage: text("to.have.accessible.error.message", CASE, SPACED),
  toHaveAccessibleName: text("to.have.accessible.name", CASE, SPACED),
  toHaveAttribute(name: string, value?: Text | Options, options?: Options) {
    if (value !== undefined && (typeof value !== "object" || value instanceof RegExp))
      return named(name, text("to.have.attribute.value", CASE)(value, options));
    const expectation = { expression: "to.have.attribute" };
    return named(name, { expectation, expected: name, options: value ?? options, known: [] });
  },
  toHaveClass: text("to.have.class", [], {}, "to.have.class.array"),
  toHaveCount: (count: number, options?: Options) =>
    need("expected", count, "a number") && {
      expectation: { expression: "to.have.count", expectedNumber: count },
      expected: print(count),
      options,
      known: [],
    },
  toHaveCSS: (name: string, value: Text, options?: Options) =>
    named(name, text("to.have.css", ["pseudo"])(value, options)),
  toHaveId: text("to.have.id"),
  toHaveRole: (role: string, options?: Options) =>
    need("expected", role, "a string") && text("to.have.role")(role, options),
  toHaveText: text("to.have.text", CONTENT, SPACED, "to.have.text.array"),
  toHaveValue: text("to.have.value"),
  toHaveValues: (values: Text[], options?: Options) =>
    need("expected", values, "an array") &&
    text("to.have.values", [], {}, "to.have.values")(values, options),
};

export const askTitle = text("to.have.title", [], SPACED);
