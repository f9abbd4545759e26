import { randomUUID } from "node:crypto";
import { defaults, limits } from "../../contract/limits.ts";
import type { Settings } from "../../protocol/wire.ts";
import { debugging } from "../debug.ts";
import { deviceOf } from "./device.ts";
import { localOf, type FacadeOptions } from "./options.ts";
import { splitProxy } from "./proxy.ts";

/** The endpoint is known only once there is a browser. */
export type OfflineSettings = Omit<Settings, "cdpUrl">;

const HEADLESS_VIEWPORT = { width: 1280, height: 720 };

function keptOf({ browser = {} }: FacadeOptions): Settings["kept"] {
  if (typeof browser === "string") return "headless";
  if (browser.type === "browserbase")
    return (browser.keepAlive ?? browser.sessionId) === undefined ? undefined : "always";
  if (browser.type !== "cdp") return undefined;
  if (browser.keepAlive === undefined) return "headless";
  return browser.keepAlive ? "always" : "never";
}

/** What follows from the browser that a facade acquires. */
function browserSettingsOf(
  options: FacadeOptions,
): Pick<Settings, "viewport" | "device" | "proxyLogin" | "acceptDownloads"> {
  const { browser = {} } = options;
  if (typeof browser === "string") return {};
  const local = localOf(options);
  const started = browser.type === "webdriver" ? browser : local;
  const headless = started && started.headless !== false;
  const { viewport, device } = deviceOf(browser);
  return {
    // A window's bars take part of its size even when it is headless.
    viewport: viewport ?? (headless ? HEADLESS_VIEWPORT : undefined),
    device,
    acceptDownloads: local?.acceptDownloads,
    proxyLogin: local?.proxy && splitProxy(local.proxy).login,
  };
}

/** A function stays in the host, which the worker asks for its value. */
function withoutFunctions(secrets: NonNullable<FacadeOptions["secrets"]>): object {
  const entries = Object.entries(secrets).map(([name, secret]) => [
    name,
    "value" in secret && typeof secret.value === "function" ? { domains: secret.domains } : secret,
  ]);
  return Object.fromEntries(entries) as object;
}

/** A copy, so that a caller who later edits their options cannot change a running policy. */
export function settingsOf(options: FacadeOptions, launching: boolean): OfflineSettings {
  const { timeouts = {}, allowedDomains, blockedDomains, allowPrivate } = options;
  const secrets = options.secrets && withoutFunctions(options.secrets);
  const policy = structuredClone({ allowedDomains, blockedDomains, allowPrivate, secrets });
  return {
    facade: randomUUID(),
    timeouts: {
      runMs: timeouts.runMs ?? defaults.timeouts.runMs,
      captureMs: timeouts.captureMs ?? defaults.timeouts.captureMs,
      elementMs: timeouts.elementMs ?? defaults.timeouts.elementMs,
      actionMs: timeouts.elementMs ?? defaults.timeouts.actionMs,
      navigationMs: timeouts.navigationMs ?? defaults.timeouts.navigationMs,
    },
    keeperPage: options.keeperPage ?? defaults.keeperPage,
    quietWait: options.quietWait ?? defaults.quietWait,
    allowCode: options.allowCode ?? defaults.allowCode,
    imageBase64Bytes: options.maxImageBase64Bytes ?? limits.imageBase64Bytes,
    ...(launching && { ...browserSettingsOf(options), kept: keptOf(options) }),
    httpCredentials: options.httpCredentials && { ...options.httpCredentials },
    maxDownloadBytes: options.maxDownloadBytes ?? defaults.maxDownloadBytes,
    ...(options.hints && { hints: options.hints }),
    ...(options.record && { record: true }),
    ...(options.approve && { approve: true }),
    ...(options.onHandoff && { handoff: true }),
    ...(debugging && { debug: true }),
    ...(policy as Pick<Settings, keyof typeof policy>),
  };
}
