const MiB = 1024 * 1024;

export const limits = {
  /** A run's value, as compact UTF-8 JSON. */
  valueBytes: 10 * MiB,
  files: 32,
  fileBytes: 25 * MiB,
  allFilesBytes: 100 * MiB,
  /** One part of an upload. As base64 it fits one frame, and joins the next with no padding. */
  uploadPartBytes: 3 * 220_000,
  codeBytes: MiB,
  /** Run code's `state`, as compact UTF-8 JSON. */
  stateBytes: MiB,
  actions: 500,
  routineSteps: 2_000,
  /** Text in one model-facing result. */
  textChars: 28_000,
  /** Of a picture for a model. Anthropic's API shrinks one that has more of either. */
  imageSidePx: 1_568,
  imageAreaPx: 1_150_000,
  imageBase64Bytes: 3_500_000,
  /** The capture deadline that ends the session, counting consecutive ones. */
  captureDeadlines: 3,
  /** How long after the worker's own deadline a host gives up on a capture. */
  captureGraceMs: 1_000,
  /** How long after a call's deadline its batch times out, so that the worker can report first. */
  batchGraceMs: 3_000,
  /** How long a host waits for a cancelled call's own reply. */
  cancelMs: 5_000,
  /** How long after a call its login is saved, unless another call comes first. */
  saveLoginAfterMs: 500,
  /** How long closing waits for downloads that are under way. */
  closingDownloadsMs: 10_000,
  /** A worker that is silent for this long while its browser answers is lost. */
  silentWorkerSeconds: 20,
  /** A browser that is silent as a whole may be paused, or behind a network that will come back. */
  silentBrowserSeconds: 180,
  silentAtCloseSeconds: 8,
  /** The first that can take a site offline by rule, which the guards need for WebSockets. */
  minChromeVersion: 149,
  /** The longest timeout option: the range of a timer, less the graces of the batch and the SDK. */
  timeoutMs: 2 ** 31 - 1 - 20_000,
} as const;

export const defaults = {
  timeouts: {
    runMs: 60_000,
    captureMs: 120_000,
    elementMs: 10_000,
    /** `elementMs` for ID actions, whose element was on the page a moment ago. */
    actionMs: 5_000,
    navigationMs: 30_000,
    /** How long a host waits for a handoff, or for a secret's function. */
    handoffMs: 600_000,
  },
  keeperPage: true,
  quietWait: false,
  allowCode: true,
  maxDownloadBytes: 1024 * MiB,
} as const;
