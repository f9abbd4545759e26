/** The matchers that wait, because their subject is a locator, a page or a function. */
import { readingScripts } from "../../protocol/reading-scripts.ts";
import { FunctionSource } from "../api/evaluation.ts";
import { Locator } from "../api/locator.ts";
import { allowOptions, type Options } from "../api/options.ts";
import { Page } from "../api/page.ts";
import { urlMatches, type UrlMatch } from "../api/url-match.ts";
import { TimeoutError, send } from "../realm/link.ts";
import { need } from "./arguments.ts";
import { askAria } from "./aria.ts";
import { equals } from "./equals.ts";
import { compared, print, type Finding } from "./failure.ts";
import { LOCATOR_MATCHERS, askTitle, type Question } from "./locator-matchers.ts";

export interface Probe {
  /** `timeout` bounds this one look. */
  look(timeout: number): Promise<Finding>;
  options: Options | undefined;
}

export interface Assertion {
  subject: unknown;
  not: boolean;
  /** The matcher's name. */
  name: string;
}

const NOT_FOUND = "element(s) not found";
/** What holds, or is known not to hold, of an element that is missing. */
const WHEN_MISSING: Record<string, boolean> = {
  "to.be.hidden": true,
  "to.be.detached": true,
  "to.be.visible": false,
  "to.be.attached": false,
  "to.be.in.viewport": false,
};
const READ_PROPERTY = new FunctionSource(readingScripts.path);

function subjectOf<T>(
  { subject, name }: Assertion,
  type: new (...args: never[]) => T,
  kind: string,
): T {
  if (subject instanceof type) return subject;
  throw new Error(
    `${name} can be only used with ${kind} object, was called with ${print(subject)}`,
  );
}

function ask(locator: Locator, question: Question, { name, not, subject }: Assertion): Probe {
  const { expectation, expected, options, known } = question;
  const api = `expect.${name}`;
  allowOptions(api, options, [...known, "timeout", "signal"]);
  const heading = (): string => (subject === locator ? `Locator: ${String(locator)}\n` : "");
  return {
    options,
    async look(timeout) {
      const params = { target: locator._target, expectation };
      const verdict = await send(api, "element.expect", params, { timeout }).catch(unlessLate);
      const received = (): string => {
        if (!verdict) return verdict === null ? NOT_FOUND : "no answer from the page";
        const isState = expectation.expression.startsWith("to.be.");
        return isState ? String(verdict.received) : (question.show ?? print)(verdict.received);
      };
      const pass = verdict === null ? WHEN_MISSING[expectation.expression] : verdict?.matches;
      return {
        pass: pass ?? false,
        undecided: pass === undefined,
        report: () => heading() + compared(not, expected, received()),
      };
    },
  };
}

function unlessLate(error: unknown): undefined {
  if (error instanceof TimeoutError) return undefined;
  throw error;
}

type Matcher = (assertion: Assertion, ...args: never[]) => Probe;

export const RETRYING_MATCHERS: Record<string, Matcher> = {
  ...Object.fromEntries(
    Object.entries(LOCATOR_MATCHERS).map(([name, question]): [string, Matcher] => [
      name,
      (assertion, ...args) =>
        ask(subjectOf(assertion, Locator, "Locator"), question(...args), assertion),
    ]),
  ),
  toHaveJSProperty(assertion, path: string, value: unknown, options?: Options) {
    const locator = subjectOf(assertion, Locator, "Locator");
    need("expected", path, "a string");
    allowOptions("expect.toHaveJSProperty", options, ["timeout", "signal"]);
    return {
      options,
      async look(timeout) {
        const found = await locator
          .evaluate(READ_PROPERTY, path.split("."), { timeout })
          .then((read) => ({ read }), unlessLate);
        return {
          pass: equals(found?.read, value, "strict"),
          undecided: !found,
          report: () =>
            compared(assertion.not, print(value), found ? print(found.read) : NOT_FOUND),
        };
      },
    };
  },
  toMatchAriaSnapshot(assertion, template: unknown, options?: Options) {
    const { subject } = assertion;
    const locator =
      subject instanceof Page
        ? subject.locator("body")
        : subjectOf(assertion, Locator, "Page or Locator");
    return ask(locator, askAria(template, options), assertion);
  },
  toHaveTitle: (assertion, title: string, options?: Options) =>
    ask(subjectOf(assertion, Page, "Page").locator(":root"), askTitle(title, options), assertion),
  toHaveURL(assertion, expected: UrlMatch, options?: Options) {
    const page = subjectOf(assertion, Page, "Page");
    if (
      typeof expected !== "function" &&
      typeof (expected as RegExp | undefined)?.test !== "function"
    )
      need("expected", expected, "a string or a regular expression");
    allowOptions("expect.toHaveURL", options, ["ignoreCase", "timeout", "signal"]);
    const ignoreCase = options?.["ignoreCase"];
    const fold = (url: string): string => (ignoreCase ? url.toLowerCase() : url);
    // Unlike in `waitForURL`, a string is no glob here.
    const matches = (url: string): boolean => {
      if (typeof expected === "string")
        return fold(url) === fold(URL.parse(expected)?.href ?? expected);
      const folded = expected instanceof RegExp && ignoreCase && !expected.ignoreCase;
      return urlMatches(url, folded ? new RegExp(expected, `${expected.flags}i`) : expected);
    };
    return {
      options,
      look: async () => ({
        pass: matches(page.url()),
        report: () => compared(assertion.not, print(expected), print(page.url())),
      }),
    };
  },
  toBeOK({ subject, not }) {
    const response = subject as { ok?(): boolean; status(): number; url(): string } | null;
    if (typeof response?.ok !== "function")
      throw new Error("toBeOK can be only used with APIResponse object");
    const pass = response.ok();
    const received = `${response.status()} from ${response.url()}`;
    return {
      options: { intervals: [] },
      look: async () => ({ pass, report: () => compared(not, "a status of 200-299", received) }),
    };
  },
  toPass({ subject }, options?: Options) {
    if (typeof subject !== "function") throw new Error("toPass can be only used with a function");
    allowOptions("expect.toPass", options, ["intervals", "timeout"]);
    return {
      options: { intervals: POLL_MS, ...options, timeout: options?.timeout ?? TO_PASS_MS },
      async look() {
        try {
          await subject();
          return { pass: true, report: () => "The function passed." };
        } catch (error) {
          return {
            pass: false,
            report: () => (error instanceof Error ? error.message : print(error)),
          };
        }
      },
    };
  },
};

export const POLL_MS = [100, 250, 500, 1_000];
/** Playwright leaves this to the test's deadline. Ending sooner lets the model read the last failure. */
const TO_PASS_MS = 30_000;
