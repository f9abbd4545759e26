/**
 * What crosses between a host and the worker.
 *
 * A request and its reply are JSON text. Text travels in frames, one batch each, so that no
 * message comes near the size that closes the SDK's connection.
 */
import type { Routine } from "./routine-format.ts";
import type { Step } from "./steps.ts";
import type { PersonRequest, StepRecord, ViewOrder } from "./person.ts";

/** The input of the `dispatch` batch. */
export interface FrameOut {
  /** The bundle's sha256. */
  runtime: string;
  /** Unique to one request. The worker never handles the same one twice. */
  id: string;
  /** Where `text` starts in the request, in UTF-16 units. A frame may therefore come twice. */
  offset: number;
  /** A piece of the request. Absent to ask for the piece of the reply that starts at `offset`. */
  text?: string;
  /** More of the request follows. */
  more?: boolean;
}

/** The result of the `dispatch` batch. `missing` means that nothing was done: install, and resend. */
export type FrameIn = { missing: true } | { text: string; more: boolean };

/** The input of the `install` batch. Installing twice changes nothing. */
export interface Install {
  runtime: string;
  worker: string;
  page: string;
  sandbox: string;
}

export interface Login {
  username: string;
  password: string;
}

/** What pages are told of their device. The meanings are Playwright's. */
export interface DeviceSettings {
  screen?: { width: number; height: number };
  deviceScaleFactor?: number;
  isMobile?: boolean;
  hasTouch?: boolean;
  userAgent?: string;
  locale?: string;
  timezoneId?: string;
}

/** With neither `value` nor `totp`, the host is asked for the value at each use. */
export interface WireSecret {
  value?: string;
  totp?: string;
  domains: string[];
}

/** Where a server listens. `host` is spelt as in a URL. */
export interface ServerAddress {
  host: string;
  port: string;
}

/** Sent with every request, so that no call needs an earlier one. */
export interface Settings {
  /** Unique to one facade. The worker lets go of the browser when the last one is released. */
  facade: string;
  cdpUrl: string;
  /**
   * The browser outlasts the facade. The next such facade takes over its `state`, and the worker stays
   * connected for it: `"always"`, or `"headless"` unless the browser has a window that a person may use.
   */
  kept?: "always" | "headless" | "never";
  /** The user did not choose `cdpUrl`, so the worker may use a nearer endpoint if it finds one. */
  seekDirect?: boolean;
  timeouts: {
    runMs: number;
    captureMs: number;
    elementMs: number;
    actionMs: number;
    navigationMs: number;
  };
  keeperPage: boolean;
  quietWait: boolean;
  allowCode: boolean;
  /** How notes spell the input that they suggest. JSON by default. */
  hints?: "json" | "flags";
  imageBase64Bytes: number;
  maxDownloadBytes: number;
  /** Given to every tab. Without it, a tab has the size that its window leaves it. */
  viewport?: { width: number; height: number };
  device?: DeviceSettings;
  /** For the HTTP authentication of that origin alone. */
  httpCredentials?: Login & { origin: string };
  /** For the proxy that the browser was started with. */
  proxyLogin?: Login;
  /** `false` refuses every download. */
  acceptDownloads?: boolean;
  allowedDomains?: string[];
  blockedDomains?: string[];
  /** `untilPublic` by default. */
  allowPrivate?: boolean | "untilPublic";
  /** The live views and HTTP servers of all facades on the host's machine, which are always refused. */
  ownServers?: ServerAddress[];
  secrets?: Record<string, WireSecret>;
  /** The host answers `approval`, and must be asked before each step. */
  approve?: boolean;
  /** The host answers `handoff`. */
  handoff?: boolean;
  /** The worker notes every step, for a routine. */
  record?: boolean;
  /** Replies then carry the worker's lines for the debug log. */
  debug?: boolean;
}

export interface ToolRequest {
  op: "tool";
  settings: Settings;
  callId: string;
  /** `model` is answered with `content`, within the model's budgets. `api` is answered with `value`. */
  resultFor: "api" | "model";
  tool: string;
  /** A model's input is repaired by the host. */
  input: unknown;
  /** The global `args` of run code. */
  args?: unknown;
  /** What a `routine` action may name. Only a call that has one needs them. */
  routines?: Record<string, Routine>;
  /** Tell the host of each step. */
  steps?: boolean;
  /** Also answer with `trace`. */
  trace?: boolean;
}

