export * from "./client.ts";
export {
  facadeInstructions,
  facadeTools,
  type AdvertiseOptions,
} from "./host/options/advertise.ts";
export { createFacade, StagehandFacadeTools, type AnyStagehand } from "./host/facade.ts";
export { keepBrowsersFrom } from "./host/browser/own-servers.ts";
export { readJsonFile } from "./host/files/json-file.ts";
export type {
  BrowserbaseBrowser,
  BrowserOptions,
  CdpBrowser,
  DeviceOptions,
  LocalBrowser,
  WebDriverBrowser,
} from "./host/options/browser-options.ts";
export type {
  FacadeOptions,
  FacadePoolOptions,
  FacadeToolsOptions,
} from "./host/options/options.ts";
export { createFacadePool } from "./host/pool/pool.ts";
export {
  facadeHandler,
  type FacadeHandler,
  type FacadeHandlerOptions,
} from "./host/service/handler.ts";
export type { StorageStateStore } from "./host/options/login-store.ts";
