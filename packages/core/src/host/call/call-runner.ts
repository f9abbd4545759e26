import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { defaults, limits } from "../../contract/limits.ts";
import { fill, messages } from "../../contract/messages.ts";
import { parseCall } from "../../contract/parse-call.ts";
import type { ToolCall } from "../../contract/tool-inputs.ts";
import type { StorageState } from "../../protocol/network.ts";
import { isForPerson } from "../../protocol/person.ts";
import type { HostRequest, Outcome, ToolRequest } from "../../protocol/wire.ts";
import { BrowserSession, type Link } from "../browser/browser-session.ts";
import type { BrowserSource } from "../browser/browser-source.ts";
import { hideFromDebug } from "../debug.ts";
import {
  abortError,
  bothFailed,
  codeOf,
  errorOf,
  inputError,
  StagehandFacadeInputError,
} from "../errors.ts";
import { ArtifactFolder } from "../files/artifacts.ts";
import { createAnswerer } from "../files/host-requests.ts";
import { localOf, type FacadeOptions } from "../options/options.ts";
import { Person } from "../person/person.ts";
import { checkOutcome } from "../transport/replies.ts";
import { sendCall } from "../transport/send-call.ts";
import { ignore, onAbort, untilAborted, within } from "../waits.ts";
import type { CallRequest, CallRecord } from "./call-record.ts";
import { copyInput, NOT_JSON } from "./copy-input.ts";
import { cleanupError, explain } from "./explain.ts";
import { Observer } from "./observer.ts";
import { Queue } from "./queue.ts";
import { createRedactor, type Redactor } from "./redact.ts";
import { checkSyntax } from "./syntax.ts";

const CLOSE_HOOK_MS = 30_000;

/** Takes every call of one facade through the queue, the deadlines, the checks and the files. */
export class CallRunner {
  readonly session: BrowserSession;
  readonly person: Person;
  /** Shown to the model before its next result. */
  notice: string | undefined;
  /** Called when the last call in the queue has settled, and when the facade has closed. */
  onIdle: (() => void) | undefined;

  readonly #options: FacadeOptions;
  readonly #queue = new Queue();
  readonly #redact: Redactor;
  readonly #observer: Observer;
  readonly #artifacts: ArtifactFolder;
  readonly #uploadRoot: string | undefined;
  /** One for each call that is queued or running. */
  readonly #stops = new Set<AbortController>();
  /** Aborted when run code closes the browser. Its call cannot wait for a save queued behind it. */
  readonly #closedByCode = new AbortController();
  /** Settle when the last call that was sent has, and when every save has. */
  #sending: Promise<unknown> | undefined;
  #saving: Promise<void> | undefined;
  #missedCaptures = 0;
  #closed = false;
  #ending: Promise<void> | undefined;

  constructor(source: BrowserSource, options: FacadeOptions) {
    hideFromDebug(options);
    this.#options = options;
    this.#redact = createRedactor(options);
    this.session = new BrowserSession(source, options, this.#redact);
    this.person = new Person(this.session, options, this.#redact);
    this.person.viewSession.onHandedBack = () => this.idle && this.onIdle?.();
    this.#observer = new Observer(options, this.#redact);
    const defaultRoot = source.owned ? "stagehand-artifacts" : ".";
    this.#artifacts = new ArtifactFolder(
      resolve(options.artifactRoot ?? defaultRoot),
      options.maxDownloadBytes ?? defaults.maxDownloadBytes,
      localOf(options)?.downloadsPath,
    );
    this.#uploadRoot = options.uploadRoot && resolve(options.uploadRoot);
    onAbort(this.session.signal, () => this.#stopAll(this.session.signal.reason));
  }

  get idle(): boolean {
    return this.#queue.idle && !this.person.viewSession.held;
  }

  /** No further call can work. */
  get over(): boolean {
    return this.#closed || this.session.loss !== undefined;
  }

  /** Never throws: a failure is the record's `error`. */
  perform(request: CallRequest): Promise<CallRecord> {
    const call = { ...request, input: copyInput(request.input) };
    return this.#observer.watch(call, async (record) => {
      const stop = new AbortController();
      const stopListening = onAbort(call.signal, () => stop.abort(abortError(call.signal)));
      this.#stops.add(stop);
      try {
        this.#refuseIfOver();
        const parsed = this.#parse(call, record);
        await this.#inTurn(stop.signal, (link) =>
          this.person.during(link, stop.signal, () =>
            this.#send(parsed, record, link, stop.signal),
          ),
        );
      } catch (error) {
        record.error = explain(error, this.#redact);
      } finally {
        stopListening();
        this.#stops.delete(stop);
      }
    });
  }

