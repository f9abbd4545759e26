import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { facadeTools, StagehandFacadeTools } from "../../src/index.ts";
import { useBrowser } from "../support/browser.ts";
import { tempDir } from "../support/temp-dir.ts";
import { runExported } from "./exported.ts";

const open = useBrowser();
const QUICK = { timeouts: { elementMs: 700 } };

const rows = (cell) =>
  `<ul>${["Tea", "Oats", "Rice"].map((good) => `<li><span>${good}</span> ${cell(good)}</li>`).join("")}</ul>`;
const SHOP = `${rows((good) => `<button onclick="cart.textContent = '${good}'">Add</button>`)}
  <p>Cart: <b id=cart></b></p><label>Name <input id=who></label>
  <button onclick="fetch('/order?' + [cart.textContent, who.value]).then((r) => r.text()).then((t) => (out.innerHTML = t))">Place order</button><div id=out></div>`;

async function recording(routes, options = {}) {
  const opened = await open(routes, { record: true, ...QUICK, ...options });
  const { tools, site } = opened;
  const idOf = async (text) => {
    const line = (await tools.snapshot())
      .split("\n")
      .find((each) => each.includes(text) && /\[\d+-\d+\]/.test(each));
    return /\[(\d+-\d+)\]/.exec(line)[1];
  };
  const act = async (text, action = {}) =>
    tools.runActions([{ op: "click", ...action, id: await idOf(text) }]);
  const sent = (path) =>
    site.requests
      .filter((each) => each.includes(`${path}?`))
      .map((each) => decodeURIComponent(each.split("?")[1]));
  await tools.runActions([{ op: "goto", url: `${site.origin}/` }]);
  return { ...opened, idOf, act, sent };
}

async function ordered(options) {
  const job = await recording({ "/": SHOP, "/order": "<h2>Thank you</h2>" }, options);
  await job.act("Oats");
  await job.act("Name", { op: "fill", value: "Ann" });
  await job.act("Place order");
  return { ...job, routine: await job.tools.routine({ inputs: { good: "Oats", who: "Ann" } }) };
}

const failureOf = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

test("a routine reads as the job, with no ID", async () => {
  const { routine, site } = await ordered();
  expect(routine).toMatchObject({
    format: "stagehand-facade-routine",
    version: 1,
    inputs: { good: "Oats", who: "Ann" },
    steps: [
      { op: "goto", url: `${site.origin}/` },
      {
        op: "click",
        element: { role: "button", name: "Add", record: ["{{good}}"] },
        expect: { shows: ["Cart: {{good}}"] },
      },
      { op: "fill", element: { role: "textbox", name: "Name" }, value: "{{who}}" },
      {
        op: "click",
        element: { role: "button", name: "Place order" },
        expect: { shows: ["Thank you"] },
      },
    ],
  });
  expect(JSON.stringify(routine)).not.toMatch(/"id"|\b0-\d/);
});

test(
  "a job goes through a frame, a tab, a dialog, an upload and a download, also in Playwright",
  { timeout: 60_000 },
  async () => {
    const root = tempDir();
    writeFileSync(join(root, "po.txt"), "order");
    const { tools, act, idOf, sent } = await recording(
      {
        "/": `${rows((good) => `<a target=_blank href="/good?${good}">Open</a>`)}<iframe title=Notes src="{{other}}/frame"></iframe>`,
        "/frame": `<label>Note <input></label><label>PIN <input type=password></label><label>Size <select><option>Small<option>Large</select></label>
        <button onclick="fetch('/note?' + [...document.querySelectorAll('input, select')].map((it) => encodeURIComponent(it.value))).then(() => this.after('Noted'))">Keep</button>`,
        "/note": "",
        "/drop": "",
        "/good": `<h1>Details</h1><label>Papers <input type=file id=papers></label><a href=/bill download=bill.txt>Bill</a>
        <button onclick="confirm('Drop ' + location.search.slice(1) + '?') && fetch('/drop' + location.search + ',' + papers.files[0].name).then(() => this.after('Dropped'))">Drop</button>`,
        "/bill": "Paid",
      },
      {
        uploadRoot: root,
        artifactRoot: root,
        secrets: { PIN: { value: "plum-77", domains: ["localhost"] } },
      },
    );
    await act("Oats");
    await act("Papers", { op: "upload", files: join(root, "po.txt") });
    await act('"Drop"', { dialog: "accept" });
    await act("Bill");
    await tools.runActions([{ op: "tab", close: true }]);
    await act("Size", { op: "select", values: "Large" });
    await tools.run(`const inputs = ["${await idOf('"Note"')}", '${await idOf("PIN")}'];
    for (const [index, text] of [\`For Ann\`, "%PIN%"].entries()) await page.getByRef(inputs[index]).fill(text);
    return page.evaluate(() => "Ann".length)`);
    await act("Keep");
    const routine = await tools.routine({ inputs: { good: "Oats", who: "Ann" } });
    expect(JSON.stringify(routine)).not.toContain("plum-77");

    const who = `Z"o\`ë'\${1}\\ {{good}}`;
    const { value, files } = await tools.replay(routine, { inputs: { good: "Rice", who } });
    expect(value).toBe(who.length);
    expect(files).toMatchObject([{ name: expect.stringContaining("bill") }]);

    const { printed, cwd } = await runExported(routine, ["good=Tea", `who=${who}`], {
      PIN: "plum-77",
    });
    expect(printed).toBe(String(who.length));
    expect(readdirSync(join(cwd, "downloads"))).toEqual(["bill.txt"]);
    expect(sent("/drop")).toEqual(["Oats,po.txt", "Rice,po.txt", "Tea,po.txt"]);
    expect(sent("/note").slice(1)).toEqual(Array(2).fill(`For ${who},plum-77,Large`));
  },
);

