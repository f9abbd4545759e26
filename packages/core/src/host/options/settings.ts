import { randomUUID } from "node:crypto";
import { defaults, limits } from "../../contract/limits.ts";
import type { Settings } from "../../protocol/wire.ts";
import { debugging } from "../debug.ts";
import type { FacadeOptions, LocalBrowser } from "./options.ts";

/** The endpoint is known only once there is a browser. */
export type OfflineSettings = Omit<Settings, "cdpUrl">;

/** Stagehand's own `viewport` sizes the window, whose bars take part of it even when headless. */
function viewportOf({ browser = {} }: FacadeOptions, launching: boolean): Settings["viewport"] {
  if (!launching || typeof browser === "string" || (browser.type ?? "local") !== "local")
    return undefined;
  const { viewport, headless = true } = browser as LocalBrowser;
  return viewport ? { ...viewport } : headless ? { width: 1280, height: 720 } : undefined;
}

/** A copy, so that a caller who later edits their options cannot change a running policy. */
export function settingsOf(options: FacadeOptions, launching: boolean): OfflineSettings {
  const { timeouts = {}, allowedDomains, blockedDomains, secrets } = options;
  const policy = structuredClone({ allowedDomains, blockedDomains, secrets });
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
    viewport: viewportOf(options, launching),
    ...(debugging && { debug: true }),
    ...(policy as Pick<Settings, keyof typeof policy>),
  };
}
