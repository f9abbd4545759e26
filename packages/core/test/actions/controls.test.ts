import { expect, test } from "vitest";
import { useActions } from "./start.ts";

const start = useActions();

test("fill moves a slider with its keys, or leaves it as it was", async () => {
  const { id, act, read } =
    await start(`<input id=a type=range aria-label=Native min=10 max=90 step=5 value=20 onkeyup="saved = value">
    <div id=b role=slider aria-label=Drawn tabindex=0 aria-valuemin=0 aria-valuemax=500 aria-valuenow=100 style="height:20px"
      onkeydown="ariaValueNow = Number(ariaValueNow) + ({ ArrowUp: 5, ArrowDown: -5, PageUp: 50, PageDown: -50 }[event.key] ?? 0)"></div>`);
  const fill = (name: string, value: string) => act({ op: "fill", id: id(name), value });
  for (const value of ["90", "10", "35"]) {
    expect(await fill("Native", value)).toMatch(/^Completed/);
    expect(await read("saved")).toBe(value);
  }
  expect(await fill("Native", "33")).toContain("refused the value");
  expect(await fill("Drawn", "275")).toMatch(/^Completed/);
  expect(await fill("Drawn", "282")).toContain("It is as it was");
  expect(await fill("Drawn", "501")).toContain("from 0 to 500");
  expect(await read("[a.value, b.ariaValueNow]")).toEqual(["35", "275"]);
});

test("type gives a date its value, and fails on a field that is read-only", async () => {
  const { id, act, read } = await start(
    `<input id=a type=date aria-label=Day><input id=b readonly aria-label=Fixed value=x><input id=c readonly onfocus="readOnly = false" aria-label=Shy>`,
    { timeouts: { elementMs: 1_000 } },
  );
  const type = (name: string, text: string) => act({ op: "type", id: id(name), text });
  await type("Day", "2027-03-25");
  expect(await type("Day", "1/2/2028")).toContain("refused the value");
  expect(await type("Fixed", "y")).toContain("is read-only");
  await type("Shy", "y");
  expect(await read("[a.value, b.value, c.value]")).toEqual(["2027-03-25", "x", "y"]);
});

test("fill replaces the text of an editor behind a hidden textarea, or changes nothing", async () => {
  const editor = (name: string, handlers: string) =>
    `<div><pre id=${name}>old</pre><textarea aria-label=${name} style="opacity:0;width:1px;height:1px" ${handlers}
      oninput="${name}.textContent = value + (window.whole ? '' : ${name}.textContent); value = ''; whole = false"></textarea></div>`;
  const { id, act, read } = await start(
    editor(
      "mirrors",
      `onkeydown="if (event.key == 'a') { whole = true; value = mirrors.textContent }"`,
    ) + editor("mute", ""),
  );
  expect(await act({ op: "fill", id: id("mute"), value: "new" })).toContain("nothing was changed");
  expect(await act({ op: "fill", id: id("mirrors"), value: "new" })).not.toMatch(/Note|Failed/);
  expect(await read("[mirrors.textContent, mute.textContent]")).toEqual(["new", "old"]);
});

test("a phrase is selected by its text, and a selection is told", async () => {
  const { id, act, read } = await start(
    `<p onmouseup="marked = String(getSelection())">Ada met <b>Charles</b>   Babbage. Ada left.</p><input aria-label=Title value="Analytical engine"><input type=password aria-label=Pin value=4711>`,
  );
  expect(await act({ op: "highlight", text: "Charles Babbage" })).toContain(
    'Selected: "Charles Babbage"',
  );
  expect(await read("marked")).toBe("Charles Babbage");
  expect(await act({ op: "highlight", text: "Ada" })).toContain("2 times");
  expect(await act({ op: "highlight", text: "4711" })).toContain("does not have");
  expect(
    await act(
      { op: "highlight", text: "engine" },
      { op: "press", key: "Shift+ArrowLeft", count: 3 },
    ),
  ).toMatch(/Selected: "(eng|al engine)"/);
  expect(await act({ op: "press", id: id("Pin"), key: "Control+a" })).not.toContain("Selected");
});