  /** Unlike a call, a save is not stopped by `close()`, which waits for it. */
  async saveState(path: string | undefined): Promise<StorageState> {
    try {
      this.#refuseIfOver();
      const stop = AbortSignal.any([this.session.signal, this.#closedByCode.signal]);
      const saving = this.#inTurn(stop, () => this.session.saveState(path));
      this.#saving = Promise.allSettled([this.#saving, saving]).then(ignore);
      return await saving;
    } catch (error) {
      throw explain(error, this.#redact);
    }
  }

  /** Runs a task when its turn comes and the browser is up. `stop` ends the wait for either. */
  async #inTurn<T>(stop: AbortSignal, task: (link: Link) => Promise<T>): Promise<T> {
    try {
      return await this.#queue.run(stop, async () =>
        task(await untilAborted(this.session.link(), stop)),
      );
    } finally {
      if (this.idle) this.onIdle?.();
    }
  }

  /** Stops the running call, fails the queued ones, and lets go of the browser. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#stopAll(inputError("closed"));
    // Only the first to ask is told of a failure, so that `await using` does not report it twice.
    const ending = this.#ending ? this.#ending.catch(ignore) : this.#end(false);
    await ending.finally(() => this.#observer.flush());
  }

  #end(evenBorrowed: boolean): Promise<void> {
    return (this.#ending = (async () => {
      await Promise.all([this.#sending, this.#saving, this.person.close()]);
      try {
        await this.session.detach().finally(() => this.session.end(evenBorrowed));
      } catch (error) {
        throw cleanupError(error, this.#redact);
      } finally {
        await this.#artifacts.downloads.close();
        this.onIdle?.();
      }
    })());
  }

  #stopAll(reason: unknown): void {
    for (const stop of this.#stops) stop.abort(reason);
  }

  #refuseIfOver(): void {
    this.session.signal.throwIfAborted();
    if (this.#closed) throw inputError("closed");
  }

  #parse({ tool, input }: CallRequest, record: CallRecord): ToolCall {
    const parsed =
      input !== NOT_JSON
        ? parseCall(tool, input, this.session.settings)
        : { problem: "The input is not JSON. Send the tool's arguments as a plain object." };
    if ("problem" in parsed) throw new StagehandFacadeInputError("invalid_input", parsed.problem);
    const { call } = parsed;
    if (call.tool === "run") record.mode = "code" in call.input ? "code" : "actions";
    if ("code" in call.input) checkSyntax(call.input.code);
    return call;
  }

  async #send(call: ToolCall, record: CallRecord, link: Link, stop: AbortSignal): Promise<void> {
    const { resultFor, tool, input, signal } = record.call;
    this.session.tool = call.tool;
    // The worker is sent the input as it came, as it is by hosts that cannot repair it.
    const request: ToolRequest = {
      op: "tool",
      settings: link.settings,
      callId: randomUUID(),
      resultFor: resultFor,
      tool,
      input,
      ...(this.#options.trace !== undefined && { trace: true }),
    };
    const folders = { downloads: this.#artifacts.downloads, uploads: this.#uploadRoot };
    const answerFile = createAnswerer(folders, record.files);
    const answer = (ask: HostRequest): Promise<string> =>
      isForPerson(ask) ? this.person.answer(ask, stop) : answerFile(ask);
    const sending = sendCall(request, { ...link, stop, lost: this.session.signal, answer });
    this.#sending = Promise.allSettled([sending]);
    const outcome = await sending.catch((error: unknown) => {
      this.#countCapture(call, codeOf(error));
      throw error;
    });

    if (outcome.failure?.kind === "lost") throw this.session.lose(outcome.failure.message);
    checkOutcome(outcome, call, resultFor);
    this.#countCapture(call, outcome.failure?.code);
    record.outcome = outcome;
    if (outcome.failure) record.error = record.reported = errorOf(outcome.failure, signal);
    await this.#applyEffects(outcome, record);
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
    this.#stopAll(inputError("closed"));
    this.#closedByCode.abort(inputError("closed"));
    if (!onCloseRequested) return await this.#end(true);
    await this.person.close();
    try {
      // The hook may well close the browser, after which the login could not be saved.
      await this.session
        .detach()
        .finally(() => within(CLOSE_HOOK_MS, Promise.resolve(onCloseRequested())));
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
