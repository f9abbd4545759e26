import type { Content } from "../../protocol/wire.ts";

export interface CallOptions {
  /** Stops the call. A call that is still queued is never sent. */
  signal?: AbortSignal | undefined;
}

/** What the model is shown. */
export interface CallResult {
  content: Content[];
  isError: boolean;
  /** The call failed, and no further call to this facade can work. */
  terminal: boolean;
}

export interface ActionsResult {
  completed: number;
  url: string;
}

export interface Screenshot {
  /** Base64. */
  data: string;
  mimeType: "image/png" | "image/jpeg";
}

export interface SessionLoss {
  /** The first cause, with keys, tokens, signed URLs and secrets redacted. */
  cause: string;
  /** The tool that was running, or that ran last. */
  tool: string;
  /** When the loss was noticed, in ISO 8601. */
  at: string;
  provider?: "local" | "cdp" | "webdriver" | "browserbase";
  sessionId?: string;
  sessionAgeMs?: number;
  sessionTimeoutMs?: number;
}

/** A browser's session at Browserbase or on a WebDriver server. */
export interface RemoteSession {
  id: string;
  /** Browserbase's live view. Whoever has this address can control the browser. */
  liveUrl?: string;
}

/** The versions in use. */
export interface Diagnosis {
  stagehand: string;
  /** Such as "Chrome/156.0.8078.159". */
  browser: string;
}

export interface RunReport {
  mode: "code" | "actions";
  ok: boolean;
  /** In ISO 8601. */
  startedAt: string;
  /** From the call to its result, time in the queue included. */
  durationMs: number;
  error?: { code: string; message: string };
  /** How many actions of a failed list completed. */
  completed?: number;
  /** The absolute paths of the files written, downloads included. */
  files: string[];
  closeRequested: boolean;
}