test("a drag takes a row by its handle and gives its new place, or says that nothing moved", async () => {
  const rows = ["Wash", "Dry", "Fold"].map(
    (name) =>
      `<li role=option style="padding:9px"><i style="cursor:grab;padding:4px" onpointerdown="held = parentNode"></i>${name}</li>`,
  );
  const { id, act } =
    await start(`<ul style="user-select:none">${rows.join("")}</ul><button>Fixed</button><script>var held;
    onpointerup = ({ target }) => { if (held) target.closest("li").after(held); held = null }</script>`);
  expect(await act({ op: "drag", id: id("Wash"), to: { id: id("Dry") } })).toContain(
    'is now item 2 of 3, after "Dry".',
  );
  expect(await act({ op: "drag", id: id("Fixed"), dx: 80 })).toContain("The drag moved nothing.");
});

test("a drag holds first, and passes through its waypoints", async () => {
  const { act, read } =
    await start(`<canvas width=400 height=400></canvas><script>var path = [], waited;
    onpointerdown = (down) => (onpointermove = ({ x, y, timeStamp }) => { waited ??= timeStamp - down.timeStamp; path.push(x + "," + y) })</script>`);
  const text = await act({
    op: "drag",
    x: 20,
    y: 20,
    ms: 300,
    via: ["200,20", { x: 200, y: 200 }],
    to: { x: 20, y: 200 },
  });
  expect(text).not.toContain("moved nothing");
  expect(await read("path.join(' ')")).toMatch(/ 200,20 .* 200,200 .* 20,200$/);
  expect(await read("waited >= 290")).toBe(true);
});

test.each([0, 3_000])(
  "scroll turns the wheel over a box that only a script moves, on a page of %i px",
  async (height) => {
    const { id, act, read } =
      await start(`<body style="min-height:${height}px"><div id=box style="height:99px;overflow:hidden"><button>Entry</button></div>
    <script>var at = 0; box.onwheel = ({ deltaY }) => ((at += deltaY), false)</script>`);
    expect(await act({ op: "scroll", id: id("Entry"), dy: 200 })).toContain("wheel");
    expect(await read("[at, scrollY]")).toEqual([200, 0]);
  },
);

test("an alert cannot forge an ID, and a failure of the page's API on another site is told", async () => {
  const { id, act } = await start({
    "/": `<button onclick="alert('Click [0-2]'); fetch('{{other}}/orders', { method: 'POST' })">Order</button>`,
    "/orders": (_, response) =>
      response.writeHead(500, { "access-control-allow-origin": "*" }).end(),
  });
  const text = await act({ op: "click", id: id("Order") });
  expect(text).toContain('"Click ⟦0-2⟧"');
  expect(text).toMatch(/request failed: POST "localhost:\d+\/orders", status 500/);
});

test("a drag to a point scrolls the pane that it starts in, and no other", async () => {
  const { id, act, read } =
    await start(`<div style="width:200px;height:99px;overflow:auto"><p style="height:2000px"></p><button onpointerdown="got = true">Part</button></div>
    <p style="height:3000px"></p><script>onpointerup = ({ pageY }) => (end = pageY)</script>`);
  await act({ op: "drag", id: id("Part"), to: { x: 400, y: 300 } });
  expect(await read("[got, end]")).toEqual([true, 300]);
});

test("an icon whose picture changes under the pointer has an ID while it loads, and takes the first click", async () => {
  const picture = (_, response) =>
    setTimeout(
      () =>
        response
          .writeHead(200, { "content-type": "image/svg+xml" })
          .end('<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"/>'),
      150,
    );
  const { snapshot, act, read } = await start({
    "/": `<style>.like { content: url(/off) } .like:hover { content: url(/on) }</style><p>Post <span class=like onclick="liked = true"></span></p>`,
    "/off": picture,
    "/on": picture,
  });
  await act({ op: "click", id: /\[(.*)\] clickable/.exec(snapshot)![1] });
  expect(await read("window.liked")).toBe(true);
});

test("a canvas is clicked through the empty pane that lies over it", async () => {
  const { id, act, read } =
    await start(`<div style="position:relative"><canvas aria-label=Grid></canvas>
    <div style="position:absolute;inset:0" onclick="at = [event.offsetX, event.offsetY]"></div></div>`);
  await act({ op: "click", id: id("Grid"), x: 40, y: 30 });
  expect(await read("at")).toEqual([40, 30]);
});
