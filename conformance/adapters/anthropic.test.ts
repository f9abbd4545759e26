import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { facadeToolset } from "@stagehand-facade/anthropic";
import { createFacade, createFacadePool } from "@stagehand-facade/core";
import { afterAll, beforeEach, expect, test } from "vitest";
import { MarkedBrowsers } from "../support/marked-browsers.ts";

const PAGE = `<!doctype html><title>Kitchen</title><body style="margin:0">
  <div id="pad" style="height:100px"></div>
  <div id="pane" style="height:100px;overflow:auto"><p style="height:900px">Pane</p></div>
  <input aria-label="Word"><input aria-label="Gift" type="checkbox"><input aria-label="Paper" type="file">
  <select aria-label="Size"><option>Small<option value="l">Large</select>
  <button onclick="confirm('Sure?')">Remove</button><button onclick="seen.push('paid')">Pay</button>
  <a href="/other" target="_blank">Other</a><p style="margin-top:3000px"><button>Last</button>
  <script>var seen = [];
  for (const type of ["click", "auxclick", "mousedown", "mouseup"])
    pad.addEventListener(type, (e) => seen.push([type, e.button, e.detail, e.shiftKey, e.x].join()));
  for (const type of ["keydown", "keyup"]) addEventListener(type, (e) => seen.push(type + e.key));
  console.warn("Low on tea")</script>`;
const server = createServer((_, response) =>
  response.setHeader("content-type", "text/html").end(PAGE),
);
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const url = `http://127.0.0.1:${server.address().port}/`;
const uploadRoot = mkdtempSync(join(tmpdir(), "facade-uploads-"));
for (const name of ["order.txt", ".env"]) writeFileSync(join(uploadRoot, name), "tea");
const facade = createFacade({
  browser: { args: new MarkedBrowsers().args },
  uploadRoot,
  secrets: { WORD: { value: "plum-77", domains: ["127.0.0.1"] } },
  approve: (step) => step.element?.name !== "Pay" || { deny: "Too dear" },
});
const toolset = facadeToolset(facade);
afterAll(async () => {
  await facade.close();
  server.close().closeAllConnections();
  rmSync(uploadRoot, { recursive: true });
});

async function attempt(name, input = {}) {
  const use = { type: "tool_use", id: "1", toolset_name: "browser", name, input };
  const { content, is_error: failed = false } = await toolset.toolResult(use);
  const text = content.flatMap((block) => block.text ?? []).join("\n");
  return { failed, text, content, state: content.at(-1) };
}
async function use(name, input) {
  const result = await attempt(name, input);
  expect(result.failed, result.text).toBe(false);
  return result;
}
const inPage = (expression) => facade.run(`return page.evaluate(args)`, { args: expression });
const at = (x, y) => ({ type: "coordinate", x, y });
let outline;
const ref = (name) => ({
  type: "ref",
  ref: new RegExp(`\\[([\\d-]+)\\] \\w+ "${name}"`).exec(outline)[1],
});

beforeEach(async () => {
  await use("navigate", { url });
  outline = (await use("get_page_text")).text;
});

test("the members that need code follow allowCode, whatever the configs say", async () => {
  const off = ({ configs }) => Object.keys(configs).filter((name) => !configs[name].enabled);
  expect(off(toolset)).toEqual([]);
  await using plain = createFacade({ allowCode: false });
  const limited = facadeToolset(plain, { configs: { javascript_exec: { enabled: true } } });
  expect(off(limited)).toHaveLength(7);
  expect(off(limited)).toContain("javascript_exec");
  await using pool = createFacadePool();
  expect(() => facadeToolset(pool)).toThrow("pool.for(key)");
});

test("the mouse's members reach the page", async () => {
  await use("triple_click", { target: at(10, 50), modifiers: "shift" });
  for (const name of ["double_click", "right_click", "middle_click"])
    await use(name, { target: at(20, 50) });
  await use("left_mouse_down", { target: at(30, 50) });
  await use("mouse_move", { target: at(35, 50) });
  await use("left_mouse_up", { target: at(40, 50) });
  await use("left_click_drag", { from: at(50, 50), target: at(90, 50) });
  expect(await inPage("seen")).toEqual(
    expect.arrayContaining([
      "click,0,3,true,10",
      "click,0,2,false,20",
      "mousedown,2,1,false,20",
      "auxclick,1,1,false,20",
      "mousedown,0,1,false,30",
      "mouseup,0,1,false,40",
      "mouseup,0,1,false,90",
    ]),
  );
});

