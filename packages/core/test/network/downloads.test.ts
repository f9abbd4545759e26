import { randomBytes } from "node:crypto";
import { readFile, readdir, stat } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { limits } from "../../src/contract/limits.ts";
import { connectAsOwner } from "../guard/chromium.ts";
import { useBrowser } from "../support/browser.ts";
import type { Route } from "../support/site.ts";
import { watchWarnings } from "../support/warnings.ts";
import { tempDir } from "../support/temp-dir.ts";

const open = useBrowser();

const ATTACHMENT = { "content-disposition": 'attachment; filename="report.bin"' };
const TAKE = `const [download] = await Promise.all([page.waitForEvent("download"), page.click("a")]);`;

async function openLink(file: Route, link = `<a href="/file">Get</a>`, options = {}) {
  const artifactRoot = tempDir();
  const opened = await open({ "/": link, "/file": file }, { artifactRoot, ...options });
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
  expect(told.split("downloads/report.bin")).toHaveLength(2);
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
  const reported: string[][] = [];
  const { text, tools, folder } = await openLink(
    (_, response) => {
      held = response.writeHead(200, { ...ATTACHMENT, "content-type": "application/zip" });
      held.write("first ");
    },
    undefined,
    { onRunReport: ({ files }: { files: string[] }) => reported.push(files) },
  );
  expect(await text("run", { code: `await page.click("a");` })).toContain("still downloading");
  held?.end("last");
  const announcing = await vi.waitUntil(async () => {
    const result = await tools.call("snapshot", {});
    return JSON.stringify(result.content).includes("downloads/report.bin") && result;
  }, 20_000);
  expect(announcing.files).toMatchObject([{ name: "report.bin", size: 10 }]);
  expect([reported.pop(), reported.flat()]).toEqual([[join(folder, "report.bin")], []]);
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

const PACKED = gzipSync(randomBytes(20_000).toString("hex"));
test.each([
  ["short of its length", { "content-length": "50000" }],
  ["in the middle of its chunks", {}],
  ["compressed", { "content-encoding": "gzip", "content-length": PACKED.length }],
])("a download that breaks %s is not saved", async (_name, headers) => {
  const { text, saved } = await openLink((_, response) => {
    response.writeHead(200, { ...ATTACHMENT, "content-type": "application/zip", ...headers });
    response.write(PACKED.subarray(0, 10_000), () => response.destroy());
  });
  expect(await text("run", { code: `${TAKE} await download.failure();` })).toContain("interrupted");
  expect(await saved()).toEqual([]);
});

test.each([
  ["stated", { "content-length": 6_000 }],
  ["unstated", {}],
])(
  "a file of %s length over maxDownloadBytes is refused with the limit",
  async (_name, headers) => {
    const file: Route = (_, response) =>
      response.writeHead(200, { ...ATTACHMENT, ...headers }).write(Buffer.alloc(5_500));
    const { text, saved } = await openLink(file, undefined, { maxDownloadBytes: 5_000 });
    expect(await text("run", { code: `${TAKE} await download.failure();` })).toContain(
      "over 5000 bytes",
    );
    expect(await saved()).toEqual([]);
  },
);

test("a file over the limit for other files arrives in parts, and can be copied", async () => {
  const bytes = randomBytes(limits.fileBytes + 1);
  const { tools, folder, artifactRoot, saved } = await openLink((_, response) =>
    response.writeHead(200, ATTACHMENT).end(bytes),
  );
  const code = `${TAKE} await download.saveAs("copy.bin"); return await download.createReadStream().catch(String);`;
  expect(await tools.run(code)).toContain("download.path()");
  expect(await saved()).toEqual(["report.bin"]);
  expect(bytes.equals(await readFile(join(folder, "report.bin")))).toBe(true);
  expect(bytes.equals(await readFile(join(artifactRoot, "copy.bin")))).toBe(true);
});

test("simultaneous downloads all arrive, and so does one that a service worker answers", async () => {
  const held: (() => void)[] = [];
  const { tools, site } = await openLink((request, response) => {
    if (held.push(() => response.end(request.url)) === 3) for (const end of held) end();
  });
  site.routes["/service.js"] = (_, response) =>
    response.writeHead(200, { "content-type": "text/javascript" }).end(`
      onactivate = () => clients.claim();
      onfetch = (event) => event.request.url.endsWith("/made") &&
        event.respondWith(new Response("made here", { headers: ${JSON.stringify(ATTACHMENT)} }));`);
  const paths = await tools.run(`
    const paths = [];
    const all = new Promise((done) => page.on("download", (it) => paths.push(it.path()) === 4 && done()));
    await page.evaluate(async () => {
      for (const n of [1, 2, 3]) Object.assign(document.createElement("a"), { href: "/file?" + n, download: "" }).click();
      await new Promise((done) => ((navigator.serviceWorker.oncontrollerchange = done), navigator.serviceWorker.register("/service.js")));
      location.href = "/made";
    });
    await all;
    return await Promise.all(paths);`);
  const texts = await Promise.all((paths as string[]).map((path) => readFile(path, "utf8")));
  expect(texts.toSorted()).toEqual(["/file?1", "/file?2", "/file?3", "made here"]);
});

test("the browser's own copies are emptied", async () => {
  const { tools, browser } = await openLink((_, response) =>
    response.writeHead(200, ATTACHMENT).end("private"),
  );
  await tools.run(`${TAKE} await download.path();`);
  const { commandLine } = await (await connectAsOwner(browser.cdpUrl!)).send("SystemInfo.getInfo");
  const folder = join(/--user-data-dir=(\S+)/.exec(commandLine)![1]!, "stagehand-facade-downloads");
  await tools.close();
  const sizes = (await readdir(folder)).map(async (name) => (await stat(join(folder, name))).size);
  expect(new Set(await Promise.all(sizes))).toEqual(new Set([0]));
});

test("a link to a missing file is a failed download", async () => {
  const { text, saved } = await openLink("", `<a href="/none" download>Get</a>`);
  expect(await text("run", { code: `${TAKE} await download.failure();` })).toContain("404");
  expect(await saved()).toEqual([]);
});

test("closing saves a download that ends in time, and names one that does not", async () => {
  const warnings = watchWarnings();
  const held: ServerResponse[] = [];
  const { tools, saved } = await openLink((_, response) => {
    const name = held.push(response) === 1 ? "soon.bin" : "never.bin";
    const headers = { "content-disposition": `attachment; filename=${name}` };
    response.writeHead(200, { ...headers, "content-type": "application/pdf" }).write("a");
  });
  await tools.run(`{ ${TAKE} } { ${TAKE} }`);
  const closing = tools.close();
  setTimeout(() => held[0]!.end("b"), 500);
  await closing;
  expect(await saved()).toEqual(["soon.bin"]);
  expect(warnings()).toEqual([expect.stringContaining('"never.bin" was not saved')]);
});
