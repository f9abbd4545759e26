import type { Routine } from "../../protocol/routine-format.ts";
import type { StorageState } from "../../protocol/network.ts";
import type { RunReport, SessionLoss } from "../call/results.ts";
import type { StorageStateStore } from "./login-store.ts";
import type { Approve, OnHandoff, Secret } from "../person/types.ts";
import type { BrowserOptions, LocalBrowser } from "./browser-options.ts";

/** The options of every facade. docs/options.md describes them in full. */
export interface FacadeToolsOptions {
  /** The only folder that run code and downloads write to. */
  artifactRoot?: string | undefined;
  /** Shows the model a file's absolute path, for an agent that can read the disk. */
  showPaths?: boolean | undefined;
  /** The only folder that uploads by path read from. Without it, they are refused. */
  uploadRoot?: string | undefined;
  timeouts?:
    | {
        /** One `run`. 60,000 by default. */
        runMs?: number | undefined;
        /** One `snapshot` or `screenshot`. 120,000 by default. */
        captureMs?: number | undefined;
        /** One wait for an element. 10,000 by default, and 5,000 for ID actions. */
        elementMs?: number | undefined;
        /** One navigation. 30,000 by default. */
        navigationMs?: number | undefined;
        /** One handoff, one step that waits, or one call of a secret's function. 600,000 by default. */
        handoffMs?: number | undefined;
      }
    | undefined;
  /** Holds the browser open with a tab that the model does not see. On by default. */
  keeperPage?: boolean | undefined;
  /** Experimental: a long `page.waitForTimeout` ends once the page has gone quiet. */
  quietWait?: boolean | undefined;
  /** `false` leaves only actions on snapshot IDs, and navigation. */
  allowCode?: boolean | undefined;
  /** With `"flags"`, notes suggest `snapshot --diff` in place of JSON, as the command line needs. */
  hints?: "json" | "flags" | undefined;
  allowedDomains?: readonly string[] | undefined;
  blockedDomains?: readonly string[] | undefined;
  /**
   * Whether loopback and private networks are open. `"untilPublic"`, a single facade's default,
   * refuses new ones once a public page has loaded. A pool's default is `false`.
   */
  allowPrivate?: boolean | "untilPublic" | undefined;
  /** The model writes `%NAME%`, and the value is entered only on those domains. */
  secrets?: Record<string, Secret> | undefined;
  /** Answers HTTP authentication for this one origin. The password is redacted like a secret. */
  httpCredentials?: { username: string; password: string; origin: string } | undefined;
  /** A file or a store, which is saved soon after each call and on close. Or a state to start from. */
  storageState?: string | StorageStateStore | StorageState | undefined;
  /** Files and folders that are never uploaded, besides hidden ones, the login, trace and profile. */
  privatePaths?: readonly string[] | undefined;
  /** The browser's WebSocket endpoint as seen from inside the browser. */
  cdpUrl?: string | undefined;
  /** The most base64 in the images of one result of `call`. */
  maxImageBase64Bytes?: number | undefined;
  /** The largest download or upload. 1 GiB by default. */
  maxDownloadBytes?: number | undefined;
  /** The path of an HTML page that records every call. */
  trace?: string | undefined;
  /** Notes every step, so that `routine()` can give the job for replaying. */
  record?: boolean | undefined;
  /** Routines that the model may call by name, as an action. */
  routines?: Record<string, Routine> | undefined;
  /** Asked before every step that can change something. A denial ends the call with `denied`. */
  approve?: Approve | undefined;
  /** Called when the model asks a person for help. Setting it tells the model that it can. */
  onHandoff?: OnHandoff | undefined;
  /** Called, instead of closing the browser, after run code has called `browser.close()`. */
  onCloseRequested?: ((context: { key?: string }) => unknown) | undefined;
  /** Called once, when the session is lost. */
  onSessionLost?: ((loss: SessionLoss) => unknown) | undefined;
  /** Called after every call of any tool. */
  onRunReport?: ((report: RunReport) => unknown) | undefined;
}

export interface FacadeOptions extends FacadeToolsOptions {
  /** A local headless Chromium by default. A string is a CDP URL. */
  browser?: BrowserOptions | string | undefined;
}

/** In a pool, `{key}` in a path stands for the key. */
export interface FacadePoolOptions extends FacadeOptions {
  /** The most browsers at once. 8 by default. */
  max?: number | undefined;
  /** How long a new key waits for a free place. 30,000 by default. */
  waitMs?: number | undefined;
  /** How long a browser may go unused before it is closed. 600,000 by default. */
  idleMs?: number | undefined;
  /** How many browsers to keep started for keys that have not come yet. None by default. */
  spare?: number | undefined;
  /** Options of one key, which replace the pool's. */
  optionsFor?: ((key: string) => FacadeOptions | Promise<FacadeOptions>) | undefined;
}

/** The options of the local browser, unless `browser` names another kind. */
export function localOf({ browser = {} }: FacadeOptions): LocalBrowser | undefined {
  if (typeof browser === "string") return undefined;
  return browser.type === undefined || browser.type === "local" ? browser : undefined;
}