test("a dialog with another question is not accepted", async () => {
  const page = (question) =>
    `<button onclick="confirm('${question}') && fetch('/drop?all').then(() => this.after('Done'))">Drop</button>`;
  const { tools, act, site, sent } = await recording({ "/": page("Drop the draft?"), "/drop": "" });
  await act("Drop", { dialog: "accept" });
  const routine = await tools.routine();
  site.routes["/"] = page("Drop the account?");
  expect(await failureOf(tools.replay(routine))).toMatchObject({
    code: "replay_diverged",
    found: expect.stringContaining("the account"),
  });
  expect(sent("/drop")).toHaveLength(1);
});

test("whoever takes over mends the routine, and a step that is tried again is kept once", async () => {
  const { routine, site, stagehand, sent } = await ordered();
  await using tools = new StagehandFacadeTools(stagehand, { keeperPage: false, ...QUICK });
  const idOf = async (name) =>
    new RegExp(`\\[(\\d+-\\d+)\\] \\w+ "${name}`).exec(await tools.snapshot())[1];
  site.routes["/"] = `${SHOP}<label><input type=checkbox> Terms</label>`;
  site.routes["/order"] = "<p role=alert>You must accept the terms</p>";
  const error = await failureOf(tools.replay(routine, { inputs: { good: "Rice", who: "Zoë" } }));
  expect(error).toMatchObject({
    code: "replay_diverged",
    completed: 3,
    expected: expect.stringContaining("Thank you"),
    found: expect.stringContaining("accept the terms"),
  });
  expect(error.message).toContain("was done");

  site.routes["/order"] = "<h2>Order received</h2>";
  await tools.runActions([
    { op: "check", id: await idOf("Terms") },
    { op: "click", id: await idOf("Place") },
  ]);
  const mended = await tools.routine();
  expect(mended.steps.map(({ op }) => op)).toEqual(["goto", "click", "fill", "check", "click"]);
  await tools.replay(mended, { inputs: { good: "Tea", who: "Bo" } });
  expect(sent("/order")).toEqual(["Oats,Ann", "Rice,Zoë", "Rice,Zoë", "Tea,Bo"]);
});

test("a model calls a routine as an action, past the same approval", async () => {
  const { routine, stagehand, sent } = await ordered();
  expect(JSON.stringify(facadeTools())).not.toContain("routine");
  const asked = [];
  const approve = (step) => (asked.push(step.kind), step.value !== "Eve");
  await using tools = new StagehandFacadeTools(stagehand, {
    keeperPage: false,
    routines: { order: routine },
    approve,
  });
  expect(tools.toolDefinitions()[0].description).toContain("order(good, who)");
  const call = (input) =>
    tools.call("run", {
      actions: [{ op: "routine", name: "order", input: JSON.stringify(input) }],
    });
  expect((await call({ good: "Tea", who: "Bo" })).content[0].text).toMatch(
    /completed its 4 steps[^]*Thank you/,
  );
  expect(asked).toEqual(["goto", "click", "fill", "click"]);
  expect((await call({ good: "Tea", who: "Eve" })).code).toBe("denied");
  expect((await call({ good: "Tea" })).content[0].text).toContain("needs the input who");
  expect((await tools.call("run", { replay: routine })).code).toBe("invalid_input");
  expect(sent("/order")).toEqual(["Oats,Ann", "Tea,Bo"]);
});

