import { limits } from "../contract/limits.ts";
import type { Artifact, Ask, Reply, Settings, ToolRequest } from "../protocol/wire.ts";
import { CallError, inputError } from "./kernel/errors.ts";
import type { Progress } from "./kernel/progress.ts";
import type { Browser } from "./tabs/browser.ts";
import type { Tab } from "./tabs/tab.ts";

export function decodedBytes(base64: string): number {
  return (
    Math.floor((base64.length * 3) / 4) - (base64.endsWith("==") ? 2 : Number(base64.endsWith("=")))
  );
}

/** A call's side of its talk with the host: any number of asks, then the outcome. */
export class HostLine {
  #reply = Promise.withResolvers<Reply>();
  #answer: PromiseWithResolvers<string> | undefined;
  /** The host has one batch open at a time, so replies take turns. */
  #turn: Promise<unknown> = Promise.resolve();

  /** What the host's open batch is waiting for. */
  get nextReply(): Promise<Reply> {
    return this.#reply.promise;
  }

  ask(ask: Ask): Promise<string> {
    const answered = this.#turn.then(() => {
      this.#answer = Promise.withResolvers();
      this.#reply.resolve({ kind: "ask", ask });
      return this.#answer.promise;
    });
    this.#turn = answered.catch(() => undefined);
    return answered;
  }

  answer(value: string, error?: { code: string; message: string }): Promise<Reply> {
    this.#reply = Promise.withResolvers();
    if (error) this.#answer?.reject(new CallError({ kind: "input", ...error }));
    else this.#answer?.resolve(value);
    return this.nextReply;
  }

  /** Settles once the host has been given `outcome`. */
  async finish(outcome: Reply): Promise<void> {
    await this.#turn;
    this.#reply.resolve(outcome);
  }
}

/** One tool call: its deadline and abort, its tab, and what it has produced besides its value. */
export class Call {
  readonly browser: Browser;
  readonly progress: Progress;
  readonly settings: Settings;
  readonly door: ToolRequest["door"];
  readonly host: HostLine;
  /** The tab that was current when the call began. */
  readonly tab: Tab;
  readonly artifacts: Artifact[] = [];
  /** What the code wrote to its console. */
  readonly logs: string[] = [];
  closeRequested = false;

  constructor(request: ToolRequest, progress: Progress, host: HostLine, tab: Tab) {
    this.browser = tab.browser;
    this.progress = progress;
    this.settings = request.settings;
    this.door = request.door;
    this.host = host;
    this.tab = tab;
  }

  /** The host writes it under `artifactRoot` when the call ends. A later file replaces one of the same path. */
  addArtifact(artifact: Artifact): void {
    const others = this.artifacts.filter(({ path }) => path !== artifact.path);
    const bytes = decodedBytes(artifact.base64);
    const total = others.reduce((sum, { base64 }) => sum + decodedBytes(base64), bytes);
    const refuse = (limit: string): CallError =>
      inputError(
        "artifact_limit",
        `${JSON.stringify(artifact.path)} was not saved: ${limit}. Save fewer or smaller files.`,
      );
    if (others.length >= limits.files) throw refuse(`a run may save ${limits.files} files`);
    if (bytes > limits.fileBytes) throw refuse(`a file may have ${limits.fileBytes} bytes`);
    if (total > limits.allFilesBytes)
      throw refuse(`a run's files may have ${limits.allFilesBytes} bytes in all`);
    this.artifacts.splice(0, Infinity, ...others, artifact);
  }
}
