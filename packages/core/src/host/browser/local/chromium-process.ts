import { spawn, type ChildProcessByStdio } from "node:child_process";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { debug } from "../../debug.ts";
import { errnoOf } from "../../errors.ts";
import { ignore, within } from "../../waits.ts";
import { talkTo } from "../devtools-socket.ts";
import { UNMANAGED } from "../load-stagehand.ts";

const START_MS = 60_000;
/** A wrapper script may hide the line that says where the browser listens, so its port is asked too. */
const ASK_PORT_MS = 1_000;
const KILL_MS = 5_000;
/** Chromium's words for why it stops, among many that do not matter. */
const TELLING =
  /FATAL|error while loading|without --no-sandbox|No usable sandbox|move to new namespace|Missing X server/;
const MANAGED = /remote debugging is disallowed by the system admin/;
const NOT_LISTENING = /Cannot start http server for devtools/;

/** The browser stopped, or could not be run, before it listened. */
export class EarlyExitError extends Error {}

/** Something else took the port between our choice of it and the browser's start. */
export class PortTakenError extends Error {
  constructor() {
    super("the debugging port is already in use");
  }
}

/** With no locale, as in many containers, Chromium calls every file with a non-ASCII name "download". */
function environment(): NodeJS.ProcessEnv {
  const { LC_ALL, LC_CTYPE, LANG } = process.env;
  const lacksLocale = process.platform === "linux" && !(LC_ALL || LC_CTYPE || LANG);
  return lacksLocale ? { ...process.env, LC_CTYPE: "C.UTF-8" } : process.env;
}

/** One Chromium that this process started, with all of its children. */
export class ChromiumProcess {
  /** Settles with how it ended. */
  readonly exited: Promise<string>;
  readonly #child: ChildProcessByStdio<null, null, Readable>;
  readonly #endpoint = Promise.withResolvers<string>();
  readonly #profileArg: string;
  #complaint: string | undefined;
  #running = true;

  constructor(program: string, args: string[], keepAlive: boolean) {
    this.#profileArg = args.findLast((arg) => arg.startsWith("--user-data-dir=")) ?? "";
    this.#endpoint.promise.catch(ignore);
    // Elsewhere, being detached gives it a process group. On Windows, not being so ends it with us.
    const detached = process.platform !== "win32" || keepAlive;
    this.#child = spawn(program, args, {
      detached,
      env: environment(),
      stdio: ["ignore", "ignore", "pipe"],
    });
    createInterface(this.#child.stderr).on("line", (line) => this.#read(line));
    this.exited = new Promise((resolve) => {
      this.#child.on("error", (error) => resolve(errnoOf(error)));
      this.#child.on("exit", (code, signal) => {
        // Now, while the group's number cannot yet be another's.
        this.#killGroup();
        this.#running = false;
        resolve(signal ? `signal ${signal}` : `code ${code}`);
      });
    });
  }

  /** Its WebSocket endpoint, as soon as it listens. */
  async endpoint(port: number): Promise<string> {
    const asking = setInterval(() => void this.#ask(port).catch(ignore), ASK_PORT_MS);
    const stopped = this.exited.then((how) => {
      const said = this.#complaint ? ` (${this.#complaint})` : "";
      throw new EarlyExitError(
        `Chrome exited before its debugging port was ready, with ${how}${said}`,
      );
    });
    try {
      return await within(START_MS, Promise.race([this.#endpoint.promise, stopped]));
    } finally {
      clearInterval(asking);
    }
  }

  /** Also ends one that is frozen. */
  async kill(): Promise<void> {
    this.#killGroup();
    await within(KILL_MS, this.exited);
    // The crash handler is in another group, and can hold the pipe open for a while.
    this.#child.stderr.destroy();
  }

  #read(line: string): void {
    debug("browser", () => `Chromium: ${line}`);
    const endpoint = /^DevTools listening on (ws:\S+)/.exec(line)?.[1];
    if (endpoint) this.#endpoint.resolve(endpoint);
    // In both cases the browser goes on running, with no port.
    if (NOT_LISTENING.test(line)) this.#endpoint.reject(new PortTakenError());
    if (MANAGED.test(line)) {
      const reason = "this browser is managed, and its policy RemoteDebuggingAllowed is off";
      this.#endpoint.reject(new Error(`${reason}. ${UNMANAGED}`));
    }
    if (TELLING.test(line)) this.#complaint ??= line.replace(/^\[.*?\] /, "").slice(0, 300);
  }

  async #ask(port: number): Promise<void> {
    const signal = AbortSignal.timeout(ASK_PORT_MS);
    const response = await fetch(`http://127.0.0.1:${port}/json/version`, { signal });
    const { webSocketDebuggerUrl: url } = (await response.json()) as Record<string, string>;
    if (!url) return;
    const { commandLine } = await talkTo({ url }, (send) =>
      send<{ commandLine: string }>("SystemInfo.getInfo"),
    );
    // Whoever answers may be another user's browser.
    if (commandLine.includes(this.#profileArg.replace(/^.*?=/, ""))) this.#endpoint.resolve(url);
    else this.#endpoint.reject(new PortTakenError());
  }

  #killGroup(): void {
    const { pid } = this.#child;
    if (!this.#running || pid === undefined) return;
    try {
      process.kill(process.platform === "win32" ? pid : -pid, "SIGKILL");
    } catch (error) {
      if (errnoOf(error) !== "ESRCH") ignore(error);
    }
  }
}
