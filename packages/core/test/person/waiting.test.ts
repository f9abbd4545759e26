import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { describeStep, type CallResult, type Step } from "../../src/index.ts";
import { useBrowser } from "../support/browser.ts";
import { throughService } from "../support/service.ts";
import { tempDir } from "../support/temp-dir.ts";
import { idOf } from "../view/find-id.ts";

const open = useBrowser();

const SHOP = `<button onclick="log.push('add')">Add</button><button onclick="log.push('pay')">Pay</button>
  <button onclick="log.push(confirm('Sure?'))">Ask</button><script>log = []</script>`;
const approve = ({ element }: Step) => (/Pay|Sure/.test(element?.name ?? "") ? "wait" : true);
const textOf = ({ content }: CallResult) => content.map((part: any) => part.text).join("\n");
const PAY = { code: `await page.getByText("Pay").click()` };

async function shop(options = {}) {
  const opened = await open(SHOP, { approve, ...options });
  return { ...opened, log: () => opened.tools.run(`return page.evaluate("log")`) };
}

test("a script keeps its handles and its time through captures, and each answer is for one step", async () => {
  const { tools, text, log } = await shop();
  const steps: string[] = [];
  const onStep = (step: Step) => steps.push(describeStep(step));
  const code = `const kept = await page.evaluateHandle("({ n: 7 })");
    for (const name of ["Add", "Pay", "Pay"]) await page.getByText(name).click();
    return await kept.jsonValue()`;
  const request = new AbortController();
  const first = await tools.call("run", { code }, { signal: request.signal });
  request.abort();
  expect(first).toMatchObject({ isError: false, waiting: { step: { kind: "click" } } });
  expect(await text("snapshot")).toContain("Pay");
  expect((await tools.call("screenshot", { labels: true })).isError).toBe(false);
  await tools.saveStorageState();

  const id = first.waiting!.id;
  const [second, again] = await Promise.all([
    tools.resume(id, true, { onStep }),
    tools.resume(id, true),
  ]);
  expect(again).toEqual(second);
  expect(await tools.resume(id, true)).toEqual(second);
  expect(steps).toEqual(['click button "Pay"']);
  expect(textOf(await tools.resume(second.waiting!.id, true))).toContain('"n"');
  expect(await log()).toEqual(["add", "pay", "pay"]);
});

test("the next run, the time limit and a cancel each leave the step undone", async () => {
  const { tools, log } = await shop({ timeouts: { handoffMs: 1_500 } });
  const wait = async () => (await tools.call("run", PAY)).waiting!.id;
  const overtaken = await wait();
  await tools.run("return 1");
  expect(await tools.resume(overtaken, true)).toMatchObject({ code: "denied" });
  expect(textOf(await tools.resume(await wait(), "wait"))).toContain("Nobody answered");
  const cancelled = await wait();
  expect(await tools.cancel(cancelled)).toMatchObject({ code: "aborted" });
  expect(await tools.resume(cancelled, true)).toMatchObject({ code: "aborted" });
  expect(await tools.resume("another", true)).toMatchObject({ code: "unknown_call" });
  const [early] = await Promise.all([tools.call("run", PAY), tools.run("return 1")]);
  expect(early.code).toBe("denied");
  expect(await log()).toEqual([]);
});

test("a view answers a step that waits, and a typed method throws what to resume", async () => {
  const { tools, log } = await shop();
  const error: any = await tools.run(`${PAY.code}; return 5`).catch((thrown) => thrown);
  expect(error.code).toBe("waiting");
  const question = await vi.waitUntil(
    async () => (await tools.view.next({ state: 0, frame: 0 }, { frames: false })).state?.question,
    10_000,
  );
  await tools.view.act({ type: "answer", id: question.id, approve: true });
  expect(textOf(await tools.resume(error.waiting.id, false))).toBe("5");
  expect(await log()).toEqual(["pay"]);
});

test("a capture does not hang on, or dismiss, a dialog whose answer waits", async () => {
  const { tools, log } = await shop();
  const code = `page.on("dialog", (it) => it.accept()); await page.getByText("Ask").click()`;
  const { waiting } = await tools.call("run", { code });
  expect(await tools.call("snapshot")).toMatchObject({ code: "waiting" });
  expect(await tools.resume(waiting!.id, true)).toMatchObject({ isError: false });
  expect(await log()).toEqual([true]);
});

