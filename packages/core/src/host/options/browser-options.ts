import type { BrowserbaseLaunchOptions } from "@browserbasehq/stagehand";

/** What pages are told of their device and its place. The meanings are Playwright's. */
export interface DeviceOptions {
  /** One of Playwright's devices, such as "iPhone 15". The other options override its parts. */
  device?: string | undefined;
  /** The size of each page. */
  viewport?: { width: number; height: number } | undefined;
  deviceScaleFactor?: number | undefined;
  hasTouch?: boolean | undefined;
  userAgent?: string | undefined;
  /** Such as "de-CH". */
  locale?: string | undefined;
  /** Such as "Asia/Tokyo". */
  timezoneId?: string | undefined;
}

export interface LocalBrowser extends DeviceOptions {
  type?: "local";
  /** By default `CHROME_PATH`, or else an installed Chrome or Chromium. */
  executablePath?: string | undefined;
  /** On by default. */
  headless?: boolean | undefined;
  /** Opens the developer tools for each tab. */
  devtools?: boolean | undefined;
  args?: string[] | undefined;
  ignoreDefaultArgs?: boolean | string[] | undefined;
  /** The debugging port. A free one by default. */
  port?: number | undefined;
  /** A profile that lasts. By default there is a temporary one. */
  userDataDir?: string | undefined;
  /** Keeps the temporary profile. */
  preserveUserDataDir?: boolean | undefined;
  /** On, except for root and where `CI` is set, where it cannot start. */
  chromiumSandbox?: boolean | undefined;
  proxy?: { server: string; bypass?: string; username?: string; password?: string } | undefined;
  ignoreHTTPSErrors?: boolean | undefined;
  /** Lets the browser outlive a process that ends without `close()`. */
  keepAlive?: boolean | undefined;
  /** `false` refuses every download, and tells the model so. */
  acceptDownloads?: boolean | undefined;
  /** The folder for downloads, instead of `downloads/` under `artifactRoot`. */
  downloadsPath?: string | undefined;
}

export interface CdpBrowser extends DeviceOptions {
  type: "cdp";
  url: string;
  headers?: Record<string, string> | undefined;
  /** Keeps IDs and downloads for the next facade. By default only a headless browser does. */
  keepAlive?: boolean | undefined;
}

export const GRID_WAIT_MS = 120_000;

export interface WebDriverBrowser extends DeviceOptions {
  type: "webdriver";
  /** Of a Selenium Grid or another WebDriver server. It may hold a user and a password. */
  url: string;
  /** Added to the facade's own. So are the `args` and `extensions` of `goog:chromeOptions`. */
  capabilities?: Record<string, unknown> | undefined;
  /** On by default. */
  headless?: boolean | undefined;
  /** How long to wait for a session before `pool_full`. 120,000 by default. */
  waitMs?: number | undefined;
}

export type BrowserbaseBrowser = BrowserbaseLaunchOptions &
  DeviceOptions & {
    type: "browserbase";
    /** When Browserbase ends the session by itself, from 60 to 21,600. */
    timeoutSeconds?: number | undefined;
    /** Attaches to this session, which `close()` leaves running unless `keepAlive` is `false`. */
    sessionId?: string | undefined;
  };

export type BrowserOptions = LocalBrowser | CdpBrowser | WebDriverBrowser | BrowserbaseBrowser;