export type Request =
  | ToolRequest
  /** Answers an `HostRequest`. Its reply is the call's next reply. */
  | { op: "answer"; callId: string; value?: string; error?: { code: string; message: string } }
  /** Stops a call, or bars it if it has not arrived. The call's own reply then follows. */
  | { op: "cancel"; callId: string; reason: "aborted" | "deadline" }
  /** Connects and prepares, so that the first call is quick. Also shows that the worker is alive. */
  | { op: "prepare"; settings: Settings }
  /** `state` is in Playwright's storage state format. */
  | { op: "loadState"; settings: Settings; state: unknown }
  | { op: "saveState"; settings: Settings }
  /** Answered with counts of what the worker holds, for finding leaks. */
  | { op: "stats"; settings: Settings }
  /** For a live view. */
  | { op: "view"; settings: Settings; order: ViewOrder }
  /**
   * Lets go, unless downloads are unsaved: the value is then `"downloads"`. Send it again with a
   * `callId`, and answer its asks as a call's.
   */
  | { op: "release"; facade: string; callId?: string };

/** Something that only the host can do, in the middle of a call. */
export type HostRequest =
  | PersonRequest
  /** These steps have begun. Answer with nothing. The call goes on meanwhile. */
  | { for: "steps"; steps: Step[] }
  /** Answer with the base64 of a file under `uploadRoot`: `limits.uploadPartBytes` from `offset`, or the rest. */
  | { for: "upload"; path: string; offset: number }
  /** Answer with the base64 of a file among the downloads. */
  | { for: "file"; path: string }
  /** Answer with that entry of `facade-pdf-reader.json`, or with nothing if there is none. */
  | { for: "pdfReader"; name: string }
  /**
   * Write at `offset` in the hidden draft of the download `id`. A part may come twice, and the
   * next may come in a later call. After the `last`, give it a safe, unused name under
   * `<artifactRoot>/downloads/`, and answer with its path.
   */
  | {
      for: "downloadPart";
      id: string;
      name: string;
      offset: number;
      base64: string;
      last: boolean;
    };

export type Content =
  | { type: "text"; text: string }
  | { type: "image"; data: string; mimeType: string };

/** A file for the host to write under `artifactRoot`. `any` is a copy of a download. */
export interface Artifact {
  path: string;
  format: "png" | "jpeg" | "webp" | "pdf" | "json" | "any";
  base64: string;
  /** In place of `base64`: the path with which the host answered a `downloadPart`. */
  copyOf?: string | undefined;
}

export interface Failure {
  /** Picks the host's error class. `lost` means that the worker's own connection has closed. */
  kind: "input" | "syntax" | "execution" | "timeout" | "aborted" | "lost";
  code: string;
  message: string;
  /** The JavaScript name and stack of what the code threw. */
  name?: string;
  stack?: string;
  /** How many actions of a list completed. The next one failed. */
  completed?: number;
  /** Of a replay that diverged, in words. */
  expected?: string;
  found?: string;
}

export interface Outcome {
  kind: "outcome";
  /** Absent on failure, for a model, and for `undefined`. */
  value?: unknown;
  failure?: Failure;
  /** For a model: all that the model is shown, the failure included. */
  content?: Content[];
  artifacts?: Artifact[];
  /** What was lost or left out, for the user and not the model. */
  warnings?: string[];
  /** The code called `browser.close()`. */
  closeRequested?: boolean;
  /** The page after the call, with secrets redacted. `picture` is a small JPEG in base64. */
  trace?: {
    input: string;
    url: string;
    title: string;
    notices: string[];
    picture?: string;
    steps?: StepRecord[];
  };
}

/** A line for the debug log, with secrets redacted. */
export interface DebugLine {
  area: string;
  text: string;
}

export type Reply = (Outcome | { kind: "ask"; ask: HostRequest }) & { debug?: DebugLine[] };
