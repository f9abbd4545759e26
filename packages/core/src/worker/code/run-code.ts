import * as z from "zod/mini";
import { limits } from "../../contract/limits.ts";
import { fill, messages } from "../../contract/messages.ts";
import { fromSandbox, type FromSandbox, type Method } from "../../protocol/commands/index.ts";
import type { CallContext } from "../browser/call-context.ts";
import type { Tab } from "../browser/model.ts";
import { CallError, inputError, messageOf } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { Steps } from "../person/steps.ts";
import { commandSteps } from "./command-steps.ts";
import { dispatch } from "./dispatch.ts";
import { mirrorPages } from "./mirror.ts";
import { Run } from "./run.ts";
import { Sandbox, type SandboxPort } from "./sandbox.ts";
import { saveState, stateOf } from "./state.ts";

const MAX_ERROR_CHARS = 20_000;

type Command = Extract<FromSandbox, { type: "command" }>;

interface CodeOptions {
  args: unknown;
  /** The code's `page`. */
  tab: Tab;
  /** Ends the code once it has sent input or navigated this often. */
  stopAfter?: number | undefined;
}

function executionError(name: string, message: string, stack?: string): CallError {
  const cut = (text: string): string => text.slice(0, MAX_ERROR_CHARS).toWellFormed();
  const details = { name: cut(name), message: cut(message), stack: stack && cut(stack) };
  return new CallError({ kind: "execution", code: "execution_failed", ...details });
}

function tooLarge(): CallError {
  return inputError(
    "value_too_large",
    `The code's value is over ${limits.valueBytes} bytes as JSON. Return less of it.`,
  );
}

function parseValue(json: string | undefined): unknown {
  if (json === undefined) return undefined;
  if (new TextEncoder().encode(json).length > limits.valueBytes) throw tooLarge();
  return JSON.parse(json);
}

/** One run's conversation with the sandbox. */
class Conversation {
  readonly #call: CallContext;
  readonly #run: Run;
  readonly #progress: Progress;
  readonly #outcome = Promise.withResolvers<unknown>();
  readonly #open = new Map<number, { command: Command; progress: Progress }>();
  /** Errors with a code of their own, which they keep if the code does not catch them. */
  readonly #coded = new Map<number, CallError>();
  readonly #options: CodeOptions;
  readonly #lastInput: number;
  #channel: SandboxPort | undefined;

  constructor(call: CallContext, options: CodeOptions) {
    this.#call = call;
    this.#options = options;
    this.#lastInput = call.inputsDone + (options.stopAfter ?? Infinity);
    this.#progress = call.progress.child(0);
    this.#run = new Run(call, (message) => this.#channel?.send(message));
    this.#run.defer(Steps.of(call).on("paused", (paused) => this.#run.emit("paused", paused)));
  }

  async converse(code: string): Promise<unknown> {
    const { browser, settings } = this.#call;
    const { args, tab } = this.#options;
    const sandbox = browser.feature(Sandbox);
    try {
      this.#channel = await sandbox.open(this.#progress, this.#run.aliases, {
        message: (text) => this.#receive(text),
        crashed: () =>
          this.#outcome.reject(
            executionError(
              "RangeError",
              "The code ran out of memory and was stopped. The page is unharmed. Hold less data at once.",
            ),
          ),
      });
      const { elementMs, navigationMs } = settings.timeouts;
      const pages = mirrorPages(this.#run);
      const { quietWait } = settings;
      this.#channel.send({
        type: "start",
        code,
        args,
        state: stateOf(settings.facade),
        contexts: [...browser.contexts.keys()],
        pages,
        current: tab.id,
        elementMs,
        navigationMs,
        quietWait,
        browserVersion: sandbox.version,
      });
      return await this.#progress.race(this.#outcome.promise);
    } finally {
      this.#channel?.close();
      this.#channel = undefined;
      this.#progress.end();
      this.#run.end();
    }
  }

  #receive(text: string): void {
    if (this.#progress.stopped) return;
    try {
      const parsed = z.safeParse(fromSandbox, JSON.parse(text));
      if (!parsed.success)
        throw executionError(
          "Error",
          "The sandbox sent a malformed message, so the run was stopped.",
        );
      this.#handle(parsed.data);
    } catch (error) {
      this.#outcome.reject(error);
    }
  }

  #handle(message: FromSandbox): void {
    switch (message.type) {
      case "command":
        return void this.#execute(message);
      case "cancel":
        return this.#open.get(message.id)?.progress.stop(new Error("The operation was aborted."));
      case "log":
        return void this.#call.logs.push(message.text);
      case "state":
        return saveState(this.#call.settings.facade, message.json);
      case "returned":
        this.#warnOfUnawaited();
        return this.#outcome.resolve(
          this.#call.browser.secrets.redactValue(parseValue(message.json)),
        );
      case "threw":
        throw (
          this.#coded.get(message.command ?? -1) ??
          executionError(message.name, message.message, message.stack)
        );
      case "unparsable":
        throw new CallError({
          kind: "syntax",
          code: "syntax_error",
          message: fill(messages.syntax_error, { reason: message.reason }),
        });
      case "oversized":
        throw tooLarge();
    }
  }

  async #execute(command: Command): Promise<void> {
    const { id, method, params, timeout } = command;
    try {
      const result = await this.#progress.within(timeout, (progress) => {
        this.#open.set(id, { command, progress });
        return dispatch(method, params, progress, this.#run);
      });
      const isInput = commandSteps[method as Method].changesPage;
      if (isInput && ++this.#call.inputsDone >= this.#lastInput) this.#outcome.resolve(undefined);
      else this.#channel?.send({ type: "reply", id, result });
    } catch (error) {
      if (error instanceof CallError) this.#coded.set(id, error);
      const name = error instanceof Error ? error.name : "Error";
      this.#channel?.send({ type: "reply", id, error: { name, message: messageOf(error) } });
    } finally {
      this.#open.delete(id);
    }
  }

  #warnOfUnawaited(): void {
    const cut = [...this.#open.values()].filter(
      ({ command }) => !commandSteps[command.method as Method]?.mayStayOpen,
    );
    if (cut.length === 0) return;
    const names = [
      ...new Set(cut.map(({ command }) => command.api.replaceAll(/[^\w.]/g, "").slice(0, 40))),
    ];
    this.#call.browser.notify(
      `The code returned before ${names.join(", ")} finished, which cut it short. Await every action.`,
    );
  }
}

/** Runs the model's code in the sandbox, and gives its value. */
export function runCode(call: CallContext, code: string, options?: CodeOptions): Promise<unknown> {
  return new Conversation(call, options ?? { args: call.args, tab: call.tab }).converse(code);
}
