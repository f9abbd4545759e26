import type { Stagehand } from "@browserbasehq/stagehand";
import type { Action, ScreenshotOptions, SnapshotOptions } from "../contract/input-types.ts";
import { makeRoutine } from "../contract/routines/make.ts";
import type { Routine } from "../protocol/routine-format.ts";
import type { ToolDefinition } from "../contract/tools.ts";
import type { StorageState } from "../protocol/network.ts";
import type { PersonInput } from "../protocol/person.ts";
import type { Recording } from "../protocol/routines.ts";
import { borrow } from "./browser/browser-source.ts";
import { launcher } from "./browser/launch.ts";
import type { CallRequest } from "./call/call-record.ts";
import { CallRunner } from "./call/call-runner.ts";
import type { Leg } from "./call/call.ts";
import { checkSchema, checkValue } from "./call/check-value.ts";
import { copyInput } from "./call/copy-input.ts";
import { failedResult } from "./call/failed-result.ts";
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
import { toResult, waitingText } from "./call/to-result.ts";
import { FacadeError, inputError, StagehandFacadeInputError, withoutStack } from "./errors.ts";
import type { Facade } from "./facade-types.ts";
import { fileResponse } from "./files/file-response.ts";
import { facadeInstructions, facadeTools } from "./options/advertise.ts";
import { checkOptions } from "./options/check-options.ts";
import type { FacadeOptions, FacadeToolsOptions } from "./options/options.ts";
import { ignore } from "./waits.ts";
import type { LiveView, ScreenUpdate, Verdict, ViewChannel } from "./person/types.ts";

/**
 * A `Stagehand`, named by its shape. The class has private members, so as a type it would refuse
 * an instance from the user's own copy of the package.
 */
export interface AnyStagehand {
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

/**
 * A facade in this process. Construct one to use a Stagehand that you already have.
 *
 * @example
 * const facade = new StagehandFacadeTools(await Stagehand.create({ browser }));
 */
export class StagehandFacadeTools implements Facade {
  readonly #runner: CallRunner;

  /** Over the caller's Stagehand, which stays theirs to close. Nothing is sent until the first call. */
  constructor(stagehand: AnyStagehand, options?: FacadeToolsOptions);
  /** @internal */
  constructor(runner: CallRunner);
  constructor(source: AnyStagehand | CallRunner, options: FacadeToolsOptions = {}) {
    this.#runner = source instanceof CallRunner ? source : runnerOver(source, options);
  }

  get sessionLoss(): SessionLoss | undefined {
    return this.#runner.session.loss;
  }

  get session(): RemoteSession | undefined {
    const { remote } = this.#runner.session;
    return remote && { ...remote };
  }

  get view(): ViewChannel {
    return this.#runner.person.channel;
  }

  async warm(): Promise<void> {
    if (!this.#runner.over) await this.#runner.session.warm().catch(ignore);
  }

  async diagnose(): Promise<Diagnosis> {
    const { over, session } = this.#runner;
    if (over) throw session.signal.reason ?? inputError("closed");
    return await session.diagnose();
  }

  async run<Value = unknown>(code: string, options?: RunOptions<Value>): Promise<Value> {
    const { schema, ...rest } = options ?? {};
    checkSchema(schema);
    return checkValue(await this.#value({ ...rest, tool: "run", input: { code } }), schema);
  }

  runActions(actions: readonly Action[], options?: CallOptions): Promise<ActionsResult> {
    return this.#value({ ...options, tool: "run", input: { actions } });
  }

  snapshot({ signal, ...input }: SnapshotOptions & AbortOptions = {}): Promise<string> {
    return this.#value({ signal, tool: "snapshot", input });
  }

  screenshot({ signal, ...input }: ScreenshotOptions & AbortOptions = {}): Promise<Screenshot> {
    return this.#value({ signal, tool: "screenshot", input });
  }

  async routine({ inputs, signal }: RoutineOptions = {}): Promise<Routine> {
    const given = copyInput(inputs);
    const recording = await this.#value<Recording>({
      signal,
      tool: "run",
      input: { recording: true },
    });
    const made = makeRoutine(recording, given);
    if ("problem" in made)
      throw this.#runner.explain(new StagehandFacadeInputError("invalid_input", made.problem));
    return made.routine;
  }

