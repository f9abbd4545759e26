import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { CallResult, FacadePool } from "@stagehand-facade/core";
import { keepingLogin, restarting, SOLE_KEY } from "../cli/restarting.ts";
import { readSecrets } from "../cli/secrets.ts";
import { settingsOf, type Settings } from "../cli/settings.ts";
import { message } from "../contract.ts";
import { failureCode } from "../results.ts";
import type { Asked, Call, Reply, Work } from "./protocol.ts";
import { readRecord, recordPath, writeRecord, type SessionRecord } from "./record.ts";
import { firstDifference, lasting, rulesOf, type Rules } from "./rules.ts";

/** One shell session: its browser, and the rules that its first command gave it. */
export class Session {
  /** The browser's first launch failed. */
  neverStarted = false;

  readonly #folder: string;
  readonly #rules: Rules;
  readonly #settings: Settings & { artifactRoot: string };
  readonly #pool: FacadePool;
  /** Of the process before this one, if the session was not closed. */
  readonly #earlier: SessionRecord | undefined;
  #notices: string[] = [];
  #started = false;

  /** Throws if the flags are wrong. It launches nothing. */
  constructor(folder: string, name: string | undefined, asked: Asked) {
    this.#folder = folder;
    const earlier = (this.#earlier = readRecord(folder));
    const own = rulesOf(asked);
    // A crash must not lift the rules in silence, so only `close` forgets them.
    this.#rules = {
      values: { ...earlier?.values, ...own.values },
      flagged: [...new Set([...(earlier?.flagged ?? []), ...own.flagged])],
    };
    const directory = earlier?.directory ?? asked.cwd;
    const kept = Object.keys(earlier?.values ?? {}).filter((each) => !(each in own.values));
    const keeps = `The session keeps its ${kept.map((each) => `--${each}`).join(", ")} until close.`;
    try {
      process.chdir(asked.cwd);
      const flagged = this.#rules.flagged.filter((each) => each !== "idle-ms");
      const settings = settingsOf({ ...this.#rules, flagged }, asked.env);
      this.#settings = {
        ...settings,
        artifactRoot: settings.artifactRoot ?? join(directory, "stagehand-artifacts"),
        uploadRoot: settings.uploadRoot ?? directory,
      };
      this.#pool = restarting(keepingLogin(this.#settings, () => this.#pool));
    } catch (cause) {
      if (kept.length === 0) throw cause;
      throw new Error(`${(cause as Error).message} ${keeps}`, { cause });
    }
    if (earlier) {
      const reason = earlier.ended ?? "ended when its process was killed or the machine restarted";
      const notice = message("browser_replaced", { reason });
      this.#notices.push(kept.length > 0 ? `${notice} ${keeps}` : notice);
    }
    writeRecord(folder, { ...lasting(this.#rules), name, directory, pid: process.pid });
  }

  get idleMs(): number | undefined {
    return this.#rules.values["idle-ms"];
  }

  /** Throws if the command asks for anything else than the session has. */
  checkSameRules(asked: Asked): void {
    const wanted = rulesOf(asked);
    const different = firstDifference(this.#rules, wanted) ?? this.#changedSecret(wanted, asked);
    if (!different) return;
    throw new Error(
      `This session did not start with that ${different}, and its settings are fixed. Nothing ran. Run close first, or use another --session.`,
    );
  }

  async perform(work: Work & { asked: Asked }, signal: AbortSignal): Promise<Reply> {
    const input = this.#withWholePaths(work, work.asked.cwd);
    const result = await this.#pool.call(SOLE_KEY, work.tool, input, { signal });
    this.#noteLaunch(result);
    const notices = this.neverStarted ? [] : this.#notices.splice(0);
    result.content.unshift(...notices.map((text) => ({ type: "text" as const, text })));
    return { result, artifactRoot: this.#settings.artifactRoot };
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  /** The same flag can name a file or a variable that now holds something else. */
  #changedSecret({ values }: Rules, { env }: Asked): string | undefined {
    const had = this.#settings.secrets ?? {};
    const changed = Object.entries(readSecrets(values, env) ?? {}).find(
      ([name, secret]) => !isDeepStrictEqual(secret, had[name]),
    );
    return changed && `secret ${changed[0]}`;
  }

  /** In a shell, a path starts from the command's own directory. */
  #withWholePaths({ input }: Call, cwd: string): Call["input"] {
    const { actions } = input;
    if (this.#rules.values["upload-root"] || !Array.isArray(actions)) return input;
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
    if (this.#earlier) writeRecord(this.#folder, this.#earlier);
    else rmSync(recordPath(this.#folder), { force: true });
  }
}
