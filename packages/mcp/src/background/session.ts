import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { CallResult } from "@stagehand-facade/core";
import { readSecrets } from "../settings/secrets.ts";
import { settingsOf, type Settings } from "../settings/settings.ts";
import { message } from "../common/contract.ts";
import { failureCode, success } from "../common/results.ts";
import { SoleBrowser } from "../settings/sole-browser.ts";
import type { Asked, Call, Reply, Work } from "../session-folder/protocol.ts";
import {
  readRecord,
  recordPath,
  writeRecord,
  type SessionRecord,
} from "../session-folder/record.ts";
import { firstDifference, lasting, rulesOf, type Rules } from "./rules.ts";

interface Start {
  folder: string;
  rules: Rules;
  settings: Settings;
  /** The record of the process before this one, if the session was not closed. */
  earlier: SessionRecord | undefined;
  /** For the first result. */
  notices: string[];
}

/** One shell session: its browser, and the rules that its first command gave it. */
export class Session {
  /** The browser's first launch failed. */
  neverStarted = false;

  readonly #start: Start;
  readonly #browser: SoleBrowser;
  #started = false;

  /** Throws if the flags are wrong. It launches nothing. */
  static async start(folder: string, name: string | undefined, asked: Asked): Promise<Session> {
    const earlier = readRecord(folder);
    const own = rulesOf(asked);
    // A crash must not lift the rules in silence, so only `close` forgets them.
    const rules = {
      values: { ...earlier?.values, ...own.values },
      flagged: [...new Set([...(earlier?.flagged ?? []), ...own.flagged])],
    };
    const kept = Object.keys(earlier?.values ?? {}).filter((flag) => !(flag in own.values));
    const keeps =
      kept.length > 0 ? ` The session keeps its --${kept.join(", --")} until close.` : "";
    const reason = earlier?.ended ?? "ended when its process was killed or the machine restarted";
    const notices = earlier ? [message("browser_replaced", { reason }) + keeps] : [];
    const directory = earlier?.directory ?? asked.cwd;
    try {
      process.chdir(asked.cwd);
      const flagged = rules.flagged.filter((flag) => flag !== "idle-ms");
      const settings = await settingsOf({ ...rules, flagged }, asked.env);
      settings.artifactRoot ??= join(directory, "stagehand-artifacts");
      settings.uploadRoot ??= directory;
      settings.allowPrivate ??= true;
      settings.hints = "flags";
      const session = new Session({ folder, rules, settings, earlier, notices });
      writeRecord(folder, { ...lasting(rules), name, directory, pid: process.pid });
      return session;
    } catch (cause) {
      throw new Error((cause as Error).message + keeps, { cause });
    }
  }

  private constructor(start: Start) {
    this.#start = start;
    this.#browser = new SoleBrowser(start.settings, { restart: true });
  }

  get idleMs(): number | undefined {
    return this.#start.rules.values["idle-ms"];
  }

  /** Throws if the command asks for anything else than the session has. */
  async checkSameRules(asked: Asked): Promise<void> {
    const wanted = rulesOf(asked);
    const different =
      firstDifference(this.#start.rules, wanted) ?? (await this.#changedSecret(wanted, asked));
    if (!different) return;
    throw new Error(
      `This session did not start with that ${different}, and its settings are fixed. Nothing ran. Run close first, or use another --session.`,
    );
  }

  async perform(work: Work & { asked: Asked }, signal: AbortSignal): Promise<Reply> {
    if (work.op === "view") {
      const { url } = await (await this.#browser.facade()).liveView();
      return { result: success(url) };
    }
    const input = this.#withWholePaths(work, work.asked.cwd);
    const result = await this.#browser.call(work.tool, input, { signal });
    this.#noteLaunch(result);
    const notices = this.neverStarted ? [] : this.#start.notices.splice(0);
    result.content.unshift(...notices.map((text) => ({ type: "text" as const, text })));
    return { result, artifactRoot: this.#start.settings.artifactRoot };
  }

  close(): Promise<void> {
    return this.#browser[Symbol.asyncDispose]();
  }

  /** The same flag can name a file or a variable that now holds something else. */
  async #changedSecret({ values }: Rules, { env }: Asked): Promise<string | undefined> {
    const had = this.#start.settings.secrets ?? {};
    const changed = Object.entries((await readSecrets(values, env)) ?? {}).find(
      ([name, secret]) => !isDeepStrictEqual(secret, had[name]),
    );
    return changed && `secret ${changed[0]}`;
  }

  /** In a shell, a path starts from the command's own directory. */
  #withWholePaths({ input }: Call, cwd: string): Call["input"] {
    const { actions } = input;
    if (this.#start.rules.values["upload-root"] || !Array.isArray(actions)) return input;
    const whole = (file: unknown): unknown =>
      typeof file === "string" ? resolve(cwd, file) : file;
    return {
      ...input,
      actions: actions.map((action: { files?: unknown } | null) =>
        action?.files ? { ...action, files: [action.files].flat().map(whole) } : action,
      ),
    };
  }

  #noteLaunch(result: CallResult): void {
    const code = failureCode(result);
    if (this.#started || code === "invalid_input" || code === "syntax_error") return;
    this.#started = code !== "launch_failed" && code !== "storage_state";
    if (this.#started) return;
    this.neverStarted = true;
    if (this.#start.earlier) writeRecord(this.#start.folder, this.#start.earlier);
    else rmSync(recordPath(this.#start.folder), { force: true });
  }
}
