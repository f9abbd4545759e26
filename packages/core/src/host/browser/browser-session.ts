import { messages } from "../../contract/messages.ts";
import type { StorageState } from "../../protocol/network.ts";
import type { Request, Settings } from "../../protocol/wire.ts";
import type { Redactor } from "../call/redact.ts";
import type { Diagnosis, RemoteSession, SessionLoss } from "../call/results.ts";
import { debug } from "../debug.ts";
import {
  codeOf,
  errorOf,
  inputError,
  isFacadeError,
  messageOf,
  StagehandFacadeSessionLostError,
  withoutStack,
} from "../errors.ts";
import type { DownloadFolder } from "../files/downloads.ts";
import { Logins } from "../files/logins.ts";
import { parseState, stateError } from "../files/storage-state.ts";
import type { FacadeToolsOptions } from "../options/options.ts";
import { settingsOf, type OfflineSettings } from "../options/settings.ts";
import { release } from "../transport/release.ts";
import { malformed } from "../transport/replies.ts";
import { checkInternals, endpointOf, socketOf } from "../transport/stagehand-internals.ts";
import { WorkerClient, type LossTracker } from "../transport/worker-client.ts";
import { ignore, notify, onAbort, untilAborted, warn } from "../waits.ts";
import type { BrowserSource, Lease } from "./browser-source.ts";
import { stagehandVersion } from "./load-stagehand.ts";

/** For preparing, and for loading or saving a login, which visit pages. */
const SETUP_MS = 60_000;

export interface Link {
  worker: WorkerClient;
  settings: Settings;
}

/** A facade's hold on its browser: start-up, the saved login, the loss latch and letting go. */
export class BrowserSession implements LossTracker {
  readonly settings: OfflineSettings;
  readonly logins: Logins;
  loss: SessionLoss | undefined;
  /** The tool that is running, or that ran last. */
  tool = "run";
  /** Whether the last start failed, and no other has begun. */
  failedToStart = false;

  readonly #source: BrowserSource;
  readonly #options: FacadeToolsOptions;
  readonly #redact: Redactor;
  readonly #lost = new AbortController();
  readonly #stopStart = new AbortController();
  /** A login is read after most calls, and what it lacks is said once. */
  readonly #warned = new Set<string>();
  #starting: Promise<Link> | undefined;
  #lease: Lease | undefined;
  #worker: WorkerClient | undefined;
  #detaching: Promise<void> | undefined;
  #closingBrowser: Promise<void> | undefined;

  constructor(
    source: BrowserSource,
    options: FacadeToolsOptions,
    redact: Redactor,
    key = "default",
  ) {
    this.#source = source;
    this.#options = options;
    this.#redact = redact;
    this.settings = settingsOf(options, source.owned);
    this.logins = new Logins(options.storageState, key, {
      read: () => this.#readLogin(),
      isThere: () => this.#isThere,
      describe: (error) => this.#reason(error),
    });
  }

