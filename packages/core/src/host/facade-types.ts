import type { Action, ScreenshotOptions, SnapshotOptions } from "../contract/input-types.ts";
import type { Routine } from "../protocol/routine-format.ts";
import type { ToolDefinition } from "../contract/tools.ts";
import type { StorageState } from "../protocol/network.ts";
import type { PersonInput } from "../protocol/person.ts";
import type {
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
  Screenshot,
  SessionLoss,
} from "./call/results.ts";
import type { LiveView, ScreenUpdate, Verdict, ViewChannel } from "./person/types.ts";

/**
 * One browser behind three tools, wherever it runs. Calls run one at a time, in order.
 *
 * @example
 * const facade: Facade = createFacade(); // Or pool.for(user).
 * await facade.call("run", { actions: [{ op: "goto", url: "https://example.com" }] });
 * const { content } = await facade.call("snapshot", {});
 */
export interface Facade extends AsyncDisposable {
  /**
   * Answers a model's tool call. It takes the arguments as they came, and never throws.
   *
   * @example
   * const result = await facade.call("run", input, {
   *   onStep: (step) => console.log(describeStep(step)),
   * });
   */
  call(name: string, input?: unknown, options?: CallOptions): Promise<CallResult>;
  /**
   * Answers the step at which a call waits, and gives what the call comes to next. A step takes
   * only its first answer, so resuming again repeats nothing and gives the same result. `"wait"`
   * leaves the answer to somebody else, such as the live view. It never throws.
   *
   * @example
   * let result = await facade.call("run", input);
   * while (result.waiting) {
   *   result = await facade.resume(result.waiting.id, await askUser(result.waiting.step));
   * }
   */
  resume(id: string, verdict: Verdict | "wait", options?: CallOptions): Promise<CallResult>;
  /** Stops the call that gave this `waiting.id`, wherever it is by now, and gives how it ended. */
  cancel(id: string): Promise<CallResult>;

  /**
   * Runs Playwright code, the body of an async function, and gives the value that it returns.
   *
   * @example
   * const price = await facade.run("return await page.getByTestId(args.sku).innerText()", {
   *   args: { sku },
   *   schema: z.string(),
   * });
   */
  run<Value = unknown>(code: string, options?: RunOptions<Value>): Promise<Value>;
  /** Performs actions on snapshot IDs, in order, and stops at the first that fails. */
  runActions(actions: readonly Action[], options?: CallOptions): Promise<ActionsResult>;
  /** The page as an outline with IDs. */
  snapshot(options?: SnapshotOptions & AbortOptions): Promise<string>;
  screenshot(options?: ScreenshotOptions & AbortOptions): Promise<Screenshot>;

  /**
   * The job that this facade has done, as JSON that `replay` does again. It needs the option `record`,
   * or a replay that diverged: it then gives the mended routine.
   *
   * @example
   * const routine = await facade.routine({ inputs: { good: "Oats", who: "Ann" } });
   */
  routine(options?: RoutineOptions): Promise<Routine>;
  /**
   * Does a routine's job with no model. Where the page is not as it was recorded, it throws
   * `replay_diverged` and leaves the page as it is.
   *
   * @example
   * const { value, files } = await facade.replay(routine, { inputs: { good: "Rice", who: "Zoë" } });
   */
  replay(routine: Routine, options?: ReplayOptions): Promise<ReplayResult>;

  /** The three tools as this facade's model is told of them. */
  toolDefinitions(): ToolDefinition[];
  /** Text for the system prompt. */
  instructions(): string;

  /**
   * Keeps a file for the agent, whose `upload` then finds it by the name that this gives.
   *
   * @example
   * const { name } = await facade.addFile(new File([bytes], "order.csv"));
   */
  addFile(file: IncomingFile, options?: AbortOptions): Promise<ResultFile>;
  /** One of a result's `files`, or a file that was added. */
  getFile(name: string, options?: AbortOptions): Promise<File>;
  /**
   * The same file as a download that a route can return. It is never held in memory.
   *
   * @example
   * export const GET = () => pool.for(user).serveFile("invoice.pdf");
   */
  serveFile(name: string, options?: AbortOptions): Promise<Response>;
  /** Gives the cookies and local storage, and saves them to `path` or the `storageState` file. */
  saveStorageState(path?: string): Promise<StorageState>;

  /**
   * Serves a page on loopback where a person can watch, approve and take over. While one is open,
   * this gives the same one. The browser starts when somebody looks.
   */
  liveView(options?: { port?: number | undefined }): Promise<LiveView>;
  /** All that the live view's page reads and does, with no server. */
  readonly view: ViewChannel;
  /** The live view's pictures and tabs, for a view of your own. It ends with the browser, or `signal`. */
  watch(options?: { frames?: boolean } & AbortOptions): AsyncIterable<ScreenUpdate>;
  /** Sends a person's input from a view of your own. Nobody is asked to approve it. */
  sendInput(...inputs: PersonInput[]): Promise<void>;

  /** `undefined` until the session is lost. */
  readonly sessionLoss: SessionLoss | undefined;
  /** The session at Browserbase or on a WebDriver server, once the browser has started. */
  readonly session: RemoteSession | undefined;
  /**
   * Starts the browser now, so that the first call need not wait. It never rejects: if the start
   * fails, the next call tries again and reports why.
   */
  warm(): Promise<void>;
  /** Starts the browser, which checks it and Stagehand, and gives their versions or throws why not. */
  diagnose(): Promise<Diagnosis>;
  /**
   * Stops the running call, saves the login, and gives back a browser that the facade acquired.
   * Later calls fail, but a pool's key gets a new browser. Closing again does nothing.
   */
  close(): Promise<void>;
}

/** The part of a facade that a framework's tools need, and so all that a fake of one must have. */
export type FacadeCaller = Pick<Facade, "call" | "toolDefinitions" | "instructions">;
