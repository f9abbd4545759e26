import { defaults, limits } from "../../contract/limits.ts";
import { fill, messages } from "../../contract/messages.ts";
import { parseCall } from "../../contract/parse-call.ts";
import type { ToolCall } from "../../contract/tool-inputs.ts";
import type { StorageState } from "../../protocol/network.ts";
import type { Step } from "../../protocol/steps.ts";
import { isForPerson } from "../../protocol/person.ts";
import type { HostRequest, Outcome, ToolRequest } from "../../protocol/wire.ts";
import { BrowserSession, type Link } from "../browser/browser-session.ts";
import type { BrowserSource } from "../browser/browser-source.ts";
import { hideFromDebug } from "../debug.ts";
import { bothFailed, codeOf, errorOf, inputError, StagehandFacadeInputError } from "../errors.ts";
import { ArtifactFolder } from "../files/artifacts.ts";
import { FileShelf } from "../files/file-shelf.ts";
import { createAnswerer, type FileRequest } from "../files/host-requests.ts";
import { UploadFolder } from "../files/uploads.ts";
import { localOf, type FacadeOptions } from "../options/options.ts";
import { Person } from "../person/person.ts";
import type { Verdict } from "../person/types.ts";
import { checkOutcome } from "../transport/replies.ts";
import { sendCall } from "../transport/send-call.ts";
import { ignore, onAbort, untilAborted, within } from "../waits.ts";
import type { CallRequest, CallRecord } from "./call-record.ts";
import { Call, type Leg } from "./call.ts";
import { copyInput, NOT_JSON } from "./copy-input.ts";
import { cleanupError, explain } from "./explain.ts";
import { hideFolders } from "./hide-folders.ts";
import { Observer } from "./observer.ts";
import { OpenCalls } from "./open-calls.ts";
import { Queue, type Turn } from "./queue.ts";
import { createRedactor, type Redactor } from "./redact.ts";
import type { CallResult } from "./results.ts";
import { checkSyntax } from "./syntax.ts";

const CLOSE_HOOK_MS = 30_000;
const MODES = ["code", "actions", "replay", "recording"] as const;

/** Takes every call of one facade through the queue, the deadlines, the checks and the files. */
export class CallRunner {
  readonly session: BrowserSession;
  readonly person: Person;
  readonly shelf: FileShelf;
  readonly calls: OpenCalls;
  /** Shown to the model before its next result. */
  notice: string | undefined;
  /** Called when the last call in the queue has settled, and when the facade has closed. */
  onIdle: (() => void) | undefined;

  readonly #options: FacadeOptions;
  readonly #queue = new Queue();
  readonly #redact: Redactor;
  readonly #observer: Observer;
  readonly #artifacts: ArtifactFolder;
  readonly #uploads: UploadFolder;
  readonly #added: UploadFolder;
  /** A pool's shelf outlasts the key's browser. */
  readonly #ownsShelf: boolean;
  /** Aborted when run code closes the browser. Its call cannot wait for a save queued behind it. */
  readonly #closedByCode = new AbortController();
  /** Settle when every call that was sent has, and when every save has. */
  #sending: Promise<unknown> | undefined;
  #saving: Promise<void> | undefined;
  #missedCaptures = 0;
  #closed = false;
  #ending: Promise<void> | undefined;

