import { extname, join } from "node:path";
import {
  createFacade,
  createFacadePool,
  facadeInstructions,
  facadeTools,
  isFacadePool,
  type CallOptions,
  type CallResult,
  type FacadeCaller,
  type FacadeOptions,
  type FacadePool,
  type RunReport,
  type StagehandFacadeTools,
  type ToolDefinition,
} from "@stagehand-facade/core";
import { ignored, logFailure } from "../common/log.ts";

const KEY = "sole";
/** 24 days, about the longest that a timer can wait. */
const NEVER_MS = 24 * 86_400_000;

interface Habits {
  /** Replaces a lost browser, and tells the model. */
  restart: boolean;
  /** Awaited before each call. */
  prepare?: ((facade: StagehandFacadeTools) => Promise<void>) | undefined;
}

/** Keeps the trace of a lost browser, which is the one most worth reading. */
function numbered(path: string, count: number): string {
  const extension = extname(path);
  return count === 1
    ? path
    : `${path.slice(0, path.length - extension.length)}-${count}${extension}`;
}

/** A pool of one, since a pool is what replaces a lost browser. */
function restarting(options: FacadeOptions): FacadePool {
  let count = 0;
  return createFacadePool({
    max: 1,
    idleMs: NEVER_MS,
    // Paths given for one key are used as they are. Shared ones would be split up by key.
    optionsFor: () => ({
      ...options,
      allowPrivate: options.allowPrivate ?? "untilPublic",
      artifactRoot: options.artifactRoot ?? "stagehand-artifacts",
      trace: options.trace && numbered(options.trace, ++count),
    }),
  });
}

/** The one browser of a server over stdio, or of a shell session. It is set up on first use. */
export class SoleBrowser implements FacadeCaller, AsyncDisposable {
  readonly #options: FacadeOptions;
  readonly #habits: Habits;
  #source: StagehandFacadeTools | FacadePool | undefined;

  constructor(options: FacadeOptions, habits: Habits) {
    // A bad option must fail now, not on the first call. This launches nothing.
    void createFacade(options).close();
    this.#options = { ...options, onRunReport: (report) => this.#keepLogin(report) };
    this.#habits = habits;
  }

  /** Before the first use, saves files under `folder` unless an option has placed them. */
  workIn(folder: string): void {
    this.#options.artifactRoot ??= join(folder, "stagehand-artifacts");
  }

  async facade(): Promise<StagehandFacadeTools> {
    const source = this.#open();
    const facade = isFacadePool(source) ? await source.get(KEY) : source;
    await this.#habits.prepare?.(facade);
    return facade;
  }

  async call(name: string, input?: unknown, options?: CallOptions): Promise<CallResult> {
    // What stops this also stops the call, which then says why.
    if (this.#habits.prepare) await this.facade().catch(ignored("preparing the browser"));
    const source = this.#open();
    return await (isFacadePool(source) ? source.for(KEY) : source).call(name, input, options);
  }

  toolDefinitions(): ToolDefinition[] {
    return facadeTools(this.#options);
  }

  instructions(): string {
    return facadeInstructions(this.#options);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#open().close();
  }

  #open(): StagehandFacadeTools | FacadePool {
    return (this.#source ??= (this.#habits.restart ? restarting : createFacade)(this.#options));
  }

  /** A process that is killed has no time to save, and Codex kills its servers within milliseconds. */
  #keepLogin({ error, closeRequested }: RunReport): void {
    // Only after code or actions have really run. Saving must never be what starts a browser.
    const hasRun = !error || error.code === "execution_failed";
    if (!this.#options.storageState || closeRequested || !hasRun) return;
    this.facade()
      .then((facade) => facade.saveStorageState())
      .catch(logFailure("saving the login"));
  }
}