test("a scroll moves what is under its point", async () => {
  await use("scroll", { target: at(50, 150), scroll_direction: "down", scroll_amount: 2 });
  await expect.poll(() => inPage("[pane.scrollTop, scrollY]")).toEqual([200, 0]);
  await use("scroll_to", { target: ref("Last") });
  expect(await inPage("scrollY")).toBeGreaterThan(2_000);
});

test("keys and fields take their values, and a secret stays hidden", async () => {
  expect(toolset.instructions()).toContain("WORD");
  await use("form_input", { target: ref("Size"), value: "Large" });
  await use("form_input", { target: ref("Gift"), value: true });
  await use("form_input", { target: ref("Word"), value: 12 });
  await use("key", { text: "ctrl+a" });
  const { text } = await use("type", { text: "%WORD%" });
  expect(text + (await use("read_page")).text).not.toContain("plum-77");
  await use("hold_key", { text: "shift", duration: 0.05 });
  const fields = `(([word, gift, , size]) => [word.value.length, gift.checked, size.value])(document.querySelectorAll("input,select"))`;
  expect(await inPage(fields)).toEqual([7, true, "l"]);
  expect(await inPage("seen.slice(-2)")).toEqual(["keydownShift", "keyupShift"]);
});

test("approval, the rules for uploads and notes are the facade's", async () => {
  expect(await attempt("left_click", { target: ref("Pay") })).toMatchObject({
    failed: true,
    text: expect.stringContaining("Too dear"),
  });
  expect(await inPage("seen")).toEqual([]);
  expect((await attempt("file_upload", { target: ref("Paper"), paths: [".env"] })).failed).toBe(
    true,
  );
  await use("file_upload", { target: ref("Paper"), paths: ["order.txt"] });
  expect(await inPage("document.querySelector('[type=file]').files[0].name")).toBe("order.txt");
  const { text, state } = await use("left_click", { target: ref("Remove") });
  expect(text).toMatch(/^Note: .*Sure\?/m);
  expect(state.type).toBe("browser_state");
});

test("the readers give what is new, and find falls back to the controls", async () => {
  expect((await use("read_console")).text).toContain("[warning] Low on tea");
  expect((await use("read_console")).text).not.toContain("Low on tea");
  expect((await use("read_network")).text).toContain(`GET ${url} 200 text/html`);
  expect((await use("read_network")).text).not.toContain(`GET ${url} `);
  expect((await use("find", { query: "pay button" })).text).toContain('button "Pay"');
  expect((await use("find", { query: "where to settle up" })).text).toContain('button "Pay"');
  const [{ source }] = (await use("zoom", { region: [10, 10, 210, 110] })).content;
  expect(Buffer.from(source.data, "base64").readUInt32BE(16)).toBe(200);
});

test("a long page's note leads to its rest", async () => {
  await inPage(
    `document.body.innerHTML = Array.from({ length: 900 }, (_, n) => "<p>Paragraph " + n + " says " + "tea ".repeat(9)).join(""), 0`,
  );
  const [, rest] = /read_page (\{.*?\})/.exec((await use("read_page")).text);
  expect((await use("read_page", JSON.parse(rest))).text).toContain("Paragraph 899");
});

test("tabs keep their IDs, and their members give nothing but the state", async () => {
  const [first] = (await use("list_tabs")).state.tabs;
  expect(first).toMatchObject({ url, title: "Kitchen", active: true });
  const { content, state } = await use("new_tab");
  expect(content).toEqual([state]);
  const { tab_id: blank } = state.tabs[1];
  expect(state.state_changes).toEqual([{ type: "tab_opened", tab_id: blank }]);
  const opened = (await use("left_click", { target: ref("Other"), tab_id: first.tab_id })).state;
  const { tab_id: popup } = opened.tabs[2];
  expect(opened.state_changes).toEqual([{ type: "tab_opened", tab_id: popup }]);
  await use("close_tab", { tab_id: blank });
  await use("close_tab", { tab_id: popup });
  expect((await use("switch_tab", { tab_id: first.tab_id })).state.tabs).toEqual([first]);
  expect((await attempt("close_tab", { tab_id: blank })).failed).toBe(true);
});
