import * as z from "zod/mini";
import { DOMAIN_FORMS, parseDomain } from "../../contract/domains.ts";
import { limits } from "../../contract/limits.ts";
import { routineProblem } from "../../contract/routines/parse.ts";
import { isTotpKey } from "../../contract/totp-key.ts";
import { checkBrowser } from "./check-browser.ts";
import type { FacadeOptions, FacadePoolOptions, FacadeToolsOptions } from "./options.ts";
import {
  callback,
  check,
  flag,
  group,
  isObject,
  isText,
  milliseconds,
  optionError,
  path,
  rule,
  text,
  url,
  whole,
} from "./rules.ts";

const domain = rule(DOMAIN_FORMS, (value) => typeof value === "string" && !!parseDomain(value));
const domains = z.array(domain, 'must be a list of domains, such as ["example.com"]');
const origin = rule('an origin, such as "https://example.com"', (value) => {
  const address = typeof value === "string" && URL.parse(value);
  return !!address && /^https?:$/.test(address.protocol) && address.href === `${address.origin}/`;
});

const secret = group(
  {
    value: rule(
      "a string that is not empty, or a function",
      (value) => isText(value) || typeof value === "function",
    ),
    totp: rule(
      "a base32 key or an otpauth://totp/ address",
      (value) => typeof value === "string" && isTotpKey(value),
    ),
  },
  { domains: domains.check(z.minLength(1, "must name a domain")) },
).check(
  z.refine((given) => {
    const { value, totp } = given as Record<string, unknown>;
    return (value === undefined) !== (totp === undefined);
  }, "must have either value or totp"),
);

const toolsShape = {
  artifactRoot: path,
  showPaths: flag,
  uploadRoot: path,
  timeouts: group({
    runMs: milliseconds,
    captureMs: milliseconds,
    elementMs: milliseconds,
    navigationMs: milliseconds,
    handoffMs: milliseconds,
  }),
  keeperPage: flag,
  quietWait: flag,
  allowCode: flag,
  hints: rule('"json" or "flags"', (value) => value === "json" || value === "flags"),
  allowedDomains: domains,
  blockedDomains: domains,
  allowPrivate: rule(
    'true, false or "untilPublic"',
    (value) => typeof value === "boolean" || value === "untilPublic",
  ),
  secrets: z.record(z.string().check(z.regex(/^[A-Za-z_]\w*$/)), secret, {
    error: (issue) =>
      issue.code === "invalid_key"
        ? "must be named with letters, digits and underscores, and not start with a digit"
        : "must be an object of { value, domains } by name",
  }),
  httpCredentials: group({}, { username: text, password: z.string("must be a string"), origin }),
  storageState: rule("a path, a store or a storage state", (it) => isText(it) || isObject(it)),
  privatePaths: z.array(text, "must be a list of paths"),
  cdpUrl: url("a ws or wss URL", /^wss?:$/),
  maxImageBase64Bytes: whole(1_000, limits.fileBytes),
  maxDownloadBytes: whole(1, Number.MAX_SAFE_INTEGER),
  trace: path,
  record: flag,
  routines: rule("an object of routines by name", isObject),
  approve: callback,
  onHandoff: callback,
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
  spare: whole(0, 10_000),
  optionsFor: callback,
} satisfies Record<keyof FacadePoolOptions, z.ZodMiniType>;

const schemas = { tools: group(toolsShape), facade: group(facadeShape), pool: group(poolShape) };

/** Refuses a bad or unknown option with one message that names it. */
export function checkOptions(options: FacadePoolOptions, of: keyof typeof schemas): void {
  check(schemas[of], options);
  for (const [name, routine] of Object.entries(options.routines ?? {})) {
    const problem = routineProblem(routine);
    if (problem) throw optionError(`routines.${name}`, problem);
  }
  if (options.browser !== undefined) checkBrowser(options.browser);
}
