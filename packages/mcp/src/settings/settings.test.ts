import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createFacade } from "@stagehand-facade/core";
import { expect, onTestFinished, test } from "vitest";
import { environmentNames } from "./environment-names.ts";
import { flags, variableOf } from "./flags.ts";
import { nodeProblem } from "../common/versions.ts";
import { readFlags } from "./read-flags.ts";
import { settingsOf } from "./settings.ts";

const words = (line) => line.split(" ").filter(Boolean);
const settings = async (line, env = {}) => settingsOf(readFlags(words(line), env), env);

function fileWith(text) {
  const folder = mkdtempSync(join(tmpdir(), "facade-flags-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "secrets.json"), text);
  return join(folder, "secrets.json");
}

test("flags become options that core accepts", async () => {
  const options = await settings(
    `--headed --executable-path chrome --browser-arg --lang=fr --browser-arg=--window-size=1,2 --user-data-dir profile
     --viewport 800x600 --allowed-domains a.test,b.test --allowed-domains *.c.test --blocked-domains x.c.test --no-code
     --secret PIN=a.test,b.test --artifact-root out --upload-root in --run-timeout-ms 1 --capture-timeout-ms 2
     --element-timeout-ms 3 --navigation-timeout-ms 4 --max-screenshot-base64-bytes 60000 --quiet-wait --no-keeper-page`.replaceAll(
      "\n",
      "",
    ),
    { PIN: "1234" },
  );
  expect(options).toEqual({
    browser: {
      type: "local",
      headless: false,
      executablePath: "chrome",
      args: ["--lang=fr", "--window-size=1,2"],
      userDataDir: "profile",
      viewport: { width: 800, height: 600 },
    },
    allowedDomains: ["a.test", "b.test", "*.c.test"],
    blockedDomains: ["x.c.test"],
    allowCode: false,
    secrets: { PIN: { value: "1234", domains: ["a.test", "b.test"] } },
    artifactRoot: "out",
    uploadRoot: "in",
    timeouts: { runMs: 1, captureMs: 2, elementMs: 3, navigationMs: 4 },
    maxImageBase64Bytes: 60_000,
    quietWait: true,
    keeperPage: false,
  });
  await createFacade(options).close();
});

test("a variable stands in for a flag, and a flag wins", async () => {
  const env = {
    STAGEHAND_FACADE_NO_CODE: "1",
    STAGEHAND_FACADE_TRACE: "a.html",
    STAGEHAND_FACADE_UPLOAD_ROOT: "",
    STAGEHAND_FACADE_BROWSER_ARG: "--a=b, c --d",
  };
  expect(await settings("", env)).toMatchObject({
    allowCode: false,
    trace: "a.html",
    uploadRoot: undefined,
    browser: { args: ["--a=b, c", "--d"] },
  });
  expect(await settings("--no-code=false --trace b.html", env)).toMatchObject({
    allowCode: true,
    trace: "b.html",
  });
});

test("Stagehand's own variables choose the browser", async () => {
  const env = {
    BROWSERBASE_API_KEY: "key",
    BROWSERBASE_PROJECT_ID: "project",
    STAGEHAND_BROWSERBASE_SESSION_TIMEOUT_SECONDS: "900",
  };
  expect((await settings("", env)).browser.type).toBe("local");
  expect((await settings("", { ...env, STAGEHAND_BROWSER: "BROWSERBASE" })).browser).toEqual({
    type: "browserbase",
    apiKey: "key",
    projectId: "project",
    timeoutSeconds: 900,
  });
  expect((await settings("", { STAGEHAND_CDP_URL: "ws://127.0.0.1:1" })).browser).toEqual({
    type: "cdp",
    url: "ws://127.0.0.1:1",
  });
  expect(
    (await settings("--cdp-url ws://127.0.0.1:1", { STAGEHAND_BROWSER: "local" })).browser.type,
  ).toBe("cdp");
});

test.each([
  [
    "--browser browserbase --browserbase-context-id c --browserbase-proxies --browserbase-region eu-central-1 --browserbase-keep-alive",
    {
      browserSettings: { context: { id: "c", persist: true } },
      proxies: true,
      region: "eu-central-1",
      keepAlive: true,
    },
  ],
  ["--browser browserbase --browserbase-session-id s", { sessionId: "s" }],
  [
    '--webdriver-url http://127.0.0.1:1 --webdriver-capabilities {"a:b":1} --headed --locale de-CH',
    { type: "webdriver", capabilities: { "a:b": 1 }, headless: false, locale: "de-CH" },
  ],
  [
    "--proxy-server http://127.0.0.1:1 --proxy-username u --proxy-bypass a,b --timezone-id Asia/Tokyo --has-touch",
    { proxy: { username: "u", password: "p", bypass: "a,b" }, timezoneId: "Asia/Tokyo" },
  ],
])("%s gives a browser that core accepts", async (line, browser) => {
  const options = await settings(line, {
    BROWSERBASE_API_KEY: "key",
    STAGEHAND_FACADE_PROXY_PASSWORD: "p",
  });
  expect(options.browser).toMatchObject(browser);
  await createFacade(options).close();
});

test("a secrets file is read as PowerShell saves it, and never misread", async () => {
  const secrets = { A: { value: "Zoë", domains: ["a"] }, B: { totp: "GEZDGNBV", domains: ["a"] } };
  const saved = (text, encoding) =>
    settings(`--secrets-file ${fileWith(Buffer.from(text, encoding))}`);
  expect((await saved(`\uFEFF${JSON.stringify(secrets)}`, "utf16le")).secrets).toEqual(secrets);
  await expect(saved(JSON.stringify(secrets), "latin1")).rejects.toThrow("Windows-1252");
});

test("secrets come from a file and from variables", async () => {
  const secrets = { A: { value: "one", domains: ["a.test"] } };
  const env = { B: "two", C: "three", STAGEHAND_FACADE_SECRET: "B=b.test, c.test C=c.test" };
  expect(
    (await settings(`--secrets-file ${fileWith(`\uFEFF${JSON.stringify(secrets)}`)}`, env)).secrets,
  ).toEqual({
    ...secrets,
    B: { value: "two", domains: ["b.test", "c.test"] },
    C: { value: "three", domains: ["c.test"] },
  });
});

test.each([
  ["--nope=hunter2", "There is no flag --nope."],
  ["hunter2", "Argument 1 is neither"],
  ["--trace", "--trace must be given a value"],
  ["--trace --headed", "--trace must be given a value"],
  ["--allowed-domains=", "--allowed-domains must be a list"],
  ["--run-timeout-ms 5s", "--run-timeout-ms must be a whole number"],
  ["--http --port 70000", "--port must be a whole number from 0 to 65535"],
  ["--port 3000", "--port applies only with --http"],
  ["--cdp-url ws://hunter2 --headed", "--headed applies only with --browser local"],
  ["--proxy-username hunter2", "--proxy-username applies only with --proxy-server"],
  ["--approve click,hunter2", "--approve must list some of all, click"],
  ["--browser firefox", "one of local, cdp, webdriver, browserbase"],
  ["--browser browserbase", "needs BROWSERBASE_API_KEY"],
  ["--http --token hunter2", "Set STAGEHAND_FACADE_TOKEN"],
  ["--secret hunter2", "such as PASSWORD=example.com"],
  ["--secret PIN=hunter2", "variable PIN, which is not set"],
  ["--secrets-file missing.json", "cannot be read (ENOENT)"],
])("%s is refused, without quoting a value", async (line, reason) => {
  await expect(settings(line)).rejects.toThrow(reason);
  await expect(settings(line)).rejects.not.toThrow("hunter2");
});

test("a bad variable is named, and a bad secrets file is not quoted", async () => {
  await expect(settings("", { STAGEHAND_FACADE_NO_CODE: "maybe" })).rejects.toThrow(
    "STAGEHAND_FACADE_NO_CODE must be true or false",
  );
  await expect(settings(`--secrets-file ${fileWith("hunter2")}`)).rejects.toThrow(
    /is not valid JSON at line 1 column 1\.$/,
  );
});

test("only a Browserbase browser needs Browserbase's key", () => {
  expect(environmentNames([], {})).not.toContain("BROWSERBASE_API_KEY");
  expect(environmentNames([], { STAGEHAND_BROWSER: "browserbase" })).toContain(
    "BROWSERBASE_API_KEY",
  );
});

test("versions of Node are compared as numbers", () => {
  expect(
    ["20.19.0", "22.9.0", "22.18.0", "100.0.0"].map((version) => !nodeProblem(version)),
  ).toEqual([false, false, true, true]);
});

test("the manual names every flag", () => {
  const manual = readFileSync(new URL("../../../../docs/mcp.md", import.meta.url), "utf8");
  const names = [...flags].map(([name, flag]) => (flag.private ? variableOf(name) : `--${name}`));
  expect(names.filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
});
