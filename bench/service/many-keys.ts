import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connectFacadePool, isFacadeError, type Facade } from "@stagehand-facade/core/client";
import { LOCAL } from "../support/local.ts";
import { lossyLink } from "./lossy-link.ts";
import { startService } from "./service-process.ts";
import type { Site } from "./site.ts";

const DROPPED_SHARE = 0.2;
/** Short, so that each visit of a key is in a new browser with the login of its last. */
const IDLE_MS = 500;
const VISITS = 2;
const ORDERS_A_VISIT = 5;
const ORDER = `await page.goto(args.origin); await page.fill("input", args.order);
  await page.click("button"); return args.order`;

/** A full pool has run nothing, so its call is made again. */
async function run(facade: Facade, code: string, args: object): Promise<unknown> {
  for (;;) {
    try {
      return await facade.run(code, { args });
    } catch (error) {
      if (!isFacadeError(error, "pool_full")) throw error;
    }
  }
}

/** Gives how many replies were another call's. */
async function work(facade: Facade, key: string, { origin }: Site): Promise<number> {
  let wrong = 0;
  await run(facade, "await page.goto(args.url)", { url: `${origin}/in/${key}` });
  for (let visit = 0; visit < VISITS; visit++) {
    if (visit > 0) await sleep(3 * IDLE_MS);
    for (let count = 0; count < ORDERS_A_VISIT; count++) {
      const order = `${key}_${visit}_${count}`;
      if ((await run(facade, ORDER, { origin, order })) !== order) wrong += 1;
    }
  }
  return wrong;
}

/** More keys than browsers, over a link that loses replies. Gives whether nothing went wrong. */
export async function measureManyKeys(site: Site, count: number, max: number): Promise<boolean> {
  const folder = await mkdtemp(join(tmpdir(), "facade-bench-"));
  const storageState = join(folder, "{key}.json");
  const options = { browser: LOCAL, allowPrivate: true, max, idleMs: IDLE_MS, storageState };
  const service = await startService(options);
  const link = await lossyLink(service.port, DROPPED_SHARE);
  const keys = Array.from({ length: count }, (_, index) => `key-${index}`);
  try {
    const started = performance.now();
    const pool = await connectFacadePool({ url: link.url, token: service.token });
    const wrong = await Promise.all(keys.map((key) => work(pool.for(key), key, site)));
    const seconds = ((performance.now() - started) / 1_000).toFixed(0);
    await service.close();
    const logins = await Promise.all(
      keys.map((key) => readFile(join(folder, `${key}.json`), "utf8")),
    );

    const { orders } = site;
    const distinct = new Set(orders.map(({ order }) => order)).size;
    const faults = {
      "Orders repeated": orders.length - distinct,
      "Orders missing": count * VISITS * ORDERS_A_VISIT - distinct,
      "Orders with no login": orders.filter(({ user }) => !user).length,
      "Orders with another key's login": orders.filter(
        ({ order, user }) => user && !order.startsWith(`${user}_`),
      ).length,
      "Replies of another call": wrong.reduce((sum, each) => sum + each, 0),
      "Logins not saved": keys.filter((key, index) => !logins[index]?.includes(`"${key}"`)).length,
    };
    console.log(
      `${count} keys on ${max} browsers: ${distinct} orders in ${seconds} s, ${link.dropped} replies dropped.\n`,
    );
    console.log("| Fault | Count |\n| - | - |");
    for (const [fault, times] of Object.entries(faults)) console.log(`| ${fault} | ${times} |`);
    return Object.values(faults).every((times) => times === 0);
  } finally {
    link.close();
    await service.close();
    await rm(folder, { recursive: true });
  }
}
