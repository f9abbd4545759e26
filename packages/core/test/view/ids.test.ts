import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { StagehandFacadeTools } from "../../src/index.ts";
import { useBrowser } from "../support/browser.ts";
import { REACT } from "../support/react.ts";
import { idOf } from "./find-id.ts";

const open = useBrowser();
const STALE = { name: "StagehandFacadeInputError", code: "stale_id" };

/** `show(names, options)` renders a list with React. A click on a row's button is noted in `clicks`. */
const LIST = `${REACT}<div id=root></div><script>
  const h = React.createElement, root = ReactDOM.createRoot(document.getElementById("root"));
  window.clicks = [];
  window.show = (names, { key = "index", shape = "ul", clock, fresh = 0 } = {}) => {
    const row = (name, index) => {
      const button = h("button", { onClick: () => clicks.push(name) }, "Delete");
      const time = clock && h("span", null, " ", clock.replace("#", index), " ");
      const props = { key: key === "index" ? index : name };
      if (shape === "table") return h("tr", props, h("td", null, index + 1), h("td", null, name), h("td", null, time), h("td", null, button));
      if (shape === "div") return h("div", props, h("div", null, name), time, h("div", null, h("button", null, "Edit"), button));
      if (shape === "icon") return h("div", props, h("span", null, name), time, h("i", { title: "Delete", onClick: () => clicks.push(name) }, h("svg", { width: 9, height: 9 })));
      if (shape === "input") return h("li", props, h("input", { value: name, readOnly: true }), time, button);
      return h("li", props, name, time, button);
    };
    const rows = names.map(row), props = { key: fresh };
    ReactDOM.flushSync(() => root.render(shape === "table" ? h("table", props, h("tbody", null, rows)) : h(/div|icon/.test(shape) ? "div" : "ul", props, rows)));
  };
</script>`;

function inPage(tools: StagehandFacadeTools, source: string) {
  return tools.run(`return page.evaluate(${JSON.stringify(source)})`);
}

function show(tools: StagehandFacadeTools, names: string[], options = {}) {
  return inPage(
    tools,
    `clicks.length = 0; show(${JSON.stringify(names)}, ${JSON.stringify(options)})`,
  );
}

/** The IDs of the rows' Delete buttons, in order. */
async function deleteIds(tools: StagehandFacadeTools) {
  return [...(await tools.snapshot()).matchAll(/\[(\d+-\d+)\] (?:button|clickable) "Delete"/g)].map(
    ([, id]) => id!,
  );
}

function click(tools: StagehandFacadeTools, id: string | undefined) {
  return tools.runActions([{ op: "click", id: id! }]);
}

test("an ID keeps its row when another is inserted, and when the list is drawn anew", async () => {
  const row = (name: string) =>
    `<li>${name} <button onclick="document.title='${name}'">Delete</button></li>`;
  const { tools } = await open(`<ul id=list>${row("Ann")}${row("Bob")}</ul>`);
  const [ann, bob] = await deleteIds(tools);
  await inPage(tools, `list.insertAdjacentHTML("afterbegin", ${JSON.stringify(row("New"))})`);
  await click(tools, bob);
  expect(await inPage(tools, "document.title")).toBe("Bob");
  expect((await deleteIds(tools)).slice(1)).toEqual([ann, bob]);
  await inPage(tools, "list.innerHTML += ''");
  await click(tools, ann);
  expect(await inPage(tools, "document.title")).toBe("Ann");
  expect((await deleteIds(tools)).slice(1)).toEqual([ann, bob]);
});

test("after a redraw, no ID passes to the same control of another record", async () => {
  const { tools } = await open("<nav id=bar></nav><main id=app></main>");
  const button = "<button>Delete</button>";
  const views = [
    `<h1>WHO</h1><div><div><div><div><div>${button}</div></div></div></div></div>`,
    `<div>${button}</div><div><h2>WHO</h2><p>Hello</p></div>`,
    `<div><b>WHO</b> ${button}</div>`,
    `<div style="position:fixed;inset:9px"><h2>Sure?</h2><p>WHO will go.</p><div><button>Keep</button>${button}</div></div>`,
    `<form><h2>Edit</h2><label>Name <input value="WHO"></label><div>${button}</div></form>`,
    `<h1>WHO</h1><ul><li>Oats ${button}<li>Tea</ul>`,
    `<ul><li data-id="WHO">Oats ${button}</ul>`,
    `<ul><li><a href=#>WHO</a><ul><li>Oats ${button}</ul></ul>`,
    `<table><tr><td>Ann<td>WHO<td>${button}</table>`,
    `${button}<img src=x onerror="location.hash = '/WHO'">`,
  ];
  for (const view of views) {
    const draw = (who: string) =>
      inPage(
        tools,
        `bar.innerHTML = "<a href=/>Home</a>"; app.innerHTML = ${JSON.stringify(view.replace("WHO", who))}; new Promise((done) => setTimeout(done, ${view.includes("<img") ? 300 : 0}))`,
      );
    await draw("Invoice 7");
    const before = await tools.snapshot();
    const id = idOf(before, "Delete");
    await draw("Invoice 7");
    expect(await deleteIds(tools), view).toEqual([id]);
    await draw("Invoice 8");
    await expect(click(tools, id), view).rejects.toMatchObject(STALE);
    const after = await tools.snapshot();
    expect(idOf(after, "Delete"), view).not.toBe(id);
    expect(idOf(after, "Home")).toBe(idOf(before, "Home"));
  }
});

