import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { MarkedBrowsers } from "../support/marked-browsers.ts";
import { startTeaRoom } from "../support/tea-room.ts";
import { bin } from "./executable.ts";
import { Terminal } from "./terminal.ts";

const site = await startTeaRoom();
const terminal = new Terminal();
const browsers = new MarkedBrowsers();
const idOf = (text, role) => new RegExp(`\\[(\\d+-\\d+)\\] ${role}`).exec(text)[1];
const rules = ["--allowed-domains=127.0.0.1,a.test", "--secret", "TEA=127.0.0.1"];
for (const name of [".env", "secrets.json"]) writeFileSync(join(terminal.folder, name), "{}");
const PATIENT = { timeout: 60_000 };
const env = { TEA: "oolong-1234" };

afterAll(async () => {
  await terminal[Symbol.asyncDispose]();
  await site[Symbol.asyncDispose]();
});

// The tests share one session, in order.
test("first commands at once start one process and one browser, in a private folder", async () => {
  const open = () =>
    terminal.run(
      [
        "open",
        site.url,
        ...browsers.flags,
        ...rules,
        "--secrets-file=secrets.json",
        "--run-timeout-ms=600000",
      ],
      { env },
    );
  for (const outcome of await Promise.all([open(), open(), open()])) {
    expect(outcome).toEqual({ code: 0, stdout: expect.stringContaining("Tea room"), stderr: "" });
  }
  expect(browsers.running()).toHaveLength(1);
  expect(await terminal.sessions()).toMatchObject([{ directory: terminal.folder }]);
  expect(statSync(join(terminal.home, "sessions")).mode & 0o777).toBe(0o700);
});

test("actions take their fields as words, and text stays as it was typed", async () => {
  const page = await terminal.say("open", site.url.replace("http://", ""));
  await terminal.say("fill", idOf(page, "textbox"), "-5 Zoë $HOME\\n %TEA%");
  expect(await terminal.say("press", "Enter")).toContain("Ordered -5 Zoë $HOME\\n %TEA%");
  expect(site.orders).toEqual(["-5 Zoë $HOME\\n oolong-1234"]);
});

test("code comes as a word, from a file or from stdin", async () => {
  writeFileSync(join(terminal.folder, "title.js"), "\uFEFF// Zoë\r\nreturn page.title()\r\n");
  expect(await terminal.say("run", "title.js")).toBe("Tea room\n");
  expect((await terminal.run(["run", "-"], { stdin: "return 6 * 7" })).stdout).toBe("42\n");
  expect(JSON.parse(await terminal.say("--json", "run", "return 'ok'"))).toEqual({
    content: [{ type: "text", text: "ok" }],
    isError: false,
    terminal: false,
    files: [],
  });
});

test("a screenshot is a file, and an upload comes from the directory", async () => {
  const path = (await terminal.say("screenshot", "--out", "shots/a.jpg")).trim().split("\n").at(-1);
  expect(path).toBe(join(terminal.folder, "shots/a.jpg"));
  expect(readFileSync(path).toString("hex", 0, 3)).toBe("ffd8ff");
  await terminal.say("run", "await page.setContent('<input type=file aria-label=Picture>')");
  const id = idOf(await terminal.say("snapshot"), "");
  await terminal.say("upload", id, "shots/a.jpg");
  expect(await terminal.say("snapshot")).toContain("a.jpg");
  for (const name of [".env", "secrets.json"]) {
    const { code, stdout } = await terminal.run(["upload", id, name]);
    expect({ code, stdout }).toEqual({
      code: 1,
      stdout: expect.stringContaining("Nothing was uploaded"),
    });
  }
});

test("notes name flags, and a page's own JSON stays as it is", async () => {
  const html = `<button onclick="confirm('Sure?')">Buy</button><p>snapshot {"cursor":"1.0"}`;
  await terminal.say("run", `await page.setContent(${JSON.stringify(html)})`);
  const page = await terminal.say("snapshot");
  expect(page).toContain('snapshot {"cursor":"1.0"}');
  expect(await terminal.say("click", idOf(page, "button"))).toContain("`--dialog accept`");
  expect(await terminal.say("run", "--help")).toMatch(/^ +fill +id .*value/m);
});

test.each([
  [["click", "0-999"], 1, "stdout", "Failed ("],
  [["run", "throw new Error('no tea')"], 1, "stdout", "no tea"],
  [["clik", "0-1"], 2, "stderr", "click"],
  [["screenshot", "--type", "bmp"], 2, "stderr", "png"],
  [["login", "a.test", "--storage-state=.env/me.json"], 2, "stderr", "cannot be written"],
  [["snapshot", "--port", "1"], 2, "stderr", "--port applies only to the MCP server"],
  [["snapshot", "--allowed-domains", "127.0.0.1"], 2, "stderr", "--allowed-domains"],
  [["snapshot", "--no-code"], 2, "stderr", "--no-code"],
])("%j ends with %i", async (words, code, stream, text) => {
  expect(await terminal.run(words)).toEqual({
    code,
    stdout: "",
    stderr: "",
    [stream]: expect.stringContaining(text),
  });
});

test("the same rules may be repeated, but not changed through the environment", async () => {
  const ask = (words, variables) => terminal.run(["snapshot", ...words], { env: variables });
  expect((await ask([...rules, "--allowed-domains=a.test"], env)).code).toBe(0);
  const otherSecret = await ask(rules, { TEA: "assam-5678" });
  expect(otherSecret).toMatchObject({ code: 2, stderr: expect.stringContaining("secret TEA") });
  expect(otherSecret.stderr).not.toMatch(/assam|oolong/);
  expect((await ask([], { STAGEHAND_FACADE_NO_CODE: "1" })).code).toBe(2);
});

