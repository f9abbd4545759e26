import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { connectFacadePool } from "@stagehand-facade/core/client";
import { expect, test } from "vitest";
import { MarkedBrowsers } from "../support/marked-browsers.ts";
import { startTeaRoom } from "../support/tea-room.ts";
import { Executable } from "./executable.ts";
import { startNginx } from "./nginx.ts";

const token = "made-up-token-0123456789";
const PATIENT = { timeout: 60_000 };
const textOf = ({ content }) => content.map(({ text }) => text).join("\n");

test("behind nginx a key stays with its service, and outlives it with nothing repeated", async () => {
  await using site = await startTeaRoom();
  const browsers = new MarkedBrowsers();
  const start = (logins) =>
    new Executable([...browsers.flags, "--http", "--port=0", "--allow-private"], {
      STAGEHAND_FACADE_TOKEN: token,
      STAGEHAND_FACADE_STORAGE_STATE: join(logins, "{key}.json"),
    });
  await using doomed = start(".");
  await using survivor = start(doomed.folder);
  const urls = [await doomed.url(), await survivor.url()];
  await using nginx = await startNginx(urls);
  await using pool = await connectFacadePool({ url: nginx.url, token });

  // Where a key goes depends on the ports, so take the first that reaches each service.
  const serviceOf = async (url, key) => {
    const headers = { authorization: `Bearer ${token}`, "facade-key": key };
    return (await fetch(new URL("/v1/tools", url), { headers })).headers.get("facade-service");
  };
  const keyAt = async (url) => {
    for (let count = 0; count < 100; count++) {
      const key = `user-${count}`;
      if ((await serviceOf(nginx.url, key)) === (await serviceOf(url, key))) return key;
    }
    throw new Error(`No key reaches ${url}.`);
  };
  const [moved, kept] = [await keyAt(urls[0]), await keyAt(urls[1])];
  const visit = `await page.goto("${site.url}"); state.visits = (state.visits ?? 0) + 1;
    return state.visits + " " + await page.evaluate("document.cookie")`;
  for (const key of [moved, kept]) {
    await pool.for(key).run(`await page.goto("${site.url}/?guest=${key}")`);
    for (const visits of [1, 2])
      expect(await pool.for(key).run(visit)).toBe(`${visits} guest=${key}`);
  }
  const login = join(doomed.folder, `${moved}.json`);
  await expect.poll(() => existsSync(login) && readFileSync(login, "utf8"), PATIENT).toMatch(moved);

  const code = `await page.goto("${site.url}/order?tea=once");
    await page.goto("${site.url}/interrupt"); await page.waitForTimeout(40_000)`;
  const underWay = pool.call(moved, "run", { code });
  await site.interrupted;
  doomed.process.kill("SIGKILL");
  expect((await underWay).code).toBe("reply_lost");

  expect(textOf(await pool.call(moved, "run", { code: visit }))).toMatch(
    RegExp(`new one[^]*1 guest=${moved}`),
  );
  expect(await pool.for(kept).run(visit)).toBe(`3 guest=${kept}`);
  expect(site.orders).toEqual(["once"]);
});
