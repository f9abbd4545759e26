import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { MarkedBrowsers } from "../support/marked-browsers.ts";
import { startTeaRoom } from "../support/tea-room.ts";
import { bin } from "./executable.ts";
import { Terminal } from "./terminal.ts";

test("each directory and each name has a browser of its own", async () => {
  await using terminal = new Terminal();
  const browsers = new MarkedBrowsers();
  const places = [
    { mark: "one", cwd: "one", words: [] },
    { mark: "two", cwd: "two", words: [] },
    { mark: "named", cwd: "one", words: ["--session", "Zoë"] },
  ];
  for (const { mark, cwd, words } of places) {
    const code = `await page.setContent("${mark}")`;
    await terminal.run(["run", code, ...words, ...browsers.flags], { cwd });
  }
  for (const { mark, cwd, words } of places)
    expect((await terminal.run(["snapshot", ...words], { cwd })).stdout).toContain(`\n${mark}`);
  const elsewhere = await terminal.run(["snapshot"], { env: { STAGEHAND_FACADE_SESSION: "Zoë" } });
  expect(elsewhere.stdout).toContain("named");
  expect(await terminal.sessions()).toHaveLength(3);
  await terminal.say("close", "--all");
  expect(browsers.running()).toEqual([]);
});

test("an idle session ends with its login saved, and the next command is told", async () => {
  await using site = await startTeaRoom();
  await using terminal = new Terminal();
  const browsers = new MarkedBrowsers();
  const flags = [...browsers.flags, "--idle-ms=1", "--storage-state=login.json"];
  await terminal.say("open", `${site.url}/?guest=one`, ...flags);
  await browsers.gone();
  const code = `await page.goto("${site.url}"); return page.evaluate("document.cookie")`;
  expect(await terminal.say("run", code)).toMatch(/^Note: .*idle[^]*guest=one/);
});

test("a process of an older version is replaced, and a newer one is left alone", async () => {
  await using terminal = new Terminal();
  const browsers = new MarkedBrowsers();
  const newer = join(terminal.folder, "newer");
  mkdirSync(newer);
  for (const name of ["bin.js", "dist", "package.json"])
    cpSync(join(dirname(bin), name), join(newer, name), { recursive: true });
  symlinkSync(join(dirname(bin), "node_modules"), join(newer, "node_modules"));
  const manifest = JSON.parse(readFileSync(join(newer, "package.json"), "utf8"));
  writeFileSync(join(newer, "package.json"), JSON.stringify({ ...manifest, version: "999.0.0" }));

  await terminal.say("open", ...browsers.flags);
  const [old] = browsers.running();
  const { stdout } = await terminal.run(["snapshot"], { bin: join(newer, "bin.js") });
  expect(stdout).toMatch(/^Note: .*another version/);
  expect(browsers.running()).toEqual([expect.toSatisfy((pid) => pid !== old)]);
  expect((await terminal.run(["snapshot"])).stderr).toContain("999.0.0");
});

test("close ends a process that no longer answers", async () => {
  await using terminal = new Terminal();
  const browsers = new MarkedBrowsers();
  await terminal.say("open", ...browsers.flags);
  const [{ pid }] = await terminal.sessions();
  process.kill(pid, "SIGSTOP");
  expect((await terminal.run(["close"])).stdout).toContain("killed");
  await browsers.gone();
});
