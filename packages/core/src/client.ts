/** `@stagehand-facade/core/client`: all that needs neither Node nor a browser. */
export { connectFacadePool } from "./host/client/connect.ts";
export type { ConnectOptions } from "./host/client/connection.ts";
export { liveViewHandler, type LiveViewHandlerOptions } from "./host/person/view-handler.ts";
export type { ErrorCode } from "./contract/error-codes.ts";
export type {
  Action,
  DialogAnswer,
  Modifier,
  Place,
  ScreenshotOptions,
  SnapshotOptions,
} from "./contract/input-types.ts";
export type {
  Routine,
  RoutineEffect,
  RoutineElement,
  RoutineInputs,
  RoutinePlace,
  RoutineStep,
} from "./protocol/routine-format.ts";
export { toPlaywright } from "./host/to-playwright.ts";
export type { PlaywrightOptions } from "./contract/routines/playwright.ts";
export type { ElementDescription } from "./protocol/description.ts";
export type { ToolDefinition } from "./contract/tools.ts";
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
export { isFacadePool, type FacadePool, type PoolUsage } from "./host/pool/pool-types.ts";
export type {
  AbortOptions,
  ActionsResult,
  CallOptions,
  CallResult,
  Diagnosis,
  IncomingFile,
  RemoteSession,
  ReplayOptions,
  ReplayResult,
  ResultFile,
  RoutineOptions,
  RunOptions,
  RunReport,
  SchemaResult,
  Screenshot,
  SessionLoss,
  StandardSchema,
  Waiting,
} from "./host/call/results.ts";
export { foldResults, type PastResult } from "./host/conversation/fold-results.ts";
export { imageRoute, NO_IMAGES_NOTE, type ImageRoute } from "./host/conversation/image-route.ts";
export type { Cookie, StorageState } from "./protocol/network.ts";
export type { Box, Point } from "./protocol/geometry.ts";
export type { Content } from "./protocol/wire.ts";
export { describeStep } from "./contract/steps.ts";
export { STEP_KINDS, type Step } from "./protocol/steps.ts";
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
  PersonModifier,
  ScreenFrame,
  StepRecord,
  TabSummary,
  ViewCommand,
  ViewState,
  ViewUpdate,
  WatchReply,
} from "./protocol/person.ts";
