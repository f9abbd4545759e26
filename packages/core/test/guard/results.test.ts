import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { StagehandFacadeExecutionError } from "../../src/index.ts";
import { useBrowser } from "../support/browser.ts";
import { tempDir } from "../support/temp-dir.ts";

const open = useBrowser();

test("an error keeps its JavaScript name and the code's line numbers", async () => {
  const { tools } = await open("");
  const error: any = await tools.run("const a = 1;\n\nnull.x;").catch((error) => error);
  expect(error).toBeInstanceOf(StagehandFacadeExecutionError);
  expect(error.name).toBe("TypeError");
  expect(error.stack).toMatch(/:3:\d+/);
});

test("an 8 MB value arrives whole, and one over the limit is refused", async () => {
  const { tools } = await open("");
  const value = await tools.run(`return 'a"é😀'.repeat(1e6)`);
  expect(value === 'a"é😀'.repeat(1e6)).toBe(true);
  await expect(tools.run(`return "x".repeat(11e6)`)).rejects.toMatchObject({
    name: "StagehandFacadeInputError",
    code: "value_too_large",
  });
  expect(await tools.run("return 1")).toBe(1);
});

test("a 20 MB screenshot arrives whole", async () => {
  const { tools } =
    await open(`<body style="margin:0"><canvas width=1200 height=5800></canvas><script>
    const image = new ImageData(1200, 5800), pixels = new Uint32Array(image.data.buffer);
    for (let i = 0; i < pixels.length; i++) pixels[i] = 0xff000000 | (Math.random() * 0x1000000);
    document.querySelector("canvas").getContext("2d").putImageData(image, 0, 0);
  </script>`);
  const png = Buffer.from((await tools.screenshot({ fullPage: true })).data, "base64");
  expect(png.length).toBeGreaterThan(20e6);
  expect(png.subarray(-8, -4).toString()).toBe("IEND");
  expect(await tools.run("return 1")).toBe(1);
});

describe("files", () => {
  test("are written under artifactRoot", async () => {
    const artifactRoot = tempDir();
    const { tools } = await open("<h1>Hello</h1>", { artifactRoot });
    await tools.run(`await page.screenshot({ path: "shots/a.png" });
      await page.screenshot({ path: "b.jpg" });
      await page.pdf({ path: "c.pdf" })`);
    const starts = { "shots/a.png": "89504e47", "b.jpg": "ffd8ff", "c.pdf": "25504446" };
    for (const [path, start] of Object.entries(starts)) {
      expect(readFileSync(join(artifactRoot, path), "hex").slice(0, start.length)).toBe(start);
    }
  });

  test.each([
    `screenshot({ path: "../a.png" })`,
    `screenshot({ path: "link/a.png" })`,
    `screenshot({ path: "a.sh", type: "png" })`,
    `pdf({ path: "a.png" })`,
  ])("page.%s is refused", async (call) => {
    const [artifactRoot, outside] = [tempDir(), tempDir()];
    symlinkSync(outside, join(artifactRoot, "link"));
    const { tools } = await open("", { artifactRoot });
    await expect(tools.run(`await page.${call}`)).rejects.toMatchObject({
      name: "StagehandFacadeInputError",
    });
    expect([readdirSync(artifactRoot), readdirSync(outside)]).toEqual([["link"], []]);
  });
});

describe("quietWait", () => {
  const timed = (ms: number) =>
    `const start = Date.now(); await page.waitForTimeout(${ms}); return Date.now() - start`;

  test("ends a long wait once the page is quiet, and sleeps a short one in full", async () => {
    const { tools } = await open("<p>Still", { quietWait: true });
    // Slept in full, this would pass the run's deadline.
    expect(await tools.run(timed(600_000))).toBeGreaterThanOrEqual(390);
    expect(await tools.run(timed(300))).toBeGreaterThanOrEqual(290);
  });

  test("waits out a page that keeps changing", async () => {
    const ticking = "<p id=p></p><script>setInterval(() => p.textContent++, 10)</script>";
    const { tools } = await open(ticking, { quietWait: true });
    expect(await tools.run(timed(1_000))).toBeGreaterThanOrEqual(990);
  });

  test("is off by default", async () => {
    const { tools } = await open("<p>Still");
    expect(await tools.run(timed(900))).toBeGreaterThanOrEqual(890);
  });
});

test("the trace shows each call with a picture, and a page's text stays text", async () => {
  const trace = join(tempDir(), "trace.html");
  const hostile = "</pre></title><script>document.title = 'ran'</script><img src=x>";
  const escaped = hostile.replaceAll("<", "&lt;");
  const secrets = { PW: { value: "hunter2", domains: ["127.0.0.1"] } };
  const { tools, browser } = await open(`<title>${escaped}</title><p>${escaped} hunter2`, {
    trace,
    secrets,
  });
  await tools.call("snapshot");
  await tools.call("run", { code: `await page.evaluate(() => alert("Hello")); throw "hunter2"` });
  await tools.close();
  expect(readFileSync(trace, "utf8")).not.toContain("hunter2");

  const page = await browser.context.newPage();
  await page.goto(pathToFileURL(trace).href, { waitUntil: "load" });
  const seen = await page.evaluate(`({
    scripts: document.scripts.length,
    loaded: [...document.images].map((image) => image.naturalWidth > 0),
    calls: [...document.querySelectorAll("article")].map((call) => call.className),
    notices: [...document.querySelectorAll(".notice")].map((notice) => notice.textContent).join(),
    caption: document.querySelector("figcaption b").textContent,
  })`);
  expect(seen).toEqual({
    scripts: 0,
    loaded: [true, true],
    calls: ["snapshot", "failed"],
    notices: expect.stringContaining("Hello"),
    caption: hostile,
  });
});
