import { execFile, type ChildProcess } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bin } from "./executable.ts";

export interface Outcome {
  code: number | string;
  stdout: string;
  stderr: string;
}

export interface CommandOptions {
  cwd?: string;
  env?: Record<string, string>;
  stdin?: string;
  bin?: string;
}

/** A user's shell, in an empty folder and with sessions of its own. */
export class Terminal implements AsyncDisposable {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), "facade-shell-")));
  /** Longer than a socket's path may be. */
  readonly home = join(this.folder, ".a-long-name".repeat(10));
  readonly env = {
    PATH: process.env["PATH"],
    HOME: process.env["HOME"],
    CHROME_PATH: process.env["CHROME_PATH"],
    STAGEHAND_FACADE_HOME: this.home,
  };

  /** Runs `stagehand-facade` with these words. */
  run(words: string[], options: CommandOptions = {}): Promise<Outcome> & { child: ChildProcess } {
    const cwd = join(this.folder, options.cwd ?? "");
    mkdirSync(cwd, { recursive: true });
    const { promise, resolve } = Promise.withResolvers<Outcome>();
    const child = execFile(
      process.execPath,
      [options.bin ?? bin, ...words],
      { cwd, env: { ...this.env, ...options.env }, maxBuffer: Infinity },
      (error, stdout, stderr) =>
        resolve({ code: error ? (error.code ?? String(error.signal)) : 0, stdout, stderr }),
    );
    child.stdin?.on("error", () => {}).end(options.stdin);
    return Object.assign(promise, { child });
  }

  /** The output of a command that must succeed. */
  async say(...words: string[]): Promise<string> {
    const { code, stdout, stderr } = await this.run(words);
    if (code !== 0) throw new Error(`${words[0]} ended with ${code}: ${stdout}${stderr}`);
    return stdout;
  }

  async sessions(): Promise<{ name: string; pid: number; directory: string }[]> {
    return JSON.parse(await this.say("sessions", "--json"));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.run(["close", "--all"]);
    rmSync(this.folder, { recursive: true, force: true });
  }
}
