import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createFacadePool, type FacadePool } from "@stagehand-facade/core";
import { LOCAL } from "../support/local.ts";
import { Agent, CallFailed } from "./agent.ts";
import type { Half } from "./report.ts";
import type { Site } from "./site.ts";
import { measureUsage, median, ownProcesses, type Usage } from "./usage.ts";

const MAX_BROWSERS = 2;
/** More than there are browsers, so that one key is always waiting for a place. */
const AGENTS = 3;
const KILLED_SHARE = 0.2;
/** A kill comes at a random moment of this span, which an order takes up. */
const KILL_WITHIN_MS = 150;
/** For the last processes of a closed browser to end. */
const SETTLE_MS = 1_000;

/** From 0 to 1, and the same in every run. */
function chance(key: string, of: string): number {
  return createHash("sha256").update(`${key} ${of}`).digest().readUInt32BE() / 2 ** 32;
}

/** Kills the key's whole browser, or only the process that leads it. */
function kill(key: string): void {
  const browser = ownProcesses().find(
    ({ commandLine }) =>
      commandLine.includes(`--soak-key=${key} `) && !commandLine.includes("--type="),
  );
  if (!browser) throw new Error(`The browser of ${key} was not found.`);
  process.kill(chance(key, "whole") < 0.5 ? -browser.pid : browser.pid, "SIGKILL");
}

/** One key's life. Gives the times of its calls, less the first, which waits for a browser. */
async function visit(pool: FacadePool, site: Site, key: string): Promise<number[]> {
  const agent = new Agent(pool.for(key), site);
  await agent.open();
  await agent.look();
  await agent.order("actions");
  const durations = agent.durations.slice(1);
  if (isKilled(key)) {
    const facade = await pool.get(key);
    const killing = sleep(chance(key, "moment") * KILL_WITHIN_MS).then(() => kill(key));
    try {
      while (!facade.sessionLoss) await agent.order("actions");
    } catch (error) {
      if (!(error instanceof CallFailed && facade.sessionLoss)) throw error;
    }
    await killing;
    await agent.run("return 'back'", /was lost[^]*back/);
  }
  await pool.release(key);
  return durations;
}

function isKilled(key: string): boolean {
  return chance(key, "killed") < KILLED_SHARE;
}

/** Compares the second tenth of the keys with the last, each measured once its browsers are gone. */
export async function soakKeys(site: Site, count: number): Promise<Half> {
  const pool = createFacadePool({
    allowPrivate: true,
    max: MAX_BROWSERS,
    optionsFor: (key) => ({ browser: { ...LOCAL, args: [...LOCAL.args, `--soak-key=${key}`] } }),
  });
  const keys = Array.from({ length: Math.max(3, count) }, (_, index) => `key-${index}`);
  const tenth = Math.ceil(keys.length / 10);

  /** Gives each key's time per call. */
  async function serve(some: string[], agents: number): Promise<number[]> {
    const waiting = some.values();
    const times: number[] = [];
    async function work(): Promise<void> {
      for (const key of waiting) {
        const durations = await visit(pool, site, key);
        times.push(durations.reduce((sum, ms) => sum + ms) / durations.length);
      }
    }
    await Promise.all(Array.from({ length: agents }, work));
    return times;
  }

  /** The keys that are timed come one at a time, so that no other browser's start is in their time. */
  async function measure(some: string[]): Promise<Usage> {
    const timed = Math.ceil(some.length / 3);
    await serve(some.slice(0, -timed), AGENTS);
    const times = await serve(some.slice(-timed), 1);
    await sleep(SETTLE_MS);
    return { ...(await measureUsage()), "Time per call, ms": median(times) };
  }

  await serve(keys.slice(0, tenth), AGENTS);
  const start = await measure(keys.slice(tenth, 2 * tenth));
  await serve(keys.slice(2 * tenth, -tenth), AGENTS);
  const end = await measure(keys.slice(-tenth));
  await pool.close();
  return {
    title: `${keys.length} keys of a pool, ${keys.filter(isKilled).length} of them killed`,
    start,
    end,
  };
}