  async replay(routine: Routine, options?: ReplayOptions): Promise<ReplayResult> {
    const { inputs, ...rest } = options ?? {};
    const input = { replay: routine ?? null, inputs };
    const { value, files } = await this.#outcome<ReplayResult>({ ...rest, tool: "run", input });
    return { ...value, files };
  }

  async call(name: string, input?: unknown, options?: CallOptions): Promise<CallResult> {
    const runner = this.#runner;
    const { notice } = runner;
    runner.notice = undefined;
    const { signal, onStep } = options ?? {};
    const leg = runner.start({ resultFor: "model", tool: name, input, signal, onStep });
    const result = await this.#result(leg, { signal, onStep });
    if (notice) result.content.unshift({ type: "text", text: notice });
    return result;
  }

  async resume(id: string, verdict: Verdict | "wait", options?: CallOptions): Promise<CallResult> {
    const leg = this.#runner.calls.legAfter(id);
    if (!leg) return this.#unknownCall();
    const result = this.#result(leg, options);
    if (verdict !== "wait") leg.answer(verdict);
    return await result;
  }

  async cancel(id: string): Promise<CallResult> {
    const call = this.#runner.calls.legAfter(id)?.call;
    call?.abort();
    return call ? await this.#result(call.leg) : this.#unknownCall();
  }

  toolDefinitions(): ToolDefinition[] {
    return facadeTools(this.#runner.person.advertised);
  }

  instructions(): string {
    return facadeInstructions(this.#runner.person.advertised);
  }

  async addFile(file: IncomingFile, { signal }: AbortOptions = {}): Promise<ResultFile> {
    if (this.#runner.over) throw inputError("closed");
    return await this.#runner.shelf.add(file, signal);
  }

  getFile(name: string): Promise<File> {
    return this.#runner.shelf.get(name);
  }

  async serveFile(name: string): Promise<Response> {
    return fileResponse(await this.getFile(name));
  }

  liveView({ port }: { port?: number | undefined } = {}): Promise<LiveView> {
    return this.#runner.person.liveView(port);
  }

  watch({
    frames = true,
    signal,
  }: { frames?: boolean } & AbortOptions = {}): AsyncIterable<ScreenUpdate> {
    return this.#runner.person.viewSession.watch(frames, signal);
  }

  sendInput(...inputs: PersonInput[]): Promise<void> {
    return this.#runner.person.viewSession.input(inputs);
  }

  saveStorageState(path?: string): Promise<StorageState> {
    return this.#runner.saveState(path);
  }

  close(): Promise<void> {
    return this.#runner.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #unknownCall(): CallResult {
    return failedResult(inputError("unknown_call"), this.#runner.over);
  }

  async #result(leg: Leg, options?: CallOptions): Promise<CallResult> {
    const runner = this.#runner;
    const stage = await leg.follow(options);
    const result = toResult(stage, runner.over);
    const files = await runner.shelf.describe(stage.paths);
    const content = result.content.map((part) =>
      part.type === "text" ? { ...part, text: runner.shown(part.text, result.code) } : part,
    );
    return { ...result, content, files };
  }

  async #value<Value>(request: Omit<CallRequest, "resultFor">): Promise<Value> {
    return (await this.#outcome<Value>(request)).value;
  }

  async #outcome<Value>(
    request: Omit<CallRequest, "resultFor">,
  ): Promise<{ value: Value; files: ResultFile[] }> {
    const leg = this.#runner.start({ ...request, resultFor: "api" });
    const { record, waiting, paths } = await leg.follow(request);
    const files = await this.#runner.shelf.describe(paths);
    if (waiting) throw new FacadeError("waiting", waitingText(waiting), { waiting });
    if (record.error) throw record.error;
    return { value: record.outcome?.value as Value, files };
  }
}

/**
 * A facade with a browser of its own, which it launches or connects to on the first call.
 *
 * @example
 * const facade = createFacade({ allowedDomains: ["example.com"] });
 * try {
 *   await facade.runActions([{ op: "goto", url: "https://example.com" }]);
 *   console.log(await facade.snapshot());
 * } finally {
 *   await facade.close();
 * }
 */
export function createFacade(options: FacadeOptions = {}): StagehandFacadeTools {
  checkOptions(options, "facade");
  return new StagehandFacadeTools(new CallRunner(launcher(options), { ...options }));
}
