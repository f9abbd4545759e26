import {
  browserArgs,
  headers,
  integer,
  jsonObject,
  list,
  oneOf,
  secretNames,
  size,
  text,
  toggle,
  type Kind,
} from "./kinds.ts";

export type BrowserType = "local" | "cdp" | "webdriver" | "browserbase";

export interface Flag {
  kind: Kind<unknown>;
  help: string;
  /** The name that Stagehand's users already set. Default: `STAGEHAND_FACADE_` and the flag's name. */
  variable?: string;
  /** Not accepted as a flag, since other users of a machine can read its command lines. */
  private?: true;
  /** The only browser or transport that it applies to. */
  only?: BrowserType | "http";
  /** One more browser that it applies to. */
  also?: BrowserType;
}

const ms = integer(1);

export const flagGroups = {
  Browser: {
    browser: {
      kind: oneOf("local", "cdp", "webdriver", "browserbase"),
      variable: "STAGEHAND_BROWSER",
      help: "local (the default), cdp, webdriver or browserbase",
    },
    headed: { kind: toggle, only: "local", also: "webdriver", help: "Show the browser's window" },
    "executable-path": {
      kind: text("FILE"),
      only: "local",
      help: "Chrome or Chromium (default: CHROME_PATH, or an installed one)",
    },
    "browser-arg": {
      kind: browserArgs,
      only: "local",
      help: "An argument for Chromium; repeat it for more",
    },
    "user-data-dir": {
      kind: text("DIR"),
      only: "local",
      help: "A profile that outlasts the browser",
    },
    viewport: { kind: size, help: "The page's size in pixels" },
    device: { kind: text("NAME"), help: 'One of Playwright\'s devices, such as "iPhone 15"' },
    "has-touch": { kind: toggle, help: "Tell pages that there is a touch screen" },
    "user-agent": { kind: text("TEXT"), help: "The browser's name, as pages see it" },
    locale: { kind: text("TAG"), help: "The language and region, such as de-CH" },
    "timezone-id": { kind: text("ZONE"), help: "The time zone, such as Asia/Tokyo" },
    "proxy-server": { kind: text("URL"), only: "local", help: "Reach the web through this proxy" },
    "proxy-bypass": { kind: list, only: "local", help: "Hosts to reach without the proxy" },
    "proxy-username": { kind: text("NAME"), only: "local", help: "The user for the proxy" },
    "proxy-password": {
      kind: text("TEXT"),
      only: "local",
      private: true,
      help: "That user's password",
    },
    "ignore-https-errors": { kind: toggle, only: "local", help: "Accept any certificate" },
    "http-credentials": {
      kind: headers,
      private: true,
      help: 'For HTTP authentication: { "username", "password", "origin" }',
    },
    "cdp-url": {
      kind: text("URL"),
      only: "cdp",
      variable: "STAGEHAND_CDP_URL",
      help: "Connect to a running browser",
    },
    "cdp-headers": {
      kind: headers,
      only: "cdp",
      private: true,
      help: "Headers for that connection, as a JSON object",
    },
    "webdriver-url": {
      kind: text("URL"),
      only: "webdriver",
      help: "Get the browser from a Selenium Grid or another WebDriver server",
    },
    "webdriver-capabilities": {
      kind: jsonObject,
      only: "webdriver",
      help: "More capabilities for its session",
    },
    "worker-cdp-url": {
      kind: text("URL"),
      help: "The endpoint as seen from inside the browser, if it differs",
    },
    "browserbase-api-key": {
      kind: text("KEY"),
      only: "browserbase",
      private: true,
      variable: "BROWSERBASE_API_KEY",
      help: "The key for --browser browserbase",
    },
    "browserbase-project-id": {
      kind: text("ID"),
      only: "browserbase",
      variable: "BROWSERBASE_PROJECT_ID",
      help: "The Browserbase project",
    },
    "browserbase-base-url": {
      kind: text("URL"),
      only: "browserbase",
      variable: "BROWSERBASE_BASE_URL",
      help: "The address of Browserbase's API",
    },
    "browserbase-timeout-seconds": {
      kind: ms,
      only: "browserbase",
      variable: "STAGEHAND_BROWSERBASE_SESSION_TIMEOUT_SECONDS",
      help: "How long a Browserbase session may last",
    },
    "browserbase-context-id": {
      kind: text("ID"),
      only: "browserbase",
      help: "Start from this Browserbase context, and save to it",
    },
    "browserbase-no-persist": {
      kind: toggle,
      only: "browserbase",
      help: "Leave that context as it was",
    },
    "browserbase-proxies": { kind: toggle, only: "browserbase", help: "Use Browserbase's proxies" },
    "browserbase-region": {
      kind: text("REGION"),
      only: "browserbase",
      help: "Where the browser runs, such as eu-central-1",
    },
    "browserbase-session-id": {
      kind: text("ID"),
      only: "browserbase",
      help: "Attach to this running session",
    },
    "browserbase-keep-alive": {
      kind: toggle,
      only: "browserbase",
      help: "Leave the session running at the end",
    },
  },
  Guards: {
    "allowed-domains": { kind: list, help: "Reach only these hosts" },
    "blocked-domains": { kind: list, help: "Never reach these hosts" },
    "allow-private": {
      kind: toggle,
      help: "Reach loopback and private addresses (on for commands, off with --http)",
    },
    "no-code": { kind: toggle, help: "Allow only actions on snapshot IDs" },
    secret: {
      kind: secretNames,
      help: "Let the model enter variable NAME as %NAME% on these hosts",
    },
    "secrets-file": {
      kind: text("FILE"),
      help: 'Secrets as JSON: { "NAME": { "value" or "totp", "domains" } }',
    },
    approve: {
      kind: { ...list, placeholder: "KINDS" },
      help: "Ask a person before these steps, such as click,upload or all",
    },
  },
  Files: {
    "artifact-root": {
      kind: text("DIR"),
      help: "Where files are saved (default: ./stagehand-artifacts)",
    },
    "upload-root": { kind: text("DIR"), help: "The only folder that uploads may come from" },
    "storage-state": { kind: text("FILE"), help: "Load and save logins, in Playwright's format" },
    record: { kind: toggle, help: "Note every step, for the command routine" },
    trace: { kind: text("FILE"), help: "Save an HTML page of every call" },
  },
  Limits: {
    "run-timeout-ms": { kind: ms, help: "For a whole run" },
    "capture-timeout-ms": { kind: ms, help: "For a snapshot or a screenshot" },
    "element-timeout-ms": { kind: ms, help: "For an element to be ready" },
    "navigation-timeout-ms": { kind: ms, help: "For a navigation" },
    "handoff-timeout-ms": { kind: ms, help: "For a person to hand back" },
    "max-download-bytes": {
      kind: integer(1, Number.MAX_SAFE_INTEGER),
      help: "The largest download that is saved",
    },
    "max-screenshot-base64-bytes": {
      kind: integer(1),
      help: "Shrink screenshots to fit this size",
    },
    "quiet-wait": { kind: toggle, help: "Experimental: end a long wait once the page is quiet" },
    "no-keeper-page": { kind: toggle, help: "Keep no spare tab to hold the browser open" },
  },
  Server: {
    "restart-on-loss": { kind: toggle, help: "Replace a lost browser (always so over HTTP)" },
    warm: { kind: toggle, help: "Start the browser before the first call" },
    "live-view": { kind: toggle, help: "Serve a page where a person can watch and take over" },
    http: { kind: toggle, help: "Serve streamable HTTP in place of stdio" },
    host: {
      kind: text("ADDRESS"),
      only: "http",
      help: "The address to listen on (default: 127.0.0.1)",
    },
    port: {
      kind: integer(0, 65_535),
      only: "http",
      help: "The port (default: 8787; 0 takes a free one)",
    },
    "allowed-hosts": {
      kind: list,
      only: "http",
      help: "More names to accept in the Host and Origin headers",
    },
    token: {
      kind: text("TOKEN"),
      only: "http",
      private: true,
      help: "The bearer token; required on any address but loopback",
    },
    "max-browsers": {
      kind: integer(1),
      only: "http",
      help: "How many clients can have a browser at once",
    },
    "wait-ms": { kind: integer(0), only: "http", help: "How long a call waits for a free browser" },
    "idle-ms": {
      kind: ms,
      only: "http",
      help: "How long an unused browser is kept, also by commands",
    },
  },
} satisfies Record<string, Record<string, Flag>>;

const { Browser, Guards, Files, Limits, Server } = flagGroups;
const all = { ...Browser, ...Guards, ...Files, ...Limits, ...Server };

export type FlagName = keyof typeof all;
export type Values = { [Name in FlagName]?: ReturnType<(typeof all)[Name]["kind"]["read"]> };

export const flags: ReadonlyMap<string, Flag> = new Map<string, Flag>(Object.entries(all));

/** An address chooses its kind of browser, and a flag wins over a variable. */
export function browserType(given: { values: Values; flagged: string[] }): BrowserType {
  const { values, flagged } = given;
  const addressed = (["cdp", "webdriver"] as const).filter((type) => values[`${type}-url`]);
  const byFlag = addressed.find((type) => flagged.includes(`${type}-url`));
  if (byFlag && !flagged.includes("browser")) return byFlag;
  return values.browser ?? addressed[0] ?? "local";
}

export function appliesTo({ only, also }: Flag, browser: BrowserType): boolean {
  return !only || only === browser || also === browser;
}

export function variableOf(name: string): string {
  return flags.get(name)?.variable ?? `STAGEHAND_FACADE_${name.toUpperCase().replaceAll("-", "_")}`;
}
