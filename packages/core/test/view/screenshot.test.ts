import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { limits } from "../../src/contract/limits.ts";
import type { StagehandFacadeTools } from "../../src/index.ts";
import { useBrowser } from "../support/browser.ts";
import { tempDir } from "../support/temp-dir.ts";
import { idOf } from "./find-id.ts";

const open = useBrowser();

function noise(width: number, height: number) {
  return `<body style="margin:0"><canvas id=c width=${width} height=${height} style="display:block"></canvas><script>
    const image = new ImageData(${width}, ${height}), pixels = new Uint32Array(image.data.buffer);
    for (let i = 0; i < pixels.length; i++) pixels[i] = 0xff000000 | (Math.random() * 2 ** 24);
    c.getContext("2d").putImageData(image, 0, 0)</script>`;
}

/** Run code for a picture's size and the colour of its middle, decoded by the page. */
const INSPECT = `const inspect = (buffer) => page.evaluate(async (data) => {
  const bitmap = await createImageBitmap(new Blob([Uint8Array.fromBase64(data)]));
  const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  pen.drawImage(bitmap, 0, 0);
  return [bitmap.width, bitmap.height, pen.getImageData(bitmap.width / 2, bitmap.height / 2, 1, 1).data.join()];
}, buffer.toString("base64"));`;

function inspect(tools: StagehandFacadeTools, data: string) {
  return tools.run(`${INSPECT} return inspect(Buffer.from("${data}", "base64"))`) as Promise<
    [number, number, string]
  >;
}

async function pictures(tools: StagehandFacadeTools, input: object) {
  const { content } = await tools.call("screenshot", input);
  const images = content.filter((part) => part.type === "image");
  return { images, text: content.find((part) => part.type === "text")!.text };
}

test("a tall page comes as slices at full size, with a note that leads to the rest", async () => {
  const { tools } = await open(
    `<body style="margin:0"><div style="height:6000px;background:red"></div><div style="height:1000px;background:blue"></div>`,
  );
  const { images, text } = await pictures(tools, { fullPage: true });
  expect(images).toHaveLength(5);
  const [width, height, colour] = await inspect(tools, images[4]!.data);
  expect([width * height <= limits.imageAreaPx, colour]).toEqual([true, "255,0,0,255"]);
  expect(text).toContain(`${7_000 - 5 * height} px below are left out`);
  await tools.runActions([JSON.parse(/\{.*?\}/.exec(text)![0])]);
  const rest = await pictures(tools, { fullPage: true });
  const slices = [];
  for (const { data } of rest.images) slices.push(await inspect(tools, data));
  expect(slices.reduce((sum, slice) => sum + slice[1], 0)).toBe(7_000 - 5 * height);
  expect(slices.at(-1)[2]).toBe("0,0,255,255");
  expect((await inspect(tools, (await tools.screenshot({ fullPage: true })).data))[1]).toBe(7_000);
});

test("a heavy or wide picture is brought within the budgets", async () => {
  const { tools } = await open(noise(2_500, 700), { maxImageBase64Bytes: 300_000 });
  const [image] = (await pictures(tools, { fullPage: true, type: "png" })).images;
  expect(image!.mimeType).toBe("image/jpeg");
  expect(image!.data.length).toBeLessThanOrEqual(300_000);
  expect((await inspect(tools, image!.data))[0]).toBeLessThanOrEqual(1_568);
});

test("a large viewport is shrunk, and a point of its picture lands, also if code returned that", async () => {
  const { tools } = await open(
    `<body style="margin:0" onclick="document.title = [event.x, event.y]"><div style="height:100vh"></div>`,
  );
  await tools.run("await page.setViewportSize({ width: 1920, height: 1080 })");
  for (const [tool, input] of [
    ["screenshot", {}],
    ["run", { code: "return { shot: await page.screenshot() }" }],
  ]) {
    const [text, image, ...more] = (await tools.call(tool, input)).content;
    const [width, height] = await inspect(tools, image.data);
    expect([more, width * height <= limits.imageAreaPx]).toEqual([[], true]);
    expect(text.text).toMatch(new RegExp(`^.{0,40}${width}×${height}.{0,9}$`));
    await tools.runActions([{ op: "click", x: width * 0.75, y: height / 2 }]);
    expect(await tools.run("return page.title()")).toMatch(/^14(39|40),5(39|40)$/);
  }
});

test("a secret is covered on any host, however it is printed", async () => {
  const secrets = { WORD: { value: "plum-jam-77", domains: ["shop.example"] } };
  const box = (inner: string) =>
    `<div class=box style="width:200px;height:30px;font:30px/30px monospace">${inner}</div>`;
  const { tools } = await open(
    {
      "/": [
        "<b>plum-</b><i>jam</i>\n<b>-77</b>",
        `<input placeholder=plum-jam-77 style="width:190px;height:24px;display:block">`,
        `<iframe src="{{other}}/in" width=200 height=30 style="border:0"></iframe>`,
        `<span style="background:lime;white-space:pre">a         b</span>`,
      ]
        .map((inner) => box(inner).replace("30px;", "30px;white-space:nowrap;"))
        .join(""),
      "/in": `<body style="margin:0;overflow:hidden"><p style="margin:0;height:30px">PLUM-JAM-77`,
    },
    { secrets },
  );
  const seen = await tools.run(`${INSPECT} const colours = [];
    for (const box of await page.locator(".box").all()) colours.push((await inspect(await box.screenshot()))[2]);
    return colours`);
  expect(seen).toEqual([...Array(3).fill("51,51,51,255"), "0,255,0,255"]);
});

