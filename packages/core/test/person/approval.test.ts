import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { describeStep, type Step } from "../../src/index.ts";
import { useBrowser } from "../support/browser.ts";
import { tempDir } from "../support/temp-dir.ts";
import { idOf } from "../view/find-id.ts";

const open = useBrowser();

const PAY = `<button id="pay" onclick="fetch('/paid')"><b>Pay</b></button>`;
const FORM = `<title>Till</title><label>Code <input id="code"></label><div id="wrap" style="display:inline-block">${PAY}</div>
  <p id="text">Total</p>`;

const paid = (site: { requests: string[] }) => site.requests.filter((it) => it.endsWith("/paid"));

/** A facade whose hook records each step, and answers with `answer`. */
async function asking(
  routes: Parameters<typeof open>[0],
  answer: (step: Step) => any,
  options = {},
) {
  const steps: Step[] = [];
  const opened = await open(routes, {
    ...options,
    approve: (step) => (steps.push(step), answer(step)),
  });
  return { ...opened, steps, words: () => steps.splice(0).map(describeStep) };
}

test("a denial ends the call with its reason, whatever the code catches", async () => {
  const { tools, site, steps } = await asking(FORM, ({ element }) =>
    element?.name === "Pay" ? { deny: "Over budget" } : true,
  );
  const run = tools.run(`await page.fill("#code", "A1");
    try { await page.click("#pay") } catch {} finally { await page.evaluate("pay.click()") }`);
  await expect(run).rejects.toMatchObject({
    code: "denied",
    message: expect.stringMatching(/Over budget/),
  });
  const url = `${site.origin}/`;
  expect(steps).toEqual([
    { kind: "fill", url, element: { role: "textbox", name: "Code" }, value: "A1" },
    { kind: "click", url, element: { role: "button", name: "Pay" } },
  ]);
  expect(await tools.run(`return page.inputValue("#code")`)).toBe("A1");
  expect(paid(site)).toEqual([]);
});

test("the button is named as itself, however the code gets at it", async () => {
  const routes = {
    "/": `${FORM.replace("<button", '<button aria-label="Pay"')}<label for="pay" id="label">Carry on</label><iframe src="{{other}}/in"></iframe>`,
    "/in": `<style>button{position:fixed;inset:0}</style>${PAY}`,
  };
  const { tools, site, steps } = await asking(
    routes,
    ({ element, value }) => value === "focus" || element?.name !== "Pay",
  );
  const middle = `const { x, y } = await page.locator("#pay").boundingBox();`;
  for (const code of [
    `await page.click("#pay b")`,
    `await page.click("#wrap")`,
    `await page.click("#label")`,
    `await page.click("iframe")`,
    `await page.frameLocator("iframe").locator("b").dblclick()`,
    `await (await page.$("#pay")).click({ force: true })`,
    `${middle} await page.mouse.click(x + 5, y + 5)`,
    `await page.focus("#pay"); await page.keyboard.press("Enter")`,
    `await page.focus("#pay"); await page.press("#text", "Enter")`,
    `await page.dispatchEvent("#pay", "click")`,
    `await page.addLocatorHandler(page.locator("#pay"), (it) => it.click()); await page.click("#text")`,
  ]) {
    await expect(tools.run(code), code).rejects.toMatchObject({ code: "denied" });
    expect(steps.at(-1)?.element, code).toEqual({ role: "button", name: "Pay" });
  }
  expect(paid(site)).toEqual([]);
});