test("one list of actions goes on through the redraws that it causes", async () => {
  const { tools } = await open(`<table id=cart></table><script>
    const rows = [["Mug", 1, "a"], ["Cup", 1, "b"]];
    const draw = () => (cart.innerHTML = rows.map(([name, n, note], at) => \`<tr><td>\${name}<td>\${n}<td>$\${n * 5}<td><input aria-label=Note value="\${note}" oninput="rows[\${at}][2] = value">
      <button onclick="rows[\${at}][1]++; draw()">More</button>\`).join(""));
    draw()</script>`);
  const snapshot = await tools.snapshot();
  const [note, more] = ["Note", "More"].map((name) => idOf(snapshot, name, "Cup"));
  const steps = (value: string) =>
    [
      { op: "fill", id: note!, value },
      { op: "click", id: more! },
    ] as const;
  await tools.runActions([...steps("x"), ...steps("y"), ...steps("z")]);
  expect(await inPage(tools, "rows.join(' ')")).toBe("Mug,1,a Cup,4,z");
});

test("no ID is reused after a reload, a return from the back/forward cache, or in another tab", async () => {
  const { tools } = await open({ "/": "<button>Go</button>", "/next": "<button>Go</button>" });
  const ids = [idOf(await tools.snapshot(), "Go")];
  for (const code of [
    "page.reload()",
    `page.goto(new URL("/next", page.url()).href)`,
    "page.goBack()",
    "(await context.newPage()).goto(page.url())",
  ]) {
    await tools.run(`await ${code}`);
    await expect(click(tools, ids.at(-1))).rejects.toMatchObject(STALE);
    const fresh = idOf(await tools.snapshot(), "Go");
    for (const id of ids) await expect(click(tools, id)).rejects.toMatchObject(STALE);
    await click(tools, fresh);
    ids.push(fresh);
  }
  expect(new Set(ids).size).toBe(5);
  for (const id of ["0-999999", "Go", ids[4]!.replace("0-", "3-")])
    await expect(click(tools, id)).rejects.toMatchObject({ code: "unknown_id" });
});

test.each(["ul", "table", "div", "icon", "input"])(
  "React rows as %s: keyed by ID they follow their record, and by index they are refused",
  async (shape) => {
    const { tools } = await open(LIST);
    for (const names of [
      ["Ann", "Bob", "Cy", "Zed"],
      ["Order 1001", "Order 1002", "Order 1003", "Order 1000"],
    ]) {
      const [first, extra] = [names.slice(0, 3), names[3]!];
      await show(tools, first, { shape, key: "id" });
      const [, byId] = await deleteIds(tools);
      await show(tools, [extra, ...first], { shape, key: "id" });
      await click(tools, byId);
      expect(await inPage(tools, "clicks")).toEqual([names[1]]);

      await show(tools, first, { shape });
      const [, byIndex] = await deleteIds(tools);
      for (const changed of [
        [names[0]!, extra, names[2]!],
        [extra, ...first],
      ]) {
        await show(tools, changed, { shape });
        await expect(click(tools, byIndex)).rejects.toMatchObject(STALE);
      }
      // A new snapshot does not bring the old ID back.
      expect(await deleteIds(tools)).not.toContain(byIndex);
      await expect(click(tools, byIndex)).rejects.toMatchObject(STALE);
      expect(await inPage(tools, "clicks")).toEqual([]);
    }
  },
);

test("a ticking clock in the row does not make its ID stale", async () => {
  const { tools } = await open(LIST);
  const clocks = [
    ["12:00:01", "12:00:02"],
    ["1# seconds ago", "# minutes ago"],
    ["just now", "5s ago"],
    ["tick 7", "tick 8"],
    ["4#", "5#"],
  ];
  for (const names of [["Ann", "Bob"], ["Row 1", "Row 2"], ["Solo"]]) {
    for (const [before, after] of clocks) {
      await show(tools, names, { clock: before });
      const id = (await deleteIds(tools)).at(-1);
      await show(tools, names, { clock: after });
      await expect(click(tools, id), `${names[0]}: ${before}`).resolves.toMatchObject({
        completed: 1,
      });
    }
  }
});

