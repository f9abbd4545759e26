import { randomBytes } from "node:crypto";
import { readFile, readdir } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { limits } from "../../src/contract/limits.ts";
import { useBrowser } from "../support/browser.ts";
import type { Route } from "../support/site.ts";
import { tempDir } from "../support/temp-dir.ts";

const open = useBrowser();

const ATTACHMENT = { "content-disposition": 'attachment; filename="report.bin"' };
const TAKE = `const [download] = await Promise.all([page.waitForEvent("download"), page.click("a")]);`;

async function openLink(file: Route, link = `<a href="/file">Get</a>`) {
  const artifactRoot = tempDir();
  const opened = await open({ "/": link, "/file": file }, { artifactRoot });
  const folder = join(artifactRoot, "downloads");
  const saved = () => readdir(folder).catch(() => []);
  return { ...opened, artifactRoot, folder, saved };
}

test("saves the bytes of one request, tells the path once, and overwrites nothing", async () => {
  const bytes = randomBytes(700_000);
  const { text, tools, site, folder, artifactRoot, saved } = await openLink((_, response) =>
    response.writeHead(200, ATTACHMENT).end(bytes),
  );
  const told = await text("run", { code: `${TAKE} await download.saveAs("copy.bin");` });
  expect(told.split(join(folder, "report.bin"))).toHaveLength(2);
  expect(await text("run", { code: "return 1" })).not.toContain("report");
  expect(site.requests.filter((line) => line.endsWith("/file"))).toHaveLength(1);
  expect(bytes.equals(await readFile(join(folder, "report.bin")))).toBe(true);
  expect(bytes.equals(await readFile(join(artifactRoot, "copy.bin")))).toBe(true);

  expect(await tools.run(`${TAKE} return download.path();`)).toBe(join(folder, "report-2.bin"));
  expect(await saved()).toHaveLength(2);
});

const LATIN1 = Buffer.from("név;ár\n\xff\x00", "latin1");
const BINARY = Buffer.from([0, 1, 2, 255]);
test.each([
  ["text that is not UTF-8", { "content-type": "text/csv; charset=iso-8859-1" }, LATIN1, LATIN1],
  [
    "a compressed response",
    { ...ATTACHMENT, "content-encoding": "gzip" },
    gzipSync(LATIN1),
    LATIN1,
  ],
  ["bytes without a type", { "content-length": "4" }, BINARY, BINARY],
])("keeps %s as it is", async (_name, headers, sent, wanted) => {
  const { tools } = await openLink((_, response) => response.writeHead(200, headers).end(sent));
  const path = await tools.run(`${TAKE} return download.path();`);
  expect(await readFile(path as string)).toEqual(wanted);
});

test("a download that begins between calls is reported by a later one", async () => {
  const { text, stagehand, tools, saved } = await openLink((_, response) =>
    response.writeHead(200, ATTACHMENT).end("x"),
  );
  await tools.run("return 1");
  const [page] = await stagehand.browser.context.pages();
  await page?.evaluate(`document.querySelector("a").click()`);
  await expect
    .poll(() => text("run", { code: "return 1" }), { timeout: 20_000 })
    .toContain("report.bin");
  expect(await saved()).toEqual(["report.bin"]);
});

test("a slow download does not hold up its click, and arrives with a later call", async () => {
  let held: ServerResponse | undefined;
  const { text, folder } = await openLink((_, response) => {
    held = response.writeHead(200, { ...ATTACHMENT, "content-type": "application/zip" });
    held.write("first ");
  });
  expect(await text("run", { code: `await page.click("a");` })).toContain("still downloading");
  held?.end("last");
  expect(await text("run", { code: `return page.title();` })).toContain(join(folder, "report.bin"));
  expect(await readFile(join(folder, "report.bin"), "utf8")).toBe("first last");
});

test("cancel ends a download and leaves the page usable", async () => {
  const { tools, saved } = await openLink((_, response) =>
    response.writeHead(200, { ...ATTACHMENT, "content-type": "application/zip" }).write("first"),
  );
  const code = `${TAKE} await download.cancel(); return [await download.failure(), await page.textContent("a")];`;
  expect(await tools.run(code)).toEqual(["canceled", "Get"]);
  expect(await saved()).toEqual([]);
});

test("a download that ends short of its length is not saved", async () => {
  const headers = { "content-length": "5000" };
  const { text, saved } = await openLink((_, response) => {
    response.writeHead(200, { ...ATTACHMENT, "content-type": "application/zip", ...headers });
    response.write("x".repeat(2000), () => response.destroy());
  });
  expect(await text("run", { code: `${TAKE} await download.failure();` })).toContain("interrupted");
  expect(await saved()).toEqual([]);
});

test("a file over the limit is refused with the limit", async () => {
  const { text, saved } = await openLink((_, response) => {
    const length = String(limits.fileBytes + 1);
    response.writeHead(200, {
      ...ATTACHMENT,
      "content-type": "application/zip",
      "content-length": length,
    });
    response.write("x");
  });
  const told = await text("run", { code: `${TAKE} await download.failure();` });
  expect(told).toContain(`over ${limits.fileBytes} bytes`);
  expect(await saved()).toEqual([]);
});

test("a link to a missing file is a failed download", async () => {
  const { text, saved } = await openLink("", `<a href="/none" download>Get</a>`);
  expect(await text("run", { code: `${TAKE} await download.failure();` })).toContain("404");
  expect(await saved()).toEqual([]);
});
