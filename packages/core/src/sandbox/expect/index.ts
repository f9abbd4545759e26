import { allowOptions, type Options } from "../api/options.ts";
import { refusal } from "../api/refusal.ts";
import { timeouts } from "../realm/timeouts.ts";
import { need } from "./arguments.ts";
import { asymmetricMatchers } from "./asymmetric.ts";
import { compared, print, type Finding } from "./failure.ts";
import { POLL_MS, RETRYING_MATCHERS, type Assertion, type Probe } from "./retrying-matchers.ts";
import { softFailures } from "./soft.ts";
import { VALUE_MATCHERS, isExpectedError } from "./value-matchers.ts";

interface Settings {
  message?: string;
  timeout?: number;
  intervals?: number[];
  soft?: boolean;
}

/** Where the value comes from, if it is not the subject itself. */
type Source = "poll" | "resolves" | "rejects";
type Chain = Settings & Omit<Assertion, "name"> & { source?: Source };

const TIMEOUT_MS = 5_000;
const RETRY_MS = [20, 50, 100];
/** However little time is left, a look gets long enough for a page that answers. */
const LOOK_MS = 2_000;

const NO_BASELINES = "There are no stored files to compare with.";
const REFUSED: Record<string, string> = {
  toHaveScreenshot: `${NO_BASELINES} Use the screenshot tool.`,
  toMatchSnapshot: `${NO_BASELINES} Use toEqual().`,
};

/** Fills in `error`, which was made where the code called the matcher, and throws it unless it is soft. */
function fail(error: Error, chain: Chain, name: string, report: string): void {
  const kind = name in VALUE_MATCHERS ? "received" : (SUBJECTS[name] ?? "locator");
  const head = `expect(${kind})${chain.not ? ".not" : ""}.${name}() failed`;
  const frames = error.stack?.replace(/^.*\n?/, "");
  error.message = [chain.message, head, report].filter(Boolean).join("\n\n");
  error.stack = `Error: ${error.message}\n${frames}`;
  if (!chain.soft) throw error;
  softFailures.push(error);
}

const SUBJECTS: Record<string, string> = {
  toBeOK: "response",
  toHaveTitle: "page",
  toHaveURL: "page",
  toPass: "function",
};

function judge(value: unknown, { not, source }: Chain, name: string, args: never[]): Finding {
  const rejection = source === "rejects" && name.startsWith("toThrow");
  const pass = rejection
    ? isExpectedError(value, args[0])
    : (VALUE_MATCHERS[name]?.(value as never, ...args) ?? false);
  const expected = (): string => args.map(print).join(", ") || name.replace(/^to(Be)?/, "");
  return { pass, report: () => compared(not, expected(), print(value)) };
}

async function retry(chain: Chain, name: string, probe: Probe): Promise<void> {
  const site = new Error();
  const options: Options & Settings = probe.options ?? {};
  const { timeout = chain.timeout ?? TIMEOUT_MS, intervals = RETRY_MS, signal } = options;
  const deadline = timeout ? timeouts.now() + timeout : Infinity;
  const left = (): number => Math.ceil(deadline - timeouts.now());
  for (let count = 0; ; count++) {
    signal?.throwIfAborted();
    const finding = await probe.look(timeout && Math.max(left(), LOOK_MS));
    if (finding.pass !== chain.not && !finding.undecided) return;
    const pause = intervals[count] ?? intervals.at(-1);
    if (pause === undefined) return fail(site, chain, name, finding.report());
    if (left() <= 0) return fail(site, chain, name, `${finding.report()}\nTimeout: ${timeout}ms`);
    await new Promise((resolve) => setTimeout(resolve, Math.min(pause, left())));
  }
}

function matchValue(chain: Chain, name: string, args: never[]): Promise<void> | undefined {
  const { subject, source, intervals = POLL_MS } = chain;
  if (!source) {
    const finding = judge(subject, chain, name, args);
    if (finding.pass === chain.not) fail(new Error(), chain, name, finding.report());
    return undefined;
  }
  const look = async (): Promise<Finding> => {
    const given: unknown = typeof subject === "function" ? subject() : subject;
    if (source === "poll") return judge(await given, chain, name, args);
    need("received", given, "a promise");
    const [result] = await Promise.allSettled([given]);
    const value: unknown = result.status === "fulfilled" ? result.value : result.reason;
    if ((result.status === "fulfilled") === (source === "resolves"))
      return judge(value, chain, name, args);
    const report = (): string => `The promise was ${result.status} with ${print(value)}`;
    return { pass: false, undecided: true, report };
  };
  return retry(chain, name, { look, options: { intervals: source === "poll" ? intervals : [] } });
}

function matchers(chain: Chain): object {
  return new Proxy(
    {},
    {
      get(_target, name): unknown {
        if (typeof name === "symbol" || name === "then" || name === "toJSON") return undefined;
        if (name === "not") return matchers({ ...chain, not: !chain.not });
        if (name === "resolves" || name === "rejects") {
          if (chain.source === "poll") throw new Error(`expect.poll() does not support "${name}".`);
          return matchers({ ...chain, source: name });
        }
        if (Object.hasOwn(VALUE_MATCHERS, name))
          return (...args: never[]) => matchValue(chain, name, args);
        const matcher = Object.hasOwn(RETRYING_MATCHERS, name) && RETRYING_MATCHERS[name];
        if (matcher)
          return async (...args: never[]) =>
            retry(chain, name, matcher({ ...chain, name }, ...args));
        const known = Object.keys({ ...RETRYING_MATCHERS, ...VALUE_MATCHERS }).join(", ");
        return refusal(`expect().${name}`, REFUSED[name] ?? `The matchers are ${known}.`);
      },
    },
  );
}

function settingsOf(api: string, given: string | Settings | undefined, known: string[]): Settings {
  if (typeof given === "string") return { message: given };
  allowOptions(api, given, ["message", ...known]);
  return given ?? {};
}

export function createExpect(defaults: Settings = {}): unknown {
  const start = (subject: unknown, settings: Settings, source?: Source): object =>
    matchers({ ...defaults, ...settings, subject, source, not: false });
  const expect = Object.assign(
    (subject: unknown, given?: string | Settings) =>
      start(subject, settingsOf("expect", given, [])),
    asymmetricMatchers(false),
    {
      not: asymmetricMatchers(true),
      poll: (read: unknown, given?: string | Settings) =>
        need("received", read, "a function") &&
        start(read, settingsOf("expect.poll", given, ["timeout", "intervals"]), "poll"),
      configure: (given: Settings) =>
        createExpect({
          ...defaults,
          ...settingsOf("expect.configure", given, ["timeout", "soft"]),
        }),
      extend: refusal("expect.extend", "Write a function that throws."),
    },
  );
  return Object.defineProperty(expect, "soft", {
    get: () => createExpect({ ...defaults, soft: true }),
  });
}