test("what an action itself changes leaves its ID valid, and a reused button does not", async () => {
  const { tools } =
    await open(`<div><button onclick="this.textContent = 'Count ' + ++n">Count 0</button>
    <button onclick="this.textContent = this.textContent === 'Play' ? 'Pause' : 'Play'">Play</button><button id=save>Save</button></div>
    <ul><li>Mug <b>0</b> <input aria-label=Note> <button onclick="this.parentNode.firstElementChild.textContent++">More</button><li>Cup <b>0</b> <input> <button>More</button></ul>
    <section><h2 id=title>Invoice 1001</h2><button>Void</button></section><script>n = 0</script>`);
  const snapshot = await tools.snapshot();
  const thrice = ["Count 0", "Play", "More"].flatMap((name) =>
    Array(3).fill({ op: "click", id: idOf(snapshot, name) }),
  );
  const fills = ["a", "b"].map(
    (value) => ({ op: "fill", id: idOf(snapshot, "Note"), value }) as const,
  );
  await tools.runActions([...fills, ...thrice]);
  const after = await tools.snapshot();
  expect([idOf(after, "Count 3"), idOf(after, "Pause"), idOf(after, "More", "Mug 3")]).toEqual(
    ["Count 0", "Play", "More"].map((name) => idOf(snapshot, name)),
  );
  await inPage(tools, `save.textContent = "Delete account"; title.textContent = "Invoice 1002"`);
  for (const name of ["Save", "Void"])
    await expect(click(tools, idOf(snapshot, name))).rejects.toMatchObject(STALE);
});

test("whatever happens between snapshot and action, no other record is hit", async () => {
  const { tools } = await open(LIST);
  const pools = [
    ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"],
    [1, 2, 3, 4, 11, 12].map((n) => `Item ${n}`),
    ["1001", "1002", "1003", "2001", "2002", "2003"],
    ["9:00", "9:30", "10:00", "10:30", "11:00", "11:30"],
  ];
  const scenario = fc.constantFrom(...pools).chain((pool) =>
    fc.record({
      before: fc.shuffledSubarray(pool, { minLength: 1 }),
      after: fc.shuffledSubarray(pool),
      key: fc.constantFrom("index", "id"),
      shape: fc.constantFrom("ul", "table", "div", "icon", "input"),
      ticks: fc.boolean(),
      redraws: fc.boolean(),
      pick: fc.nat(),
    }),
  );
  let [fresh, hits] = [0, 0];
  await fc.assert(
    fc.asyncProperty(scenario, async ({ before, after, key, shape, ticks, redraws, pick }) => {
      const options = { key, shape, fresh: ++fresh };
      await show(tools, before, { ...options, clock: ticks && "12:00:01" });
      const index = pick % before.length;
      const id = (await deleteIds(tools))[index];
      if (redraws) options.fresh = ++fresh;
      await show(tools, after, { ...options, clock: ticks && "12:00:02" });
      const clicked = await click(tools, id).then(
        () => true,
        (error) => {
          expect(error).toMatchObject(STALE);
          return false;
        },
      );
      expect(await inPage(tools, "clicks")).toEqual(clicked ? [before[index]] : []);
      hits += Number(clicked);
    }),
    { seed: 5, numRuns: Number(process.env["ID_RUNS"] ?? 60), endOnFailure: true },
  );
  expect(hits).toBeGreaterThan(8);
}, 240_000);

test("a capture that misses its deadline voids the IDs until the next snapshot", async () => {
  const { tools } = await open("<button>Go</button>", { timeouts: { captureMs: 2_000 } });
  const id = idOf(await tools.snapshot(), "Go");
  await inPage(
    tools,
    `void (onmessage = () => { for (const end = Date.now() + 3500; Date.now() < end; ); }), setTimeout(() => postMessage(1), 20)`,
  );
  await new Promise((resolve) => setTimeout(resolve, 200));
  await expect(tools.snapshot()).rejects.toMatchObject({ code: "capture_timeout" });
  // The page is free again, so the late capture has run.
  await inPage(tools, "1");
  await expect(click(tools, id)).rejects.toMatchObject(STALE);
  expect(idOf(await tools.snapshot(), "Go")).toBe(id);
  await click(tools, id);
});

test("run code locates an ID, in any frame", async () => {
  const { tools } = await open({
    "/": `<iframe src="{{other}}/form"></iframe>`,
    "/form": "<form aria-label=Pay><input aria-label=Card></form>",
  });
  const snapshot = await tools.snapshot();
  const [form, card] = [idOf(snapshot, "Pay"), idOf(snapshot, "Card")];
  const value = await tools.run(`await page.getByRef("${card}").fill("42");
    return [await page.locator("aria-ref=${form}").getByRole("textbox").inputValue(), await page.getByRef("${card}").evaluate((input) => input.value)]`);
  expect(value).toEqual(["42", "42"]);
  await expect(
    tools.run(`await page.reload(); await page.getByRef("${card}").click()`),
  ).rejects.toMatchObject(STALE);
});
