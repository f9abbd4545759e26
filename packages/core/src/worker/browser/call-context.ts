import { limits } from "../../contract/limits.ts";
import type { Artifact, Settings, ToolRequest } from "../../protocol/wire.ts";
import { type CallError, inputError } from "../kernel/errors.ts";
import type { HostRequests } from "../kernel/host-requests.ts";
import type { Progress } from "../kernel/progress.ts";
import type { Browser, Tab } from "./model.ts";

export function decodedBytes(base64: string): number {
  return (
    Math.floor((base64.length * 3) / 4) - (base64.endsWith("==") ? 2 : Number(base64.endsWith("=")))
  );
}

/** One tool call: its deadline and abort, its tab, and what it has produced besides its value. */
export class CallContext {
  readonly browser: Browser;
  readonly progress: Progress;
  readonly settings: Settings;
  readonly resultFor: ToolRequest["resultFor"];
  readonly host: HostRequests;
  readonly traced: boolean;
  /** The host wants to hear of each step. */
  readonly followed: boolean;
  readonly args: unknown;
  readonly routines: ToolRequest["routines"];
  /** The tab that was current when the call began. */
  readonly tab: Tab;
  readonly artifacts: Artifact[] = [];
  /** What the code wrote to its console. */
  readonly logs: string[] = [];
  closeRequested = false;
  /** Whether the code has sent input or navigated. */
  acted = false;
  /** How often it has done so with success. */
  inputsDone = 0;
  /** The snapshot IDs that the code has asked for. */
  readonly idsUsed = new Set<string>();

  constructor(request: ToolRequest, progress: Progress, host: HostRequests, tab: Tab) {
    this.browser = tab.browser;
    this.progress = progress;
    this.settings = request.settings;
    this.resultFor = request.resultFor;
    this.host = host;
    this.traced = request.trace === true;
    this.followed = request.steps === true;
    this.args = request.args;
    this.routines = request.routines;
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