  /** A caller may have closed their Stagehand first, which is no loss to report. */
  get #isThere(): boolean {
    const { browser, initialized } = this.#lease?.stagehand ?? {};
    return !this.loss && browser?.connected !== false && initialized !== false;
  }

  get signal(): AbortSignal {
    return this.#lost.signal;
  }

  get remote(): RemoteSession | undefined {
    const { session, stagehand } = this.#lease ?? {};
    const id = stagehand?.browser?.sessionId;
    return session ?? (id ? { id } : undefined);
  }

  lose(cause: string): Error {
    if (!this.loss) {
      const { provider, since, sessionTimeoutMs } = this.#lease ?? {};
      const sessionId = this.remote?.id;
      this.#worker?.close();
      this.loss = Object.freeze({
        cause: this.#redact.diagnostic(cause),
        tool: this.tool,
        at: new Date().toISOString(),
        ...(provider && { provider }),
        ...(sessionId && { sessionId }),
        ...(since && { sessionAgeMs: Date.now() - since }),
        ...(sessionTimeoutMs && { sessionTimeoutMs }),
      });
      debug("browser", `the session is lost: ${cause}`);
      this.logins.onLoss(this.loss.cause);
      this.#lost.abort(new StagehandFacadeSessionLostError(this.loss));
      // What is left of the browser costs memory or money. `end` reports a failure to release it.
      if (this.#source.owned) this.#closeBrowser().catch(ignore);
      notify(this.#options.onSessionLost, this.loss);
    }
    return this.signal.reason as Error;
  }

  /** Starts on first use. A start that failed is tried again by the next call. */
  link(): Promise<Link> {
    this.failedToStart = false;
    return (this.#starting ??= this.#start().catch((error: unknown) => {
      this.#starting = undefined;
      this.failedToStart = true;
      throw error;
    }));
  }

  /** Starts, and has the worker ready for a first call. */
  async warm(): Promise<void> {
    const link = await this.link();
    // The start of a browser of our own has done this.
    if (!this.#source.owned) await this.request(link, { op: "prepare", settings: link.settings });
  }

  async diagnose(): Promise<Diagnosis> {
    await this.warm();
    const { worker } = await this.link();
    const socket = this.#lease && socketOf(this.#lease.stagehand);
    const version = socket && (await worker.watch(socket.sendCommand("Browser.getVersion")));
    const { product = "unknown" } = (version ?? {}) as { product?: string };
    return { stagehand: stagehandVersion(), browser: product };
  }

  /** Sends a request that is no tool call, and returns its value. */
  async request({ worker }: Link, request: Request): Promise<unknown> {
    const reply = await untilAborted(worker.request(request, { timeoutMs: SETUP_MS }), this.signal);
    if (request.op === "view" && request.order.do === "input") this.logins.saveSoon();
    if (reply.kind !== "outcome") throw malformed("bad kind");
    if (reply.failure?.kind === "lost") throw this.lose(reply.failure.message);
    if (reply.failure) throw errorOf(reply.failure, undefined);
    for (const warning of reply.warnings ?? []) {
      if (!this.#warned.has(warning)) warn(this.#redact.diagnostic(warning));
      this.#warned.add(warning);
    }
    return reply.value;
  }

  async #readLogin(): Promise<StorageState> {
    const link = await this.link();
    const state = parseState(
      await this.request(link, { op: "saveState", settings: link.settings }),
    );
    if (typeof state === "string") throw malformed("bad value");
    return state;
  }

  /**
   * Saves the login and the downloads, and lets go of the worker. Only a session that started, and so
   * loaded its login, and that is still alive, may replace it.
   */
  detach(downloads: DownloadFolder): Promise<void> {
    // The first to ask has been told of any failure.
    return this.#detaching?.catch(ignore) ?? (this.#detaching = this.#detach(downloads));
  }

  async #detach(downloads: DownloadFolder): Promise<void> {
    this.#stopStart.abort(inputError("closed"));
    const link = await this.#starting?.catch(ignore);
    if (!link || this.loss) return;
    link.worker.hurry();
    try {
      await this.logins.close();
    } catch (error) {
      if (codeOf(error) === "storage_state") throw error;
      this.#reportUnsaved(error);
    } finally {
      await this.#release(link, downloads);
    }
  }

  #reportUnsaved(error: unknown): void {
    const cause = this.loss?.cause;
    const unsaved = this.logins.unsaved(cause ?? this.#reason(error));
    if (cause === undefined || cause === messages.lost_worker) throw unsaved;
    // The browser had gone before `close()`, often by its owner's hand, so closing has not failed.
    warn(unsaved.message);
  }

  async #release({ worker, settings }: Link, downloads?: DownloadFolder): Promise<void> {
    worker.close();
    if (this.#isThere) await release(worker, settings.facade, downloads);
  }

  /** Gives back a browser that the facade acquired. `evenBorrowed` closes the caller's too. */
  async end(evenBorrowed: boolean): Promise<void> {
    if (this.#source.owned || evenBorrowed) await this.#closeBrowser();
  }

  async #closeBrowser(): Promise<void> {
    await (this.#closingBrowser ??= this.#lease?.close(true));
  }

  async #start(): Promise<Link> {
    // Read first, so that a bad file costs no launch.
    const state = await this.logins.load();
    try {
      const link = await this.#connect();
      if (state) await this.#load(link, state);
      return link;
    } catch (error) {
      this.#worker?.close();
      if (this.#source.owned && !this.loss) {
        await this.#lease?.close(false).catch(ignore);
        this.#lease = undefined;
      }
      throw error;
    }
  }

  async #connect(): Promise<Link> {
    try {
      this.#lease = await this.#source.acquire(this.#stopStart.signal);
      const { stagehand, workerEndpoint, unreachable } = this.#lease;
      const given = this.#options.cdpUrl ?? workerEndpoint;
      const whenIdle = this.#source.owned || this.#options.onSessionLost !== undefined;
      const worker = (this.#worker = new WorkerClient(stagehand, this, whenIdle));
      onAbort(unreachable, () => worker.hurry());
      await worker.watch(checkInternals(stagehand, given === undefined));
      const link = {
        worker,
        settings: { ...this.settings, cdpUrl: given ?? endpointOf(stagehand), seekDirect: !given },
      };
      if (this.#source.owned) await this.request(link, { op: "prepare", settings: link.settings });
      return link;
    } catch (error) {
      this.signal.throwIfAborted();
      if (isFacadeError(error, "pool_full") || isFacadeError(error, "launch_failed")) throw error;
      throw withoutStack(inputError("launch_failed", { reason: this.#reason(error) }));
    }
  }

  async #load(link: Link, state: StorageState): Promise<void> {
    try {
      await this.request(link, { op: "loadState", settings: link.settings, state });
    } catch (error) {
      await this.#release(link);
      this.signal.throwIfAborted();
      throw stateError(this.logins.name, "loaded", this.#reason(error));
    }
  }

  #reason(error: unknown): string {
    // Stagehand keeps a provider's own answer, such as a 401, in the cause.
    const { cause } = Object(error) as Error;
    const reasons = [error, ...(cause instanceof Error ? [cause] : [])].map(messageOf);
    return this.#redact.diagnostic(reasons.map((text) => text.replace(/\.$/, "")).join(": "));
  }
}