test("steps are told once each, with an element that came late, before the result", async () => {
  const late = `<input aria-label="Name"><script>setTimeout(() => document.body.insertAdjacentHTML("beforeend", "<button>Go</button>"), 700)</script>`;
  const { tools } = await open(late);
  const steps: string[] = [];
  await tools.run(`await page.fill("input", args.name); await page.click("button")`, {
    args: { name: `"); throw 1; ("` },
    onStep(step) {
      steps.push(`${step.kind} ${step.element?.name} ${step.value}`);
      throw new Error("It changes nothing.");
    },
  });
  expect(steps).toEqual([`fill Name "); throw 1; ("`, "click Go undefined"]);
});

test("a schema gives its own value, or names what does not fit", async () => {
  const { tools } = await open("");
  const schema = z.object({ total: z.coerce.number() });
  expect(await tools.run(`return { total: "4.5" }`, { schema })).toEqual({ total: 4.5 });
  await expect(tools.run(`return { total: "x" }`, { schema })).rejects.toMatchObject({
    code: "invalid_value",
    message: expect.stringContaining("total:"),
  });
  await expect(tools.run("", { args: 1n })).rejects.toMatchObject({ code: "invalid_input" });
});

test("files go in and out by name, and the model sees no path", async () => {
  const artifactRoot = tempDir();
  const { tools, text } = await open(
    {
      "/": `<input type="file" aria-label="Attach" onchange="document.title = this.files[0].name + this.files[0].size"><a href="/bill">Bill</a>`,
      "/bill": (_, response) =>
        response.writeHead(200, { "content-disposition": "attachment; filename=a.csv" }).end("1,2"),
    },
    { artifactRoot, uploadRoot: artifactRoot, maxDownloadBytes: 100 },
  );
  const id = idOf(await text("snapshot"), "Attach");
  const upload = async (name: string) => {
    await tools.runActions([{ op: "upload", id, files: [name] }]);
    return tools.run("return page.title()");
  };
  const added = await tools.addFile(new File(["four"], "../Zoë 1.txt"));
  expect(added).toEqual({ name: "Zoë 1.txt", mediaType: "text/plain", size: 4 });
  expect(await upload(added.name)).toBe("Zoë 1.txt4");
  await expect(tools.addFile(new File(["x".repeat(97)], "b"))).rejects.toMatchObject({
    code: "file_refused",
  });

  const code = `const got = page.waitForEvent("download"); await page.click("a"); return (await got).path()`;
  const result = await tools.call("run", { code });
  expect(result.files).toEqual([{ name: "a.csv", mediaType: "text/csv", size: 3 }]);
  expect(textOf(result)).toContain("downloads/a.csv");
  expect(textOf(result)).not.toContain(artifactRoot);
  expect(await (await tools.getFile("a.csv")).text()).toBe("1,2");
  expect(readFileSync(join(artifactRoot, "downloads/a.csv"), "utf8")).toBe("1,2");
  expect(await upload("downloads/a.csv")).toBe("a.csv3");
  await expect(tools.getFile("../a.csv")).rejects.toMatchObject({ code: "unknown_file" });
});

test("a view with no server lists steps, is asked, and loses control once abandoned", async () => {
  const { tools, log } = await shop({
    approve: (_: Step, { askInView }: any) => askInView(),
    timeouts: { handoffMs: 2_000 },
  });
  const view = (await throughService(tools)).view;
  const state = async () => (await view.next({ state: 0, frame: 0 }, { frames: false })).state!;
  await state();
  const paying = tools.run(PAY.code);
  const { id } = await vi.waitUntil(async () => (await state()).question, 10_000);
  await view.act({ type: "answer", id, approve: true });
  await paying;
  await vi.waitUntil(async () => (await state()).steps[0]?.state === "done", 10_000);

  await view.act({ type: "take-over" });
  await expect(log()).rejects.toThrow(/no live view is open/);
});
