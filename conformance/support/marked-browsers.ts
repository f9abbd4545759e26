import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";

/** Finds the browsers that a test started, whichever process launched them, by a made-up argument. */
export class MarkedBrowsers {
  readonly #mark = `--test-mark=${randomUUID()}`;
  /** Chromium's helpers lack the mark, but share its process group, which outlasts it. */
  readonly #groups = new Set<number>();

  /** For Chromium. They also keep it to loopback. */
  readonly args = [
    this.#mark,
    "--host-resolver-rules=MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ];

  /** The same, for `stagehand-facade`. */
  readonly flags = this.args.map((arg) => `--browser-arg=${arg}`);

  /** The main process of each running browser. */
  running(): number[] {
    const mains = processes().filter(
      ({ words }) =>
        words.includes(this.#mark) && !words.some((word) => word.startsWith("--type=")),
    );
    for (const { pid, group } of mains) if (pid === group) this.#groups.add(group);
    return mains.map(({ pid }) => pid);
  }

  /** Every process of a browser that is running, or that `running` has ever seen. */
  #remaining(): number[] {
    const helpers = processes().filter(({ group }) => this.#groups.has(group));
    return [...new Set([...this.running(), ...helpers.map(({ pid }) => pid)])];
  }

  /** Settles once no process remains, and fails if one outstays a generous wait. */
  async gone(): Promise<void> {
    const deadline = Date.now() + 30_000;
    while (this.#remaining().length > 0) {
      if (Date.now() > deadline) {
        const left = this.#remaining();
        this.kill();
        throw new Error(`Chromium was left running, as processes ${left.join(", ")}.`);
      }
      await delay(100);
    }
  }

  kill(): void {
    for (const pid of this.running()) process.kill(pid, "SIGKILL");
  }
}

function processes(): { pid: number; group: number; words: string[] }[] {
  return execFileSync("ps", ["-axww", "-o", "pid=,pgid=,stat=,args="], {
    encoding: "utf8",
    maxBuffer: Infinity,
  })
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state = "Z"]) => !state.startsWith("Z"))
    .map(([pid, group, , ...words]) => ({ pid: Number(pid), group: Number(group), words }));
}
