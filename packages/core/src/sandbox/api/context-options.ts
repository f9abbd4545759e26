import type * as playwright from "playwright-core";
import type { Params } from "../../protocol/commands/index.ts";
import type { KnownContext } from "./registry.ts";
import { allowOptions } from "./options.ts";

type Emulated = Params<"browser.newContext">["options"];

/** What a context must have before its first tab. */
const EMULATED = [
  "viewport",
  "screen",
  "deviceScaleFactor",
  "isMobile",
  "hasTouch",
  "userAgent",
  "locale",
  "timezoneId",
  "colorScheme",
  "contrast",
  "forcedColors",
  "reducedMotion",
] satisfies (keyof Emulated)[];
/** What it has a method for. */
const SETTABLE = [
  "storageState",
  "extraHTTPHeaders",
  "httpCredentials",
  "geolocation",
  "permissions",
  "offline",
];
/** Code often spells these out. They are taken at the one value that they can have. */
const FIXED: Record<string, unknown> = {
  acceptDownloads: true,
  bypassCSP: false,
  ignoreHTTPSErrors: false,
  javaScriptEnabled: true,
  serviceWorkers: "allow",
  defaultBrowserType: "chromium",
};

function checkPlace(api: string, { locale, timezoneId }: playwright.BrowserContextOptions): void {
  try {
    Intl.DateTimeFormat(locale?.replaceAll("_", "-"), { timeZone: timezoneId });
  } catch (error) {
    throw new Error(`${api}: ${(error as Error).message}`, { cause: error });
  }
}

/** Parts the options of `newContext` into what the worker needs at once, and a step that sets the rest. */
export function splitContextOptions(
  api: string,
  options: playwright.BrowserContextOptions,
): { emulated: Emulated; apply: (context: KnownContext) => Promise<void> } {
  const given = Object.entries(options).filter(([name, value]) => value !== FIXED[name]);
  allowOptions(api, Object.fromEntries(given), [...EMULATED, ...SETTABLE]);
  checkPlace(api, options);
  const { storageState, extraHTTPHeaders, httpCredentials, geolocation, permissions, offline } =
    options;
  return {
    emulated: Object.fromEntries(given.filter(([name]) => (EMULATED as string[]).includes(name))),
    async apply(context) {
      if (storageState) await context.setStorageState(storageState);
      if (extraHTTPHeaders) await context.setExtraHTTPHeaders(extraHTTPHeaders);
      if (httpCredentials) await context.setHTTPCredentials(httpCredentials);
      if (geolocation) await context.setGeolocation(geolocation);
      if (permissions) await context.grantPermissions(permissions);
      if (offline) await context.setOffline(true);
    },
  };
}
