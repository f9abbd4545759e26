import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { idOf, times } from "./find-id.ts";
import { blankPage, withoutIds } from "./show.ts";

const open = useBrowser();

test("a control shows its range, its lines, its handle, and what tells it from the icons beside it", async () => {
  const { outline } = await blankPage(open);
  const icon = '<svg width=16 height=16><path d="M0 0h9v9z"/></svg>';
  expect(
    await outline(`<input type=range aria-label=Cut min=5 max=90 step=5 value=10><textarea aria-label=Note></textarea>
    <span style="position:absolute;top:-2000px"><input type=password></span>
    <p><button class="act" data-kind=comment data-post=p1>${icon}</button><button class="act" data-kind=bookmark data-post=p1>${icon}</button></p>
    <ul><li><span style="cursor:move">☰</span> Wash <span title="Has attachment">${icon}</span></li></ul>`),
  ).toMatchInlineSnapshot(`
    "[ID] slider "Cut" (5 to 90, step 5) = "10"
    [ID] textbox "Note" (multiline)
    [ID] button (hint "comment")
    [ID] button (hint "bookmark")
    * [ID] clickable "☰" (drag handle) Wash icon "Has attachment""
  `);
});

test("a table of divs keeps its columns, also where a cell is empty", async () => {
  const { outline } = await blankPage(open);
  expect(
    await outline(`<style>.head, .row { display: flex } .head > *, .row > * { width: 99px }</style>
    <div class=head><b>Name</b><b>Owed</b><b>Paid</b><b></b></div>
    <div><div class=row><span>Ada</span><span></span><span>7</span><button>Edit</button></div>
    <div class=row><span>Bob</span><span>9</span><span></span><button>Edit</button></div></div>`),
  ).toMatchInlineSnapshot(`
    "Name | Owed | Paid
    Ada | | 7 | [ID] button "Edit"
    Bob | 9 | | [ID] button "Edit""
  `);
});

test("a canvas's fallback, a chart's marks and a diagram's nodes are read", async () => {
  const { outline } = await blankPage(open);
  const node = (label: string, y: number) =>
    `<g transform="translate(0,${y})"><rect class=body width=80 height=20 onmousedown=""/><text y=15>${label}</text><rect class=port x=80 width=9 height=9 onmousedown=""/></g>`;
  expect(
    await outline(`<canvas aria-label=Stock><table><tr><th>sku<th>qty<tr><td>S0<td>17</table></canvas><canvas aria-label=Map>Your browser does not support canvas.</canvas>
    <svg role=img aria-label=Sales height=50><path aria-label="A: 41" d="M0 0h9v9z"/><circle r=5><title>B: 7</title></circle></svg>
    <svg>${node("read", 0)}${node("write", 40)}</svg>`),
  ).toMatchInlineSnapshot(`
    "[ID] canvas "Stock"
     sku | qty
     S0 | 17
    [ID] canvas "Map"
    [ID] img "Sales"
    A: 41
    B: 7
    * [ID] clickable (hint "rect body") read [ID] clickable (hint "rect port")
    * [ID] clickable (hint "rect body") write [ID] clickable (hint "rect port")"
  `);
});

test("the items of an open combobox have IDs, and a class that all of them have is no state", async () => {
  const { outline } = await blankPage(open);
  const items = ["JSON", "CSV", "TSV"].map(
    (name, n) => `<div class="item item_active ${n ? "" : "item_selected"}">${name}</div>`,
  );
  expect(
    await outline(
      `<div role=combobox aria-expanded=true aria-label=Format style="cursor:pointer"><span>JSON</span><div>${items.join("")}</div></div>`,
    ),
  ).toMatchInlineSnapshot(
    `"[ID] combobox "Format" (expanded) [ID] clickable "JSON" [ID] clickable "JSON" (looks selected) [ID] clickable "CSV" [ID] clickable "TSV""`,
  );
});

test("Flutter is asked for its outline", async () => {
  const { outline } = await blankPage(open);
  expect(
    await outline(
      `<flt-semantics-placeholder onclick="setTimeout(() => (outerHTML = '<flt-semantics role=button>Buy</flt-semantics>'), 99)"></flt-semantics-placeholder>`,
    ),
  ).toBe('[ID] button "Buy"');
});

test("find shows its match in a long value, and puts no line under another's heading", async () => {
  const { show, text } = await blankPage(open);
  await show(`<nav><h2>Menu</h2><a href=/>Home</a></nav><p>A lone plum</p>
    <h2>Fruit</h2><p>one</p><p>plum jam</p><p>two</p><h2>Colours</h2><p>three</p><h3>Dark</h3><p>plum red</p>
    <textarea aria-label=Config>${times(400, (n) => `k${n}=${n * 3}\n`)}</textarea>`);
  expect(await text("snapshot", { find: "K390=" })).toMatch(/partial.* = "….*k390=1170/);
  const headings = (await text("snapshot", { find: "plum" })).match(/(?<=heading ")\w+/g);
  expect(headings).toEqual(["Fruit", "Colours", "Dark"]);
});

test("a cover is named with its text and IDs", async () => {
  const { tools, text } = await open(
    `<button>Pay</button><div style="position:fixed;inset:0 0 auto;height:90px"><p>We use cookies</p><button>Accept</button></div>`,
    { timeouts: { elementMs: 700 } },
  );
  const actions = [{ op: "click", id: idOf(await tools.snapshot(), "Pay") }];
  expect(withoutIds(await text("run", { actions }))).toContain(
    'covered by "We use cookies Accept" (with [ID] button "Accept")',
  );
});

test("select works a button that opens a picker with no roles", async () => {
  const { show, act, read } = await blankPage(open);
  const snapshot =
    await show(`<a href=#>Large</a><div class=dropdown><button id=b onclick="menu.hidden = false">Size</button>
    <ul id=menu hidden onclick="b.textContent = event.target.textContent; hidden = true"><li>Small<li>Large</ul></div>`);
  expect(await act({ op: "select", id: idOf(snapshot, "Size"), values: "Large" })).toMatch(
    /^Completed/,
  );
  expect(await read("b.textContent")).toBe("Large");
});

test("a toast with no role that came and went between calls is told", async () => {
  const { show, text, read } = await blankPage(open);
  await show("<p>Shop</p>");
  await read(
    `document.body.insertAdjacentHTML("beforeend", "<div id=t style='position:fixed;top:9px'>Out of stock</div>"); setTimeout(() => t.remove(), 1200); 0`,
  );
  await new Promise((resolve) => setTimeout(resolve, 2_000));
  expect(await text("snapshot")).toContain('has gone again: "Out of stock"');
});
