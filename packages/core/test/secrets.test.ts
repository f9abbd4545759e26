import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { StagehandFacadeTools } from "../src/index.ts";
import { isInNewContext, useBrowser } from "./support/browser.ts";
import { tempDir } from "./support/temp-dir.ts";

const open = useBrowser();

const VALUE = 'tr0ub4dor "&" hörse/9';
const secrets = { PASSWORD: { value: VALUE, domains: ["HTTP://127.0.0.1/"] } };
/** No spelling of the value is without one of these. */
const TELLING = /tr0ub|rse(\/|%2F)9/i;

const idOf = (snapshot: string, name: string) =>
  new RegExp(`\\[(\\d+-\\d+)\\] textbox "${name}"`).exec(snapshot)![1]!;

test("each way of entering a secret gives the page its value, and the model its name", async () => {
  const names = ["a", "b", "c", "d", "e", "f"];
  const fields = names.map((name) => `<input name="${name}" aria-label="${name}">`).join("");
  const { tools, site, text } = await open(
    { "/": `<form action="/done">${fields}<button>Go</button></form>`, "/done": "Done" },
    { secrets },
  );
  expect(tools.instructions()).toContain("PASSWORD");
  expect(JSON.stringify([tools.instructions(), tools.toolDefinitions()])).not.toMatch(TELLING);

  const snapshot = await tools.snapshot();
  const shown = [
    await text("run", {
      actions: [
        { op: "fill", id: idOf(snapshot, "a"), value: "%PASSWORD%" },
        { op: "type", id: idOf(snapshot, "b"), text: "%PASSWORD%" },
      ],
    }),
    await text("run", {
      code: `
      await page.fill("[name=c]", "%PASSWORD%");
      await page.locator("[name=d]").pressSequentially("%PASSWORD%");
      await page.focus("[name=e]");
      await page.keyboard.insertText("%PASSWORD%");
      await page.focus("[name=f]");
      await page.keyboard.type("100% %OTHER% %PASSWORD%");`,
    }),
    await text("snapshot"),
    await text("run", { code: `await page.click("button"); return page.url()` }),
    await text("snapshot"),
  ].join("\n");
  const sent = new URL(`http://${site.requests.at(-1)}`).searchParams;
  expect([...sent.values()]).toEqual([VALUE, VALUE, VALUE, VALUE, VALUE, `100% %OTHER% ${VALUE}`]);
  expect(shown).toContain("a=%PASSWORD%");
  expect(shown).not.toMatch(TELLING);
});

test("a secret is refused in a frame of another domain, however the focus got there", async () => {
  const { tools } = await open(
    {
      "/": `<input id="trap" onfocus="frames[0].focus()"><iframe src="{{other}}/field"></iframe>`,
      "/field": `<input><script>onfocus = () => document.querySelector("input").focus()</script>`,
    },
    { secrets },
  );
  const field = `page.frameLocator("iframe").locator("input")`;
  await tools.run(`await ${field}.fill("before")`);
  for (const code of [
    `await ${field}.fill("%PASSWORD%")`,
    `await ${field}.pressSequentially("%PASSWORD%")`,
    `await ${field}.click(); await page.keyboard.type("%PASSWORD%")`,
    `await page.fill("#trap", "%PASSWORD%")`,
  ]) {
    await expect(tools.run(code), code).rejects.toMatchObject({
      code: "secret_refused",
      message: expect.stringContaining("localhost"),
    });
    expect(await tools.run(`return ${field}.inputValue()`)).toBe("before");
  }
  await expect(
    tools.run(`await page.goto("data:text/html,<input>"); await page.fill("input", "%PASSWORD%")`),
  ).rejects.toMatchObject({ code: "secret_refused" });
});

