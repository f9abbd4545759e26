export type { ErrorCode } from "./contract/error-codes.ts";
export type { Action, ScreenshotOptions, SnapshotOptions } from "./contract/input-types.ts";
export type { ToolDefinition } from "./contract/tools.ts";
export {
  facadeInstructions,
  facadeTools,
  type AdvertiseOptions,
} from "./host/options/advertise.ts";
export {
  FacadeError,
  type ErrorDetails,
  isFacadeError,
  StagehandFacadeCleanupError,
  StagehandFacadeExecutionError,
  StagehandFacadeInputError,
  StagehandFacadeSessionLostError,
  StagehandFacadeTimeoutError,
} from "./host/errors.ts";
export type { Facade, FacadeCaller } from "./host/facade-types.ts";
export { createFacade, StagehandFacadeTools, type AnyStagehand } from "./host/facade.ts";
export { keepBrowsersFrom } from "./host/browser/own-servers.ts";
export { readJsonFile } from "./host/files/json-file.ts";
export type { BrowserOptions } from "./host/options/browser-options.ts";
export type {
  FacadeOptions,
  FacadePoolOptions,
  FacadeToolsOptions,
} from "./host/options/options.ts";
export { isFacadePool, type FacadePool } from "./host/pool/pool-types.ts";
export { createFacadePool } from "./host/pool/pool.ts";
export type {
  AbortOptions,
  ActionsResult,
  CallOptions,
  CallResult,
  Diagnosis,
  RemoteSession,
  ResultFile,
  RunOptions,
  RunReport,
  SchemaResult,
  Screenshot,
  SessionLoss,
  StandardSchema,
  Waiting,
} from "./host/call/results.ts";
export type { StorageState } from "./protocol/network.ts";
export type { Content } from "./protocol/wire.ts";
export { describeStep, STEP_KINDS, type Step } from "./contract/steps.ts";
export type {
  Approve,
  LiveView,
  OnHandoff,
  ScreenUpdate,
  Secret,
  Verdict,
  ViewChannel,
} from "./host/person/types.ts";
export type {
  Approver,
  PersonInput,
  ScreenFrame,
  StepRecord,
  TabSummary,
  ViewCommand,
  ViewState,
  ViewUpdate,
} from "./protocol/person.ts";
