import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { getRequestListener } from "@hono/node-server";
import {
  createFacade,
  facadeHandler,
  type FacadeHandler,
  type FacadePool,
  type RunReport,
} from "@stagehand-facade/core";
import { message } from "../common/contract.ts";
import { logFailure, messageOf } from "../common/log.ts";
import type { Asked, Joined } from "../session-folder/joining.ts";
import { readRecord, recordPath, writeRecord } from "../session-folder/record.ts";
import { poolOfOne, SOLE_KEY } from "../settings/pool-of-one.ts";
import type { Given } from "../settings/read-flags.ts";
import { readSecrets } from "../settings/secrets.ts";
import { settingsOf, type Settings } from "../settings/settings.ts";
import { restore, toKeep } from "./kept-rules.ts";
import { firstDifference, rulesOf } from "./rules.ts";

/** A script may start any number of commands at once. */
const MAX_QUEUED = 10_000;

/** Calls `failed` if the first call that needs a browser gets none. */
function watchFirstLaunch(failed: () => void): (report: RunReport) => void {
  let settled = false;
  return ({ error }) => {
    if (settled || error?.code === "invalid_input" || error?.code === "syntax_error") return;
    settled = true;
    if (error?.code === "launch_failed" || error?.code === "storage_state") failed();
  };
}

/** One shell session: the service over its browser, and the rules that its first command gave it. */
export class Session {
  readonly serve: ReturnType<typeof getRequestListener>;
  readonly #rules: Given;
  readonly #settings: Settings & { artifactRoot: string };
  readonly #notices: string[];
  readonly #pool: FacadePool;
  readonly #service: FacadeHandler;
  readonly #headers: Record<string, string>;

  /** Throws if the flags are wrong. It launches nothing. */
  static async start(
    folder: string,
    name: string | undefined,
    asked: Asked,
    onNeverStarted: () => void,
  ): Promise<Session> {
    const earlier = readRecord(folder);
    const { rules, proxies, kept } = restore(earlier, asked);
    const keeps =
      kept.length > 0 ? ` The session keeps its --${kept.join(", --")} until close.` : "";
    const reason = earlier?.ended ?? "ended when its process was killed or the machine restarted";
    const notices = earlier ? [message("browser_replaced", { reason }) + keeps] : [];
    const directory = earlier?.directory ?? asked.cwd;
    try {
      process.chdir(asked.cwd);
      Object.assign(process.env, proxies);
      const flagged = rules.flagged.filter((flag) => flag !== "idle-ms");
      const given = await settingsOf({ ...rules, flagged }, asked.env);
      const settings = {
        ...given,
        artifactRoot: given.artifactRoot ?? join(directory, "stagehand-artifacts"),
        uploadRoot: given.uploadRoot ?? directory,
        privatePaths: [...(given.privatePaths ?? []), dirname(folder)],
        // Its agent has a shell, and so can reach all of this machine anyway.
        allowPrivate: given.allowPrivate ?? true,
        showPaths: true,
        hints: "flags" as const,
      };
      // Only to have core check the options.
      await createFacade(settings).close();
      const onRunReport = watchFirstLaunch(() => {
        if (earlier) writeRecord(folder, earlier);
        else rmSync(recordPath(folder), { force: true });
        onNeverStarted();
      });
      writeRecord(folder, { ...toKeep(rules, process.env), name, directory, pid: process.pid });
      return new Session(rules, { ...settings, onRunReport }, notices);
    } catch (cause) {
      throw new Error(messageOf(cause) + keeps, { cause });
    }
  }

  private constructor(
    rules: Given,
    settings: Settings & { artifactRoot: string },
    notices: string[],
  ) {
    this.#rules = rules;
    this.#settings = settings;
    this.#notices = notices;
    this.#pool = poolOfOne(settings);
    const token = randomUUID();
    this.#service = facadeHandler(this.#pool, { token, maxQueued: MAX_QUEUED });
    this.#headers = { authorization: `Bearer ${token}`, "facade-key": SOLE_KEY };
    this.serve = getRequestListener(this.#service, { overrideGlobalObjects: false });
  }

  get idleMs(): number | undefined {
    return this.#rules.values["idle-ms"];
  }

  /** Throws if the command asks for anything else than the session has. */
  async checkSameRules(asked: Asked): Promise<void> {
    const wanted = rulesOf(asked);
    const different =
      firstDifference(this.#rules, wanted) ?? (await this.#changedSecret(wanted, asked));
    if (!different) return;
    throw new Error(
      `This session did not start with that ${different}, and its settings are fixed. Nothing ran. Run close first, or use another --session.`,
    );
  }

  joined(isCall: boolean): Joined {
    return {
      headers: this.#headers,
      notices: isCall ? this.#notices.splice(0) : [],
      artifactRoot: this.#settings.artifactRoot,
      hasUploadRoot: "upload-root" in this.#rules.values,
    };
  }

  /** The service lets a call outlast its connection, but a command that has gone never asks again. */
  abort(callId: string): void {
    const init = { method: "DELETE", headers: this.#headers };
    this.#service(new Request(`http://session/v1/calls/${callId}`, init)).catch(
      logFailure("aborting a call"),
    );
  }

  async view(): Promise<string> {
    return (await this.#pool.for(SOLE_KEY).liveView()).url;
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  /** The same flag can name a file or a variable that now holds something else. */
  async #changedSecret({ values }: Given, { env }: Asked): Promise<string | undefined> {
    const had = this.#settings.secrets ?? {};
    const changed = Object.entries((await readSecrets(values, env)) ?? {}).find(
      ([name, secret]) => !isDeepStrictEqual(secret, had[name]),
    );
    return changed && `secret ${changed[0]}`;
  }
}