test("every other way to change something is asked about, and reading is not", async () => {
  const { tools, site, steps } = await asking(FORM, () => false);
  const url = `${site.origin}/paid`;
  const ways = {
    script: [
      `page.evaluate(() => pay.click())`,
      `page.waitForFunction("pay.click()")`,
      `page.$$eval("button", (all) => all[0].click())`,
      `page.addScriptTag({ content: "pay.click()" })`,
      `page.addInitScript("fetch('/paid')")`,
      `page.exposeFunction("confirm", () => true)`,
      `page.setContent("<img src=/paid>")`,
      `page.screenshot({ style: "body { background: url(/paid) }" })`,
      `context.addCookies([{ name: "a", value: "b", url: "${url}" }])`,
      `context.clearCookies()`,
      `page.clock.fastForward(1000)`,
      `page.setExtraHTTPHeaders({ a: "b" })`,
    ],
    request: [`page.request.post("${url}", { data: "x" })`],
    goto: [`page.goto("${url}")`],
    reload: [`page.reload()`],
    tab: [`page.close()`, `browser.close()`],
  };
  for (const [kind, codes] of Object.entries(ways)) {
    for (const code of codes) {
      await expect(tools.run(`await ${code}`), code).rejects.toMatchObject({ code: "denied" });
      expect(steps.splice(0), code).toMatchObject([{ kind }]);
    }
  }
  await tools.call("run", { code: `await page.dispatchEvent("#pay", "click")` });
  expect(steps.splice(0)).toMatchObject([
    { code: "dispatchEvent", value: expect.stringContaining("click") },
  ]);
  await tools.run(`const pay = page.getByRole("button");
    await Promise.all([pay.textContent(), pay.isVisible(), pay.boundingBox(), pay.ariaSnapshot(), pay.waitFor(),
      page.title(), page.content(), page.screenshot(), context.cookies(), expect(pay).toHaveText("Pay"),
      expect(pay).toHaveJSProperty("id", "pay")])`);
  await tools.snapshot();
  await tools.runActions([{ op: "scroll", dy: 10 }]);
  expect(steps).toEqual([]);
  expect(paid(site)).toEqual([]);
});

test("a route may pass a request on unasked, but not change or answer it", async () => {
  const { tools, site, words } = await asking(FORM, ({ kind }) => kind === "reload");
  const via = (handler: string) =>
    tools.run(`await page.route("**/", (route) => route.${handler}); await page.reload()`);
  await via("continue()");
  await expect(via(`continue({ url: "${site.origin}/paid" })`)).rejects.toMatchObject({
    code: "denied",
  });
  await expect(via(`fulfill({ body: "<img src=/paid>" })`)).rejects.toMatchObject({
    code: "denied",
  });
  expect(words().filter((line) => !line.startsWith("reload"))).toEqual([
    `send GET to ${site.origin}/paid`,
    "run a script: <img src=/paid>",
  ]);
  expect(paid(site)).toEqual([]);
});

test("each action is one step, with secrets as their placeholders", async () => {
  const secrets = { PIN: { value: "s3cret-pin", domains: ["127.0.0.1"] } };
  const page = `${FORM}<select aria-label="Size"><option>S<option>M</select><label><input type="checkbox">Gift s3cret-pin</label>`;
  const { tools, site, words } = await asking(page, () => true, { secrets });
  const tree = await tools.snapshot();
  await tools.runActions([
    { op: "fill", id: idOf(tree, "Code"), value: "%PIN%" },
    { op: "press", key: "End" },
    { op: "select", id: idOf(tree, "Size"), values: "M" },
    { op: "check", id: idOf(tree, "Gift %PIN%") },
    { op: "click", id: idOf(tree, "Pay"), dialog: "accept" },
  ]);
  expect(words()).toEqual([
    'fill textbox "Code" with "%PIN%"',
    'press End in textbox "Code"',
    'select "M" in combobox "Size"',
    'check checkbox "Gift %PIN%"',
    'click button "Pay", and accept its dialog',
  ]);
  await vi.waitFor(() => expect(paid(site)).toHaveLength(1), 10_000);
});

test("a step whose element changes while the person thinks is stale", async () => {
  let change = "";
  const { tools, site, browser } = await asking(FORM, async () => {
    await (await browser.context.activePage())!.evaluate(change);
    return true;
  });
  change = `void (pay.textContent = "Pay £900")`;
  const id = idOf(await tools.snapshot(), "Pay");
  await expect(tools.runActions([{ op: "click", id }])).rejects.toMatchObject({ code: "stale_id" });
  for (change of [
    `void (pay.textContent = "Pay £901")`,
    `pay.replaceWith(pay.cloneNode(true))`,
    // The change comes only once the approved click is waiting for a cover to go.
    `{ const cover = document.body.appendChild(document.createElement("div"));
       cover.style = "position:fixed;inset:0";
       setTimeout(() => { pay.textContent = "Pay £902"; setTimeout(() => cover.remove(), 1000) }, 500); 0 }`,
  ])
    await expect(tools.run(`await page.click("#pay")`), change).rejects.toMatchObject({
      code: "stale_id",
    });
  expect(paid(site)).toEqual([]);
});