test("a value that a page gives back is redacted everywhere", async () => {
  const trace = join(tempDir(), "trace.html");
  const reports: unknown[] = [];
  const { tools, text } = await open(
    `<input oninput="document.title = echo.textContent = this.value; echo.href = '/?p=' + encodeURIComponent(this.value); long.textContent = 'x'.repeat(40) + this.value">
     <a id="echo"></a><button id="long" disabled></button>`,
    { secrets, trace, onRunReport: (report) => void reports.push(report) },
  );
  await tools.run(`await page.fill("input", "%PASSWORD%")`);
  const read = `const value = await page.inputValue("input");`;
  const shown: unknown[] = [await tools.snapshot(), await text("snapshot", { find: "%PASSWORD%" })];
  for (const code of [
    `${read} return { [value]: [value, JSON.stringify({ value }), encodeURIComponent(value), await page.content()] }`,
    `${read} console.log(value, { value })`,
    `${read} throw new Error(value)`,
    `${read} await page.evaluate((text) => alert("x".repeat(490) + text), value)`,
    `await page.click("#long", { timeout: 100 })`,
  ]) {
    const result = await text("run", { code });
    expect(result, code).toContain("%PASSWORD%");
    shown.push(result, await tools.run(code).catch((error: Error) => [error.message, error.stack]));
  }
  await tools.close();
  expect(
    JSON.stringify([
      shown,
      reports,
      (await readFile(trace, "utf8")).replaceAll(/base64,[^"]*/g, ""),
    ]),
  ).not.toMatch(TELLING);
});

test("redacting a short secret leaves IDs whole", async () => {
  const digits = Object.fromEntries(
    Array.from({ length: 10 }, (_, n) => [
      `D${"ABCDEFGHIJ"[n]}`,
      { value: String(n), domains: ["127.0.0.1"] },
    ]),
  );
  const { tools, text } = await open(`<p>Code 7</p><input aria-label="Name">`, { secrets: digits });
  const snapshot = await text("snapshot");
  expect(snapshot).toContain("Code %DH%");
  const id = idOf(snapshot, "Name");
  expect(await text("run", { actions: [{ op: "fill", id, value: "Kim" }] })).toContain(`[${id}]`);
  await tools.run(`await page.locator("input").evaluate((input) => input.remove())`);
  expect(await text("run", { actions: [{ op: "click", id }] })).toContain(id);
});

const SLOW_TO_DRAW = `<script>new MutationObserver(() => requestAnimationFrame(() => {
  for (const end = Date.now() + 700; document.querySelector("[popover]") && Date.now() < end; );
})).observe(document.documentElement, { childList: true })</script>`;

test("a field that received a secret is masked, even if edited, in a frame that is slow to draw", async () => {
  const pictures = [];
  for (const value of ["first-value", "OTHER_WORDS"]) {
    const { tools } = await open(
      {
        "/": `<iframe src="{{other}}/field"></iframe>`,
        "/field": `<input aria-label="Key" style="outline:0">${SLOW_TO_DRAW}`,
      },
      { secrets: { KEY: { value, domains: ["localhost"] } } },
    );
    await tools.run(
      `const field = page.frameLocator("iframe").locator("input"); await field.fill("%KEY%"); await field.press("Backspace")`,
    );
    expect(await tools.snapshot()).not.toContain(value.slice(0, 5));
    const inCode = await tools.run(`return (await page.screenshot()).toString("base64")`);
    pictures.push([(await tools.screenshot({ type: "png" })).data, inCode]);
  }
  expect(pictures[0]).toEqual(pictures[1]);
});

test("a secret for an https site is not entered on its http twin", async () => {
  const { tools } = await open("<input>", {
    secrets: { WORD: { value: VALUE, domains: ["https://127.0.0.1"] } },
  });
  await expect(tools.run(`await page.fill("input", "%WORD%")`)).rejects.toMatchObject({
    code: "secret_refused",
  });
  expect(await tools.run(`return page.inputValue("input")`)).toBe("");
});

// An isolated context closes with its facade.
test.skipIf(isInNewContext())(
  "a function's value stays hidden from the next facade on the same browser",
  async () => {
    const options = { secrets: { SMS: { value: () => "kq-4471", domains: ["127.0.0.1"] } } };
    const { tools, stagehand } = await open("<input>", options);
    await tools.run(`await page.fill("input", "%SMS%")`);
    await tools.close();
    await using next = new StagehandFacadeTools(stagehand, { ...options, keeperPage: false });
    expect(await next.run(`return page.inputValue("input")`)).toBe("%SMS%");
  },
);