test("a person's work becomes a handoff, and code that failed ends where it got to", async () => {
  const asked = [];
  const { tools, sent } = await recording(
    { "/": SHOP, "/order": "<h2>Thank you</h2>" },
    { onHandoff: ({ text }, { handBack }) => (asked.push(text), handBack()) },
  );
  await tools.sendInput({ type: "type", text: "hunter2" });
  await failureOf(tools.run(`await page.getByText("Nothing").click({ timeout: 50 })`));
  await failureOf(
    tools.run(
      `await page.getByLabel("Name").fill("Ann"); await page.getByText("Nothing").click({ timeout: 50 })`,
    ),
  );
  await tools.run(`await page.getByText("Place order").click()`);
  const routine = await tools.routine();
  expect(routine.steps.map(({ op }) => op)).toEqual(["goto", "handoff", "code", "code"]);
  expect(JSON.stringify(routine)).not.toContain("hunter2");
  await tools.replay(routine);
  expect(asked).toHaveLength(1);
  expect(sent("/order")).toEqual([",Ann", ",Ann"]);
});

test("a point is kept as its control, and what only a position tells apart is refused", async () => {
  const button =
    "<button style='width: 200px; height: 90px' onclick=\"this.after('Pressed')\">Go</button>";
  const { tools, act, site } = await recording({ "/": button });
  await tools.snapshot();
  await tools.runActions([{ op: "click", x: 50, y: 50 }]);
  expect((await tools.routine()).steps[1]).toEqual({
    op: "click",
    element: { role: "button", name: "Go" },
    expect: { shows: ["GoPressed"] },
  });
  site.routes["/"] = button + button;
  await tools.runActions([{ op: "reload" }]);
  await act("Go");
  await expect(tools.routine()).rejects.toThrow(/Step 4 \(click\).*only its position/);
});

test("a second row of the same name stops a replay, even if only one has the old label", async () => {
  const row = (name, label) => `<li>${name} <button onclick="fetch('/add')">${label}</button></li>`;
  const list = (...rows) => `<h2>Goods</h2><ul>${rows.join("")}</ul>`;
  const { tools, act, site } = await recording({
    "/": list(row("Oats", "Add to basket"), row("Rice", "Add to basket")),
  });
  await act(`button "Add to basket"`);
  const routine = await tools.routine();
  site.routes["/"] = list(
    row("Oats", "Add to cart"),
    row("Rice", "Add to cart"),
    row("Oats", "Add to basket"),
  );
  await expect(tools.replay(routine)).rejects.toThrow("2 that fit it equally");
});

test("each step has the time of a call, and what cannot work is refused before the first", async () => {
  const { tools, site } = await recording(
    { "/": "" },
    {
      allowCode: false,
      timeouts: { runMs: 2_500 },
      secrets: { PIN: { value: "plum-77", domains: ["a.test"] } },
    },
  );
  const routine = (steps, more) => ({
    format: "stagehand-facade-routine",
    version: 1,
    inputs: {},
    steps,
    ...more,
  });
  const pauses = Array(3).fill({ op: "wait", ms: 1_100 });
  expect(await tools.replay(routine(pauses))).toEqual({ completed: 3, files: [] });
  const visit = { op: "goto", url: `${site.origin}/never` };
  await expect(tools.replay(routine([visit, { op: "code", code: "" }]))).rejects.toThrow(
    "switched off",
  );
  await expect(tools.replay(routine([visit], { secrets: ["KEY"] }))).rejects.toThrow("secret KEY");
  await expect(tools.replay(routine([visit], { inputs: { who: "%PIN%" } }))).rejects.toThrow(
    "names a secret",
  );
  expect(site.requests.join()).not.toContain("never");
});

test("a page's tool is called again with other inputs, and a number stays a number", async () => {
  const { tools, sent } = await recording({
    "/book": "",
    "/": `<script>document.modelContext.registerTool({ name: "book", description: "Books",
      execute: (input) => fetch("/book?" + JSON.stringify(input)).then(() => "Booked") })</script>`,
  });
  await tools.runActions([{ op: "tool", name: "book", input: { who: "Ann", guests: 4 } }]);
  const routine = await tools.routine({ inputs: { who: "Ann", guests: 4 } });
  await tools.replay(routine, { inputs: { who: "Bo", guests: 2 } });
  expect(JSON.parse(sent("/book")[1])).toEqual({ who: "Bo", guests: 2 });
});