  constructor(source: BrowserSource, options: FacadeOptions, shelf?: FileShelf, key?: string) {
    hideFromDebug(options);
    this.#options = options;
    this.#redact = createRedactor(options);
    this.session = new BrowserSession(source, options, this.#redact, key);
    this.person = new Person(this.session, options, this.#redact);
    this.person.viewSession.onHandedBack = () => this.idle && this.onIdle?.();
    this.#observer = new Observer(options, this.#redact);
    this.calls = new OpenCalls(options.timeouts?.handoffMs ?? defaults.timeouts.handoffMs);
    this.shelf = shelf ?? new FileShelf(options, source.owned ? "stagehand-artifacts" : ".");
    this.#ownsShelf = !shelf;
    this.#artifacts = new ArtifactFolder(
      this.shelf.root,
      options.maxDownloadBytes ?? defaults.maxDownloadBytes,
      localOf(options)?.downloadsPath,
    );
    this.#uploads = new UploadFolder(options.uploadRoot, options);
    this.#added = new UploadFolder(this.shelf.addedFolder, options);
    onAbort(this.session.signal, () => this.calls.stopAll(this.session.signal.reason));
  }

  get idle(): boolean {
    return this.#queue.idle && !this.person.viewSession.held;
  }

  get busy(): boolean {
    return this.#queue.busy;
  }

  /** No further call can work. */
  get over(): boolean {
    return this.#closed || this.session.loss !== undefined;
  }

  /** Starts a call, and gives its first leg. It never throws: a failure is the record's `error`. */
  start(request: CallRequest): Leg {
    const copy = { ...request, input: copyInput(request.input), args: copyInput(request.args) };
    const call = new Call({ call: copy, startedAt: new Date(), durationMs: 0, files: [] });
    const { leg } = call;
    if (request.signal?.aborted) call.abort(request.signal);
    void this.#observer
      .watch(call.record, () => this.#perform(call))
      .catch(ignore)
      .then(() => call.endLeg());
    return leg;
  }

  async #perform(call: Call): Promise<void> {
    const { record } = call;
    const stop = call.stop.signal;
    try {
      this.#refuseIfOver();
      const parsed = this.#parse(record);
      stop.throwIfAborted();
      this.calls.add(call);
      await this.#inTurn(
        stop,
        (link, turn) => this.person.during(link, stop, () => this.#send(parsed, call, link, turn)),
        parsed.tool !== "run",
      );
    } catch (error) {
      record.error = explain(error, this.#redact);
    } finally {
      this.calls.delete(call);
    }
  }

  /** An error of the host's own, without the secrets that it may quote. */
  explain(error: unknown): Error {
    return explain(error, this.#redact);
  }

  /** A result's text as a model may see it. */
  shown(text: string, code: CallResult["code"]): string {
    return this.#options.showPaths ? text : hideFolders(this.shelf.hidePaths(text), code);
  }

  /** Unlike a call, a save is not stopped by `close()`, which waits for it. */
  async saveState(path: string | undefined): Promise<StorageState> {
    try {
      this.#refuseIfOver();
      const stop = AbortSignal.any([this.session.signal, this.#closedByCode.signal]);
      if (path !== undefined) this.#uploads.hide(path);
      const saving = this.#inTurn(stop, () => this.session.logins.save(path));
      this.#saving = Promise.allSettled([this.#saving, saving]).then(ignore);
      return await saving;
    } catch (error) {
      throw explain(error, this.#redact);
    }
  }

  /** Runs a task when its turn comes and the browser is up. `stop` ends the wait for either. */
  async #inTurn<T>(
    stop: AbortSignal,
    task: (link: Link, turn: Turn) => Promise<T>,
    overtakes = true,
  ): Promise<T> {
    try {
      return await this.#queue.run(
        stop,
        async (turn) => task(await untilAborted(this.session.link(), stop), turn),
        { overtakes },
      );
    } finally {
      if (this.idle) this.onIdle?.();
    }
  }

  /** Stops the running call, fails the queued ones, and lets go of the browser. */
  async close(): Promise<void> {
    this.#closed = true;
    this.calls.stopAll(inputError("closed"));
    // Only the first to ask is told of a failure, so that `await using` does not report it twice.
    const ending = this.#ending ? this.#ending.catch(ignore) : this.#end(false);
    await ending.finally(() => this.#observer.flush());
  }

  #end(evenBorrowed: boolean): Promise<void> {
    return (this.#ending = (async () => {
      await Promise.all([this.#sending, this.#saving, this.person.close()]);
      try {
        await this.session
          .detach(this.#artifacts.downloads)
          .finally(() => this.session.end(evenBorrowed));
      } catch (error) {
        throw cleanupError(error, this.#redact);
      } finally {
        await this.#artifacts.downloads.close();
        if (this.#ownsShelf) await this.shelf.clear();
        this.onIdle?.();
      }
    })());
  }

  #refuseIfOver(): void {
    this.session.signal.throwIfAborted();
    if (this.#closed) throw inputError("closed");
  }

  #parse(record: CallRecord): ToolCall {
    const { resultFor, tool, input, args } = record.call;
    if (args === NOT_JSON)
      throw new StagehandFacadeInputError("invalid_input", "args is not JSON. Nothing ran.");
    const parsed =
      input !== NOT_JSON
        ? parseCall(tool, input, this.session.settings, resultFor === "model")
        : { problem: "The input is not JSON. Send the tool's arguments as a plain object." };
    if ("problem" in parsed) throw new StagehandFacadeInputError("invalid_input", parsed.problem);
    const { call } = parsed;
    record.tool = call.tool;
    if (call.tool === "run") record.mode = MODES.find((mode) => mode in call.input);
    if ("code" in call.input) checkSyntax(call.input.code);
    return call;
  }

  async #send(call: ToolCall, running: Call, link: Link, turn: Turn): Promise<void> {
    const { record } = running;
    const { resultFor, args, onStep } = record.call;
    const stop = running.stop.signal;
    this.session.tool = call.tool;
    const callsRoutine =
      "actions" in call.input && call.input.actions.some(({ op }) => op === "routine");
    const request: ToolRequest = {
      op: "tool",
      settings: link.settings,
      callId: running.id,
      resultFor,
      ...call,
      args,
      ...(callsRoutine && { routines: this.#options.routines }),
      // Whoever resumes a call may want its steps, though its first caller did not.
      ...((onStep ?? this.#options.approve) && { steps: true }),
      ...(this.#options.trace !== undefined && { trace: true }),
    };
    const answer = (ask: HostRequest): Promise<string> => this.#answer(ask, running, turn);
    const sending = sendCall(request, { ...link, stop, lost: this.session.signal, answer });
    this.#sending = Promise.allSettled([this.#sending, sending]).then(ignore);
    void this.#sending.then(() => this.session.logins.saveSoon());
    const outcome = await sending.catch((error: unknown) => {
      this.#countCapture(call, codeOf(error));
      throw error;
    });

    if (outcome.failure?.kind === "lost") throw this.session.lose(outcome.failure.message);
    checkOutcome(outcome, call, resultFor);
    this.#countCapture(call, outcome.failure?.code);
    record.outcome = outcome;
    if (outcome.failure)
      record.error = record.reported = errorOf(outcome.failure, running.abortedBy);
    await this.#applyEffects(outcome, record);
  }

  async #answer(ask: HostRequest, call: Call, turn: Turn): Promise<string> {
    if (ask.for === "steps") {
      for (const step of ask.steps) call.leg.tell(step);
      return "";
    }
    if (!isForPerson(ask)) return await this.#answerFile(ask, call.record.files);
    const wait = (step: Step, settled: AbortSignal): Promise<Verdict> => {
      turn.stepAside();
      this.session.logins.saveSoon();
      return this.calls.wait(call, step, settled);
    };
    // A capture that overtook the waiting call ends before that goes on.
    return await this.person.answer(ask, call.stop.signal, wait).finally(() => turn.stepBack());
  }

  /** An upload finds an added file by its name, and a file of a result as the model was shown it. */
  async #answerFile(ask: FileRequest, files: string[]): Promise<string> {
    const added = ask.for === "upload" && (await this.shelf.isAdded(ask.path));
    const uploads = added ? this.#added : this.#uploads;
    const answer = createAnswerer({ downloads: this.#artifacts.downloads, uploads }, files);
    const written = ask.for === "upload" && !added && this.shelf.pathOf(ask.path);
    return await answer(ask).catch((error: unknown) => {
      if (!written) throw error;
      return answer({ ...ask, path: written }).catch(() => Promise.reject(error as Error));
    });
  }

  async #applyEffects({ artifacts, closeRequested }: Outcome, record: CallRecord): Promise<void> {
    try {
      if (artifacts) await this.#artifacts.write(artifacts, record.files);
    } catch (error) {
      record.error ??= explain(error, this.#redact);
    }
    if (!closeRequested || this.#closed) return;
    try {
      await this.#closeAsRequested();
    } catch (error) {
      if (!record.error) throw error;
      throw bothFailed(record.error, error);
    }
  }

  async #closeAsRequested(): Promise<void> {
    const { onCloseRequested } = this.#options;
    this.#closed = true;
    this.calls.stopAll(inputError("closed"));
    this.#closedByCode.abort(inputError("closed"));
    if (!onCloseRequested) return await this.#end(true);
    await this.person.close();
    try {
      // The hook may well close the browser, after which the login could not be saved.
      await this.session
        .detach(this.#artifacts.downloads)
        .finally(() => within(CLOSE_HOOK_MS, Promise.resolve(onCloseRequested({}))));
    } catch (error) {
      throw cleanupError(error, this.#redact);
    }
  }

  /** `code` is that of the call's failure, if it had one. */
  #countCapture({ tool }: ToolCall, code: string | undefined): void {
    if (code === undefined) this.#missedCaptures = 0;
    if (tool === "run" || code !== "capture_timeout") return;
    if (++this.#missedCaptures < limits.captureDeadlines) return;
    throw this.session.lose(fill(messages.lost_captures, { count: this.#missedCaptures }));
  }
}
