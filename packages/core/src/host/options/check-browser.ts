import * as z from "zod/mini";
import type {
  BrowserbaseBrowser,
  BrowserOptions,
  CdpBrowser,
  DeviceOptions,
  LocalBrowser,
  WebDriverBrowser,
} from "./browser-options.ts";
import { devicesLike, languageTagOf, presetOf } from "./device.ts";
import { splitProxy } from "./proxy.ts";
import {
  check,
  flag,
  group,
  isObject,
  isText,
  milliseconds,
  optionError,
  rule,
  text,
  url,
  whole,
} from "./rules.ts";

type ShapeOf<T> = Record<keyof T, z.ZodMiniType>;

/** `Intl` knows the same locales and zones as the browser, and throws at any other. */
function knownToIntl(wanted: string, use: (value: string) => unknown): z.ZodMiniType {
  return rule(wanted, (value) => {
    try {
      return isText(value) && Boolean(use(value as string));
    } catch {
      return false;
    }
  });
}

const string = z.string("must be a string");
const words = z.array(string, "must be a list of strings");
const endpoint = url("an http, https, ws or wss URL", /^(http|ws)s?:$/);
const service = url("an http or https URL", /^https?:$/);
const pixels = whole(1, 100_000);

const deviceShape = {
  device: text,
  viewport: group({}, { width: pixels, height: pixels }),
  deviceScaleFactor: rule(
    "a number over 0",
    (value) => Number.isFinite(value) && Number(value) > 0,
  ),
  hasTouch: flag,
  userAgent: rule("one line of text", (value) => isText(value) && !/\p{Cc}/u.test(String(value))),
  locale: knownToIntl(
    'a language tag, such as "de-CH"',
    (tag) => new Intl.Locale(languageTagOf(tag)),
  ),
  timezoneId: knownToIntl(
    'a time zone, such as "Asia/Tokyo"',
    (timeZone) => /^[A-Za-z]/.test(timeZone) && new Intl.DateTimeFormat("en", { timeZone }),
  ),
} satisfies ShapeOf<DeviceOptions>;

const localShape = {
  type: text,
  executablePath: string,
  headless: flag,
  devtools: flag,
  args: words,
  ignoreDefaultArgs: z.union([flag, words], "must be true, false or a list of strings"),
  port: whole(1, 65_535),
  userDataDir: string,
  preserveUserDataDir: flag,
  chromiumSandbox: flag,
  proxy: group({ bypass: string, username: string, password: string }, { server: text }),
  ignoreHTTPSErrors: flag,
  keepAlive: flag,
  acceptDownloads: flag,
  downloadsPath: string,
  ...deviceShape,
} satisfies ShapeOf<LocalBrowser>;

const cdpShape = {
  headers: z.record(z.string(), text, "must be an object"),
  keepAlive: flag,
  ...deviceShape,
} satisfies ShapeOf<Omit<CdpBrowser, "type" | "url">>;

const webDriverShape = {
  capabilities: z.looseObject(
    {
      "goog:chromeOptions": z.optional(
        z.looseObject(
          { args: z.optional(words), extensions: z.optional(words) },
          "must be an object",
        ),
      ),
      alwaysMatch: z.optional(rule("left out. Give the capabilities themselves", () => false)),
    },
    "must be an object",
  ),
  headless: flag,
  waitMs: milliseconds,
  ...deviceShape,
} satisfies ShapeOf<Omit<WebDriverBrowser, "type" | "url">>;

const seconds = whole(60, 21_600, " of seconds");
/** These also apply to a session that exists already. */
const attachShape = {
  baseUrl: service,
  projectId: text,
  keepAlive: flag,
  clientOptions: rule("an object", isObject),
  ...deviceShape,
};
const sessionShape = { ...attachShape, timeoutSeconds: seconds, api_timeout: seconds };
const optionalSessionShape = Object.entries(sessionShape).map(
  ([name, type]) => [name, z.optional(type)] as const,
);

const schemas = {
  local: group(localShape),
  cdp: group(cdpShape, { type: text, url: endpoint }),
  webdriver: group(webDriverShape, { type: text, url: service }),
  // Browserbase adds session options faster than Stagehand does, so the rest passes through.
  browserbase: z.looseObject({ apiKey: text, ...Object.fromEntries(optionalSessionShape) }),
};

function checkLocal({ proxy }: LocalBrowser): void {
  if (proxy && /^socks/i.test(proxy.server) && splitProxy(proxy).login) {
    throw optionError("browser.proxy", "has a login, which Chromium cannot give a SOCKS proxy");
  }
}

function checkAttaching(browser: BrowserbaseBrowser): void {
  const given = Object.entries(browser).filter(([, value]) => value !== undefined);
  const stray = given.find(
    ([name]) => !["type", "apiKey", "sessionId"].includes(name) && !(name in attachShape),
  );
  if (stray)
    throw optionError(`browser.${stray[0]}`, "is for a new session, and cannot go with sessionId");
  check(text, browser.sessionId, ["browser", "sessionId"]);
}

/** Every option of a browser either takes effect or is refused here. */
export function checkBrowser(browser: BrowserOptions | string): void {
  if (typeof browser === "string") return check(endpoint, browser, ["browser"]);
  const { type = "local", device } = browser;
  if (!Object.hasOwn(schemas, type)) {
    throw optionError("browser.type", 'must be "local", "cdp", "webdriver" or "browserbase"');
  }
  check(schemas[type], browser, ["browser"]);
  if (device !== undefined && !presetOf(device)) {
    const names = devicesLike(device).map((name) => `"${name}"`);
    throw optionError(
      "browser.device",
      `must name one of Playwright's devices, such as ${names.join(" or ")}`,
    );
  }
  if (type === "local") checkLocal(browser as LocalBrowser);
  if (browser.type === "browserbase" && browser.sessionId !== undefined) checkAttaching(browser);
}