test("a warm command loads neither Stagehand, zod nor the MCP SDK", async () => {
  const hook = `import { registerHooks } from "node:module";
    registerHooks({ load: (url, context, next) => (console.error(url), next(url, context)) });`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(hook)}`;
  const { code, stderr } = await terminal.run(["snapshot"], { env: { NODE_OPTIONS } });
  const files = stderr.split("\n").filter((url) => url.startsWith("file:"));
  expect(code).toBe(0);
  expect(files.length).toBeGreaterThan(0);
  expect(files.filter((url) => !url.includes("/packages/mcp/"))).toEqual([]);
});

test("view prints the address of the live view", async () => {
  const page = await fetch((await terminal.say("view")).trim());
  expect([page.status, page.headers.get("content-type")]).toEqual([
    200,
    "text/html; charset=utf-8",
  ]);
});

test("Ctrl-C aborts the call, and the session goes on", async () => {
  const endless = terminal.run(["run", `await page.goto("${site.url}/interrupt"); while (true);`]);
  await site.interrupted;
  endless.child.kill("SIGINT");
  expect(await endless).toMatchObject({ code: 130, stdout: expect.stringContaining("aborted") });
  expect(await terminal.say("run", "return page.title()")).toContain("Tea room");
});

test("a command that is killed takes its call with it", async () => {
  const code = `await page.goto("${site.url}/order?tea=spin"); while (true);`;
  const endless = terminal.run(["run", code]);
  await expect.poll(() => site.orders, PATIENT).toContain("spin");
  endless.child.kill("SIGKILL");
  expect(await terminal.say("run", "return page.title()")).toContain("Tea room");
});

test("after a kill no browser is left, and the next command says so and keeps the rules", async () => {
  const [{ pid }] = await terminal.sessions();
  process.kill(pid, "SIGKILL");
  await browsers.gone();
  expect(await terminal.sessions()).toEqual([]);
  // The secret's value was never written down.
  expect((await terminal.run(["snapshot"])).stderr).toContain("TEA, which is not set");

  const blocked = site.url.replace("127.0.0.1", "localhost");
  const { code, stdout } = await terminal.run(["open", `${blocked}/order?tea=x`], { env });
  expect(stdout).toMatch(/^Note: .*killed.*--allowed-domains/);
  expect(code).not.toBe(0);
  expect(site.orders).not.toContain("x");
  expect(await terminal.say("snapshot")).not.toContain("killed");
});

test("close ends the browser and forgets the rules", async () => {
  expect(browsers.running()).toHaveLength(1);
  await terminal.say("close");
  expect(browsers.running()).toEqual([]);
  expect(await terminal.say("close")).toContain("No session");
});

test("login saves what a person did in the live view", async () => {
  const login = terminal.run(["login", site.url, "--storage-state=me.json", ...browsers.flags]);
  const [instructions] = await once(login.child.stderr, "data");
  const send = (command) =>
    fetch(/http\S+/.exec(instructions)[0], { method: "POST", body: JSON.stringify(command) });
  const inputs = [{ type: "goto", url: `${site.url}/order?tea=login&guest=ada` }];
  await expect.poll(async () => (await send({ type: "input", inputs })).status, PATIENT).toBe(200);
  await expect.poll(() => site.orders, PATIENT).toContain("login");
  await send({ type: "hand-back" });
  expect(await login).toMatchObject({ code: 0, stdout: expect.stringContaining("me.json") });
  const saved = JSON.parse(readFileSync(join(terminal.folder, "me.json"), "utf8"));
  expect(saved.cookies).toMatchObject([{ name: "guest", value: "ada" }]);
  expect(browsers.running()).toEqual([]);
});

test("flags with which no browser starts do not bind the session", async () => {
  const { code, stdout } = await terminal.run(["open", "--executable-path", "no-such-chromium"]);
  expect({ code, stdout }).toEqual({ code: 1, stdout: expect.stringContaining("launch_failed") });
});

test("every example of the skill works, in a session of its own", async () => {
  const path = (await terminal.say("skill", "--install", "skills")).trim();
  expect(path).toBe(join(terminal.folder, "skills/stagehand-facade/SKILL.md"));
  const skill = readFileSync(path, "utf8");
  expect(skill).toBe(await terminal.say("skill"));
  expect(skill).toMatch(/^---\nname: stagehand-facade\ndescription: .{1,1024}\n---\n/);

  mkdirSync(join(terminal.folder, "bin"));
  symlinkSync(bin, join(terminal.folder, "bin/stagehand-facade"));
  const variables = {
    ...terminal.env,
    PATH: `${terminal.folder}/bin:${terminal.env.PATH}`,
    STAGEHAND_FACADE_BROWSER_ARG: browsers.args.join(" "),
  };
  let stdout = "";
  for (const [, example] of skill.matchAll(/^```sh\n([^]*?)^```/gm)) {
    const script = example
      .replace("localhost:3000", new URL(site.url).host)
      .replace(/0-4|0-7/g, (id) => idOf(stdout, id === "0-4" ? "textbox" : "button"));
    const options = { cwd: terminal.folder, env: variables };
    stdout += (await promisify(execFile)("sh", ["-ec", script], options)).stdout;
  }
  expect(site.orders.at(-1)).toBe("green tea");
  expect(statSync(/^\/.*\.(png|jpg)$/m.exec(stdout)[0]).size).toBeGreaterThan(0);
  await browsers.gone();
});
