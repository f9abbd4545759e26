import type { LocalBrowserLaunchOptions } from "@browserbasehq/stagehand";
import * as z from "zod/mini";
import { DOMAIN_FORMS, parseDomain } from "../../contract/domains.ts";
import { limits } from "../../contract/limits.ts";
import { StagehandFacadeInputError, withoutStack } from "../errors.ts";
import type { FacadeOptions, FacadePoolOptions, FacadeToolsOptions } from "./options.ts";

export function optionError(name: string, problem: string): StagehandFacadeInputError {
  const subject = name ? `The option ${name}` : "The options";
  return withoutStack(new StagehandFacadeInputError("invalid_option", `${subject} ${problem}.`));
}

/** Messages never quote a value, which may be a secret in the wrong place. */
function rule(wanted: string, holds: (value: unknown) => boolean): z.ZodMiniType {
  return z.custom(holds, `must be ${wanted}`);
}

function whole(least: number, most: number, unit = ""): z.ZodMiniType {
  return rule(
    `a whole number${unit} from ${least} to ${most}`,
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
  );
}

function url(wanted: string, protocols: RegExp): z.ZodMiniType {
  return rule(
    wanted,
    (value) => typeof value === "string" && protocols.test(URL.parse(value)?.protocol ?? ""),
  );
}

type Shape = Record<string, z.ZodMiniType>;

function group(optional: Shape, required: Shape = {}): z.ZodMiniType {
  const entries = Object.entries(optional).map(([name, type]) => [name, z.optional(type)] as const);
  const shape = { ...required, ...Object.fromEntries(entries) };
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `does not exist. Use one of: ${Object.keys(shape).join(", ")}`
        : "must be an object",
  });
}

const isText = (value: unknown): boolean => typeof value === "string" && value !== "";
const isObject = (value: unknown): boolean =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const text = rule("a string that is not empty", isText);
const path = rule("a path", (value) => isText(value) && !String(value).includes("\0"));
const flag = rule("true or false", (value) => typeof value === "boolean");
const callback = rule("a function", (value) => typeof value === "function");
const milliseconds = whole(1, limits.timeoutMs, " of milliseconds");
const domain = rule(DOMAIN_FORMS, (value) => typeof value === "string" && !!parseDomain(value));
const domains = z.array(domain, 'must be a list of domains, such as ["example.com"]');
const endpoint = url("an http, https, ws or wss URL", /^(http|ws)s?:$/);

const toolsShape = {
  artifactRoot: path,
  uploadRoot: path,
  timeouts: group({
    runMs: milliseconds,
    captureMs: milliseconds,
    elementMs: milliseconds,
    navigationMs: milliseconds,
  }),
  keeperPage: flag,
  quietWait: flag,
  allowCode: flag,
  allowedDomains: domains,
  blockedDomains: domains,
  secrets: z.record(
    z.string().check(z.regex(/^[A-Za-z_]\w*$/)),
    group({}, { value: text, domains: domains.check(z.minLength(1, "must name a domain")) }),
    {
      error: (issue) =>
        issue.code === "invalid_key"
          ? "must be named with letters, digits and underscores, and not start with a digit"
          : "must be an object of { value, domains } by name",
    },
  ),
  storageState: rule("a path or a storage state", (value) => isText(value) || isObject(value)),
  cdpUrl: url("a ws or wss URL", /^wss?:$/),
  maxImageBase64Bytes: whole(1_000, limits.fileBytes),
  trace: path,
  onCloseRequested: callback,
  onSessionLost: callback,
  onRunReport: callback,
} satisfies Record<keyof FacadeToolsOptions, z.ZodMiniType>;

const facadeShape = {
  ...toolsShape,
  browser: rule("an object or a CDP URL", (value) => isText(value) || isObject(value)),
} satisfies Record<keyof FacadeOptions, z.ZodMiniType>;

const poolShape = {
  ...facadeShape,
  max: whole(1, 10_000),
  waitMs: whole(0, limits.timeoutMs, " of milliseconds"),
  idleMs: milliseconds,
  optionsFor: callback,
} satisfies Record<keyof FacadePoolOptions, z.ZodMiniType>;

const schemas = { tools: group(toolsShape), facade: group(facadeShape), pool: group(poolShape) };

const string = z.string("must be a string");
const number = z.number("must be a number");
const words = z.array(string, "must be a list of strings");
/** Stagehand has a schema for these, but it is not loaded until a browser is needed. */
const launchShape = {
  args: words,
  executablePath: string,
  port: number,
  userDataDir: string,
  preserveUserDataDir: flag,
  headless: flag,
  devtools: flag,
  chromiumSandbox: flag,
  ignoreDefaultArgs: z.union([flag, words], "must be true, false or a list of strings"),
  proxy: group({ bypass: string, username: string, password: string }, { server: string }),
  locale: string,
  viewport: group({}, { width: number, height: number }),
  deviceScaleFactor: number,
  hasTouch: flag,
  ignoreHTTPSErrors: flag,
  downloadsPath: string,
  acceptDownloads: flag,
  keepAlive: flag,
} satisfies Record<keyof LocalBrowserLaunchOptions, z.ZodMiniType>;

const browserSchemas = new Map<unknown, z.ZodMiniType>([
  ["local", group({ type: text, ...launchShape })],
  [
    "cdp",
    group(
      { headers: z.record(z.string(), text, "must be an object") },
      { type: text, url: endpoint },
    ),
  ],
  // Browserbase adds session options faster than Stagehand does, so the rest passes through.
  [
    "browserbase",
    z.looseObject({
      apiKey: text,
      projectId: z.optional(text),
      baseUrl: z.optional(url("an http or https URL", /^https?:$/)),
      timeoutSeconds: z.optional(whole(1, limits.timeoutMs)),
    }),
  ],
]);

function check(schema: z.ZodMiniType, value: unknown, prefix: string[] = []): void {
  const issue = z.safeParse(schema, value).error?.issues[0];
  if (!issue) return;
  const unknown = issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  const ours = /^(must|does) /.test(issue.message);
  throw optionError(
    [...prefix, ...issue.path, ...unknown].join("."),
    ours ? issue.message : `is wrong (${issue.message})`,
  );
}

/** Refuses a bad or unknown option with one message that names it. */
export function checkOptions(options: FacadePoolOptions, of: keyof typeof schemas): void {
  check(schemas[of], options);
  const { browser } = options;
  if (browser === undefined) return;
  if (typeof browser === "string") return check(endpoint, browser, ["browser"]);
  const schema = browserSchemas.get(browser.type ?? "local");
  if (!schema) throw optionError("browser.type", 'must be "local", "cdp" or "browserbase"');
  check(schema, browser, ["browser"]);
}
