import { randomUUID } from "node:crypto";
import { defaults, limits } from "../contract/limits.ts";
import type { Settings } from "../protocol/wire.ts";
import type { FacadeToolsOptions } from "./options.ts";

/** The endpoint is known only once there is a browser. */
export type OfflineSettings = Omit<Settings, "cdpUrl">;

/** A copy, so that a caller who later edits their options cannot change a running policy. */
export function settingsOf(options: FacadeToolsOptions): OfflineSettings {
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
    ...(policy as Pick<Settings, keyof typeof policy>),
  };
}