test("id captures one element, far down and inside a frame", async () => {
  const { tools } = await open({
    "/": `<div style="height:3000px"></div><iframe src="{{other}}/in"></iframe>`,
    "/in": `<button aria-label=Box style="width:80px;height:40px;border:0;background:lime"></button>`,
  });
  const { data, mimeType } = await tools.screenshot({ id: idOf(await tools.snapshot(), "Box") });
  expect([mimeType, ...(await inspect(tools, data))]).toEqual(["image/png", 80, 40, "0,255,0,255"]);
});

test("run code has Playwright's screenshot options, and leaves the page as it was", async () => {
  const { tools } =
    await open(`<style>@keyframes fade { to { background: blue } }</style><body style="margin:0">
    <div id=a style="width:100px;height:50px;background:red"></div><div id=b style="width:10px;height:10px;background:red;animation:fade 900s forwards"></div>`);
  const seen = await tools.run(`${INSPECT}
    const a = page.locator("#a"), html = await page.content();
    const shots = [
      await a.screenshot({ mask: [a] }),
      await a.screenshot({ mask: [a], maskColor: "#000" }),
      await a.screenshot({ style: "#a { background: lime !important }" }),
      await (await page.$("#a")).screenshot({ type: "webp", scale: "css" }),
      await page.locator("#b").screenshot({ animations: "disabled" }),
      await page.screenshot({ clip: { x: 200, y: 0, width: 20, height: 30 }, omitBackground: true }),
    ];
    return [html === await page.content(), ...await Promise.all(shots.map(inspect)), await page.screenshot({ quality: 5 }).catch((error) => error.message)]`);
  expect(seen).toEqual([
    true,
    [100, 50, "255,0,255,255"],
    [100, 50, "0,0,0,255"],
    [100, 50, "0,255,0,255"],
    [100, 50, "255,0,0,255"],
    [10, 10, "0,0,255,255"],
    [20, 30, "0,0,0,0"],
    expect.stringContaining("quality is unsupported for the png"),
  ]);
});

test("screenshots and PDFs are written by path", async () => {
  const artifactRoot = tempDir();
  const { tools } = await open("<h1>Report</h1>", { artifactRoot });
  await tools.run(
    `await page.screenshot({ path: "a/shot.jpg" }); await page.pdf({ path: "r.pdf", format: "A4", landscape: true, margin: { top: "1cm" } })`,
  );
  expect(readFileSync(join(artifactRoot, "a/shot.jpg")).toString("hex", 0, 3)).toBe("ffd8ff");
  expect(readFileSync(join(artifactRoot, "r.pdf"), "latin1")).toMatch(
    /^%PDF[^]*MediaBox \[0 0 84\d/,
  );
});

test("a 20 MB screenshot arrives whole", async () => {
  const artifactRoot = tempDir();
  const { tools } = await open(noise(2_000, 3_500), {
    artifactRoot,
    timeouts: { runMs: 120_000, navigationMs: 100_000 },
  });
  const length = await tools.run(
    `return (await page.screenshot({ fullPage: true, path: "big.png" })).length`,
  );
  const file = readFileSync(join(artifactRoot, "big.png"));
  expect(file.length).toBeGreaterThan(20_000_000);
  expect([file.length, file.toString("latin1", file.length - 8, file.length - 4)]).toEqual([
    length,
    "IEND",
  ]);
}, 150_000);

test("labels are drawn at the controls that can be seen, in any frame, and the page is left alone", async () => {
  const at = (x: number, y: number) =>
    `style="all:unset;position:absolute;left:${x}px;top:${y}px;width:60px;height:30px"`;
  const { tools } = await open({
    "/": `<body style="margin:0;height:1500px"><button ${at(20, 50)}></button><button ${at(20, 1200)}></button>
      <button ${at(20, 150)}></button><div style="position:absolute;top:110px;width:200px;height:100px;background:white"></div>
      <div style="position:absolute;top:250px;width:200px;height:20px;overflow:auto;scrollbar-width:none"><button ${at(20, 50)}></button></div>
      <iframe src="{{other}}/inner" style="position:absolute;left:300px;top:0;border:0;scale:0.5;transform-origin:0 0"></iframe>
      <script>changes = 0; onload = () => new MutationObserver(() => changes++).observe(document, { subtree: true, childList: true, attributes: true })</script>`,
    "/inner": `<button ${at(100, 100)}></button>`,
  });
  // Attaching to a page that is open already gives it a policy, through an element.
  await tools.run(`await page.evaluate("changes = 0")`);
  const { data } = await tools.screenshot({ labels: true, fullPage: true });
  const inked = await tools.run(`return page.evaluate(async (data) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.fromBase64(data)]));
    const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    pen.drawImage(bitmap, 0, 0);
    const isInked = ([x, y]) => pen.getImageData(x, y - 10, 20, 6).data.some((value) => value < 200);
    return [changes, ...[[20, 50], [20, 1200], [350, 50], [20, 150], [20, 300], [400, 100]].map(isInked)];
  }, "${data}")`);
  expect(inked).toEqual([0, true, true, true, false, false, false]);
});
