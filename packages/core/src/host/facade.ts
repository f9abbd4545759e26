import type { Stagehand } from "@browserbasehq/stagehand";
import type { Action, ScreenshotOptions, SnapshotOptions } from "../contract/input-types.ts";
import type { ToolDefinition } from "../contract/tools.ts";
import type { StorageState } from "../protocol/network.ts";
import type { PersonInput } from "../protocol/person.ts";
import { borrow } from "./browser/browser-source.ts";
import { launcher } from "./browser/launch.ts";
import { contentOf } from "./call/call-record.ts";
import { CallRunner } from "./call/call-runner.ts";
import type {
  ActionsResult,
  CallOptions,
  CallResult,
  Diagnosis,
  RemoteSession,
  Screenshot,
  SessionLoss,
} from "./call/results.ts";
import { inputError, StagehandFacadeInputError, withoutStack } from "./errors.ts";
import { facadeInstructions, facadeTools } from "./options/advertise.ts";
import { checkOptions } from "./options/check-options.ts";
import type { FacadeOptions, FacadeToolsOptions } from "./options/options.ts";
import { ignore } from "./waits.ts";
import type { LiveView, ScreenUpdate } from "./person/types.ts";

/**
 * A `Stagehand`, named by its shape. The class has private members, so as a type it would refuse
 * an instance from the user's own copy of the package.
 */
interface AnyStagehand {
  readonly browser: object;
  experimentalBatch(...args: never[]): Promise<unknown>;
  close(): Promise<void>;
}

function runnerOver(stagehand: AnyStagehand, options: FacadeToolsOptions): CallRunner {
  if (typeof stagehand?.experimentalBatch !== "function") {
    const message =
      "StagehandFacadeTools needs a Stagehand, from `await Stagehand.create({ browser })`. To launch a browser, use createFacade().";
    throw withoutStack(new StagehandFacadeInputError("invalid_option", message));
  }
  checkOptions(options, "tools");
  return new CallRunner(borrow(stagehand as Stagehand), { ...options });
}

/** What an adapter needs. A facade has it, and so has `pool.for(key)`. */
export type FacadeCaller = Pick<StagehandFacadeTools, "call" | "toolDefinitions" | "instructions">;

/** One browser behind three tools. Calls run one at a time, in order. */
export class StagehandFacadeTools implements AsyncDisposable {
  readonly #runner: CallRunner;

  /** Over the caller's Stagehand, which stays theirs to close. Nothing is sent until the first call. */
  constructor(stagehand: AnyStagehand, options?: FacadeToolsOptions);
  /** @internal */
  constructor(runner: CallRunner);
  constructor(source: AnyStagehand | CallRunner, options: FacadeToolsOptions = {}) {
    this.#runner = source instanceof CallRunner ? source : runnerOver(source, options);
  }

  /** `undefined` until the session is lost. */
  get sessionLoss(): SessionLoss | undefined {
    return this.#runner.session.loss;
  }

  /** The session at Browserbase or on a WebDriver server, once the browser has started. */
  get session(): RemoteSession | undefined {
    const { remote } = this.#runner.session;
    return remote && { ...remote };
  }

  /**
   * Starts the browser now, so that the first call need not wait. It never rejects: if the start
   * fails, the next call tries again and reports why.
   */
  async warm(): Promise<void> {
    if (!this.#runner.over) await this.#runner.session.warm().catch(ignore);
  }

  /** Starts the browser, which checks it and Stagehand, and gives their versions or throws why not. */
  async diagnose(): Promise<Diagnosis> {
    const { over, session } = this.#runner;
    if (over) throw session.signal.reason ?? inputError("closed");
    return await session.diagnose();
  }

  /** Runs Playwright code, the body of an async function, and gives the value that it returns. */
  run<Value = unknown>(code: string, { signal }: CallOptions = {}): Promise<Value> {
    return this.#value("run", { code }, signal);
  }

  /** Performs actions on snapshot IDs, in order, and stops at the first that fails. */
  runActions(actions: readonly Action[], { signal }: CallOptions = {}): Promise<ActionsResult> {
    return this.#value("run", { actions }, signal);
  }

  /** The page as an outline with IDs. */
  snapshot({ signal, ...input }: SnapshotOptions & CallOptions = {}): Promise<string> {
    return this.#value("snapshot", input, signal);
  }

  screenshot({ signal, ...input }: ScreenshotOptions & CallOptions = {}): Promise<Screenshot> {
    return this.#value("screenshot", input, signal);
  }

  /** Answers a model's tool call. It takes the arguments as they came, and never throws. */
  async call(name: string, input?: unknown, options?: CallOptions): Promise<CallResult> {
    const runner = this.#runner;
    const { notice } = runner;
    runner.notice = undefined;
    const record = await runner.perform({
      resultFor: "model",
      tool: name,
      input,
      signal: options?.signal,
    });
    const isError = record.error !== undefined;
    return {
      content: [...(notice ? [{ type: "text", text: notice } as const] : []), ...contentOf(record)],
      isError,
      terminal: isError && runner.over,
    };
  }

  /** `facadeTools()` for this facade's options. */
  toolDefinitions(): ToolDefinition[] {
    return facadeTools(this.#runner.person.advertised);
  }

  /** `facadeInstructions()` for this facade's options. */
  instructions(): string {
    return facadeInstructions(this.#runner.person.advertised);
  }

  /**
   * Serves a page on loopback where a person can watch, approve and take over. While one is open,
   * this gives the same one. The browser starts when somebody looks.
   */
  liveView({ port }: { port?: number | undefined } = {}): Promise<LiveView> {
    return this.#runner.person.liveView(port);
  }

  /** The live view's pictures and tabs, for a view of your own. It ends with the facade, or `signal`. */
  watch({
    frames = true,
    signal,
  }: { frames?: boolean } & CallOptions = {}): AsyncIterable<ScreenUpdate> {
    return this.#runner.person.viewSession.watch(frames, signal);
  }

  /** Sends a person's input from a view of your own. Nobody is asked to approve it. */
  sendInput(...inputs: PersonInput[]): Promise<void> {
    return this.#runner.person.viewSession.input(inputs);
  }

  /** Gives the cookies and local storage, and saves them to `path` or the `storageState` file. */
  saveStorageState(path?: string): Promise<StorageState> {
    return this.#runner.saveState(path);
  }

  /**
   * Stops the running call, saves the `storageState` file, and gives back a browser that the
   * facade acquired. Later calls fail. Closing again does nothing.
   */
  close(): Promise<void> {
    return this.#runner.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #value<Value>(tool: string, input: unknown, signal?: AbortSignal): Promise<Value> {
    const { error, outcome } = await this.#runner.perform({
      resultFor: "api",
      tool,
      input,
      signal,
    });
    if (error) throw error;
    return outcome?.value as Value;
  }
}

/** A facade with a browser of its own, which it launches or connects to on the first call. */
export function createFacade(options: FacadeOptions = {}): StagehandFacadeTools {
  checkOptions(options, "facade");
  return new StagehandFacadeTools(new CallRunner(launcher(options), { ...options }));
}
