import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import type { Facade, PersonInput } from "../../src/index.ts";
import { useBrowser } from "../support/browser.ts";
import { idOf } from "../view/find-id.ts";

const open = useBrowser();

const PAGE = `<style>input,button{position:absolute;left:0;width:200px;height:40px}</style>
  <input id="a" aria-label="A" style="top:0" oninput="fetch('/a?' + value)">
  <input id="b" style="top:50px" oninput="fetch('/b?' + value)">
  <button id="pay" style="top:100px" disabled onmousedown="fetch('/down')" onclick="fetch('/paid')">Pay</button>
  <button style="top:150px" onclick="pay.disabled = false; fetch('/agreed')">Agree</button>`;

const until = <T>(check: () => T) => vi.waitUntil(check, { timeout: 30_000 });
const clickAt = (y: number): PersonInput[] => [
  { type: "down", x: 20, y },
  { type: "up", x: 20, y },
];
const stepsOf = async ({ view }: Facade) =>
  (await view.next({ state: 0, frame: 0 }, { frames: false })).state!.steps;

async function start(options: Parameters<typeof open>[1] = {}) {
  const opened = await open(PAGE, options);
  const { view } = opened.tools;
  const heard = (path: string) =>
    opened.site.requests.flatMap((it) => (it.includes(path) ? (it.split("?")[1] ?? path) : []));
  return {
    ...opened,
    heard,
    takeOver: () => view.act({ type: "take-over" }),
    handBack: () => view.act({ type: "hand-back" }),
    send: (...inputs: PersonInput[]) => view.act({ type: "input", inputs }),
  };
}

test.each([
  ["in code", {}],
  ["in code that is approved", { approve: () => true }],
  ["as an action", {}],
])(
  "a click that waits for its element %s stands still, as do its deadlines",
  async (how, options) => {
    const timeouts = { elementMs: 3_000, runMs: 4_000 };
    const { tools, text, heard, takeOver, handBack, send } = await start({ ...options, timeouts });
    const id = idOf(await tools.snapshot(), "Pay");
    await tools.run("return 1");
    // No view is open when the call begins.
    const agent = text(
      "run",
      how === "as an action"
        ? { actions: [{ op: "click", id }] }
        : { code: `await page.click("#pay")` },
    );
    await sleep(500);
    await takeOver();
    await send(...clickAt(170));
    await until(() => heard("/agreed").length);
    await sleep(how === "in code" ? 4_000 : 700);
    expect(heard("/down")).toEqual([]);
    await handBack();
    expect(await agent).toMatch(/A person took over/);
    await until(() => heard("/paid").length);
    expect(heard("/paid")).toHaveLength(1);
  },
);

test("slow typing stops, and goes on only if the person did nothing", async () => {
  const { tools, heard, takeOver, handBack, send } = await start();
  const letters = "abcdefghijklmnopqrstuvwxyz";
  const code = `await page.locator("#a").pressSequentially("${letters}", { delay: 200 }).catch(() => {});
    await page.fill("#b", "late")`;
  const agent = tools.run(code).catch((error) => error);
  await until(() => heard("/a?").length);
  await takeOver();
  await sleep(300);
  const typed = heard("/a?").length;
  await sleep(600);
  expect(heard("/a?")).toHaveLength(typed);
  await handBack();
  await until(() => heard("/a?").length > typed);

  await takeOver();
  await send(...clickAt(70), { type: "type", text: "1" });
  await handBack();
  expect(await agent).toMatchObject({ code: "stale_id", message: expect.stringMatching(/partly/) });
  expect(await tools.run(`return page.inputValue("#b")`)).toBe("1");
  expect(letters).toContain(await tools.run(`return page.inputValue("#a")`));
});

test("a key or a button that the agent holds is not the person's, and its press is never completed", async () => {
  const { tools, heard, takeOver, handBack, send } = await start();
  const agent = tools
    .run(
      `await page.evaluate("pay.disabled = false"); await page.keyboard.down("Control");
      await page.click("#pay", { delay: 2000 })`,
    )
    .catch((error) => error);
  await until(() => heard("/down").length);
  await takeOver();
  await send(...clickAt(70), { type: "type", text: "x" });
  await until(() => heard("/b?").length);
  await sleep(1_200);
  await handBack();
  expect((await agent).code).toBe("stale_id");
  expect([heard("/b?"), heard("/paid")]).toEqual([["x"], []]);
});

test("code that begins during a takeover can read, and moves nothing", async () => {
  const { tools, takeOver, handBack } = await start();
  await takeOver();
  expect(await tools.run(`return page.getByRole("button").count()`)).toBe(2);
  const scrolling = tools.run(`await page.locator("#b").scrollIntoViewIfNeeded(); return "done"`);
  expect(await Promise.race([scrolling, sleep(700, "waits")])).toBe("waits");
  await handBack();
  expect(await scrolling).toBe("done");
});

test("a handoff does not time out under a person who is at work", async () => {
  const asked = Promise.withResolvers();
  const { tools, text, takeOver, handBack } = await start({
    timeouts: { handoffMs: 1_000 },
    onHandoff: asked.resolve,
  });
  const agent = text("run", { actions: [{ op: "handoff", text: "Sign in" }] });
  await asked.promise;
  await takeOver();
  for (let look = 0; look < 10; look++) await Promise.all([stepsOf(tools), sleep(200)]);
  await handBack();
  expect(await agent).toMatch(/^Completed 1 action/);
});

test.each([
  ["watched", {}],
  ["approved", { approve: () => true }],
])("a step that is %s and fails is listed, with what it looked for and why", async (_, options) => {
  const { tools } = await start({ ...options, timeouts: { elementMs: 300 } });
  await stepsOf(tools);
  await tools.call("run", { code: `await page.getByText("Cancel").click()` });
  await tools.call("run", { actions: [{ op: "click", id: "0-999" }] });
  await tools.call("run", { actions: [{ op: "wait", text: "Thanks", ms: 50 }] });
  await expect
    .poll(async () => (await stepsOf(tools)).map(({ words, reason }) => `${words}: ${reason}`), {
      timeout: 10_000,
    })
    .toEqual([
      "click getByText('Cancel'): It did not appear, or was not ready in time",
      'click [0-999]: No snapshot has given the ID "0-999"',
      'wait: After 50 ms, the page does not show "Thanks"',
    ]);
});