test("a button that the click's own scrolling or hovering brings into being is not stale", async () => {
  const page = `<p onmouseover="this.onmouseover = null; this.innerHTML += ''">${PAY}</p><div style="height:4000px"></div>
    <section style="content-visibility:auto;contain-intrinsic-size:10px"><div style="height:800px"></div>
    <button id="low" onclick="fetch('/paid')">Pay too</button></section>`;
  const { tools, site, words } = await asking(page, () => true);
  await tools.run(`await page.click("#pay"); await page.click("#low")`);
  expect(words()).toEqual(['click button "Pay"', 'click button "Pay too"']);
  await vi.waitFor(() => expect(paid(site)).toHaveLength(2), 10_000);
});

test("an action does not accept a dialog before it has been approved", async () => {
  let accepted: unknown;
  const { tools, browser } = await asking(FORM, async () => {
    accepted = await (await browser.context.activePage())!.evaluate(`confirm("Sure?")`);
    return false;
  });
  const id = idOf(await tools.snapshot(), "Pay");
  await tools.call("run", { actions: [{ op: "hover", id, dialog: "accept" }] });
  expect(accepted).toBe(false);
});

test("the question waits until the element is ready, and a missing one fails as ever", async () => {
  const page = `<button disabled>Loading</button><script>addEventListener("keyup", () => setTimeout(() =>
    Object.assign(document.querySelector("button"), { disabled: false, textContent: "Pay" }), 300))</script>`;
  const { tools, words } = await asking(page, () => true);
  await tools.run(`await page.keyboard.press("a"); await page.click("button")`);
  await expect(tools.run(`await page.click("#none", { timeout: 300 })`)).rejects.toThrow(
    /Timeout 300ms[^]*#none/,
  );
  expect(words()).toEqual(["press a in the page", 'click button "Pay"']);
});

test("no deadline runs while the person thinks", async () => {
  const page = `<button onclick="confirm('Sure?') && fetch('/paid')">Pay</button>`;
  const runMs = 4_000;
  const { tools, words } = await asking(
    page,
    ({ element }) => sleep(element?.role === "button" ? runMs + 100 : 0, true),
    {
      timeouts: { runMs },
    },
  );
  await tools.run(`page.on("dialog", (dialog) => dialog.accept());
    await Promise.all([page.waitForRequest("**/paid", { timeout: ${runMs} }), page.click("button", { timeout: ${runMs} })])`);
  expect(words()).toEqual(['click button "Pay"', 'click dialog "Sure?" (OK)']);
});

test("an abort ends the wait for an answer, and a late yes does nothing", async () => {
  const stop = new AbortController();
  const asked = Promise.withResolvers<AbortSignal>();
  const answer = Promise.withResolvers<boolean>();
  const { tools, site } = await open(FORM, {
    approve: (_, { signal }) => (asked.resolve(signal), answer.promise),
  });
  const run = tools.run(`await page.click("#pay")`, { signal: stop.signal });
  const signal = await asked.promise;
  stop.abort();
  await expect(run).rejects.toMatchObject({ code: "aborted" });
  expect(signal.aborted).toBe(true);
  answer.resolve(true);
  expect(await tools.run("return page.title()")).toBe("Till");
  expect(paid(site)).toEqual([]);
});

test("the trace names each step's element, and who approved it", async () => {
  const trace = join(tempDir(), "trace.html");
  const { tools } = await asking(FORM, ({ kind }) => kind === "fill", { trace });
  await tools.call("run", { code: `await page.fill("#code", "<i>"); await page.click("#pay")` });
  await tools.close();
  const lines = [...readFileSync(trace, "utf8").matchAll(/<li>(.*?)<\/li>/g)].map(([, line]) =>
    line!.replaceAll(/<.*?>/g, "").replaceAll(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
  );
  expect(lines).toEqual([
    'fill textbox "Code" with "<i>" approved by the app',
    'click button "Pay" denied',
  ]);
});
