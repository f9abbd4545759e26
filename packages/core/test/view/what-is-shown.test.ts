import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { bodyOf, idOf, times } from "./find-id.ts";
import { blankPage } from "./show.ts";

const open = useBrowser();

test("shapes, days, shared listeners, drop targets and deep controls have IDs", async () => {
  const { outline } = await blankPage(open);
  const listen = (type: string, selector: string) =>
    `<script>for (const each of document.querySelectorAll("${selector}")) each.addEventListener("${type}", () => {})</script>`;
  expect(
    await outline(
      `<svg width=90 height=40><circle cx=9 cy=9 r=9 fill=red /><line x1=30 x2=80 stroke=red /></svg>${listen("click", "svg, svg *")}`,
    ),
  ).toBe('[ID] clickable (hint "red circle")\n[ID] clickable (hint "line")');
  expect(
    await outline(`<div id=a><h3>Files</h3><ul><li>a.txt<li>b.txt</ul></div><p>Menu</p>
      <section id=b><div>Cut</div><div>Copy</div><hr><div>Paste</div><div>Undo</div></section>
      <ul role=menu><li>Open<li style="list-style:none;height:9px"></ul><ol><li><b tabindex=0>One</b><li><b tabindex=-1>Two</b></ol>${listen("click", "#a, #b")}`),
  ).toMatch(
    /clickable "a.txt"\n.*clickable "b.txt"\nMenu\n.*"Cut"\n.*"Copy"\n.*"Paste"\n.*"Undo"\n.*menu\n.*clickable "Open"\n.*clickable "One"\n.*clickable "Two"$/,
  );
  expect(
    await outline(
      `<div><table><tr>${times(7, (n) => `<td>${n < 5 ? "" : n - 4}`)}</table></div>${listen("mousedown", "div")}`,
    ),
  ).toMatch(/\| \[ID\] clickable "1" \| \[ID\] clickable "2"$/);
  expect(
    await outline(
      `<div id=todo><h3>To do</h3><p draggable=true>Wash</p></div><section id=done style="height:50px"></section><p ondrop=0>Bin</p>${listen("drop", "[id]")}`,
    ),
  ).toBe(
    '[ID] group (drop target)\n [ID] heading "To do" (h3)\n [ID] clickable "Wash"\n[ID] group (drop target, hint "done")\n[ID] group "Bin" (drop target)',
  );
  expect(
    await outline(`<body><script>let at = document.body; for (let n = 0; n < 900; n++) at = at.appendChild(document.createElement("div"));
      at.innerHTML = "<p hidden>No</p>Deep <button>Go</button>"</script>`),
  ).toBe('Deep\n[ID] button "Go"');
});

test("a frame that may run no scripts is read", async () => {
  const { outline } = await blankPage(open);
  expect(await outline(`<iframe sandbox srcdoc="<a href=#a>Inside</a>"></iframe>`)).toBe(
    '[ID] iframe\n [ID] link "Inside"',
  );
});

test("a row that shows more on hover can be hovered, and a heading's own link is no reason", async () => {
  const { show, act } = await blankPage(open);
  const snapshot =
    await show(`<style>:is(.row, dt) > * { visibility: hidden } :is(.row, dt):hover > * { visibility: visible }</style>
    <div class=row>Invoice 7 <button>Archive</button></div><dl><dt>Term <a href="#term">¶</a></dl><section>Plain <button hidden>Never</button></section>`);
  expect(bodyOf(snapshot)).toBe('[ID] hoverable "Invoice 7"\nTerm\nPlain');
  expect(await act({ op: "hover", id: idOf(snapshot, "Invoice 7") })).toContain('button "Archive"');
});

test("a clickable keeps its ID when it grows, and so does one that becomes a landmark", async () => {
  const { show, act, read, tools } = await blankPage(open);
  const snapshot =
    await show(`<div id=box>Show</div><p id=work>Work</p><script>work.addEventListener("click", () => {});
    box.addEventListener("click", () => (box.innerHTML = "<p>Long answer.</p>".repeat(50)))</script>`);
  await act({ op: "click", id: idOf(snapshot, "Show") });
  await read(`work.role = "main"; work.innerHTML = "One <button>Print</button>"`);
  const after = await tools.snapshot();
  expect(after).toContain(`[${idOf(snapshot, "Show")}] clickable`);
  await read(`work.firstChild.data = "Two"`);
  expect(await tools.snapshot({ scope: /\[(\S+)\] main/.exec(after)![1] })).toContain("Two");
});

test("closed shadow roots are read and used, and their secrets are masked", async () => {
  const { show, act, read, tools } = await blankPage(open);
  const snapshot = await show(`<div id=host><b>Agree</b></div><script>
    const root = host.attachShadow({ mode: "closed" });
    root.innerHTML = '<button onclick="document.title += 1"><slot></slot></button><input aria-label=Name><p>Play</p><x-inner></x-inner>';
    root.querySelector("p").addEventListener("click", ({ target }) => (target.textContent = "Pause"));
    root.lastChild.attachShadow({ mode: "closed" }).innerHTML = "<input type=password aria-label=Pin value=hunter2>"</script>`);
  expect(bodyOf(snapshot)).toBe(
    '[ID] button "Agree"\n[ID] textbox "Name"\n[ID] clickable "Play"\n[ID] textbox "Pin" (password) = "••••••••"',
  );
  const click = (name: string) => ({ op: "click", id: idOf(snapshot, name) });
  const fill = { op: "fill", id: idOf(snapshot, "Name"), value: "Ada" };
  expect(await act(click("Agree"), fill, click("Play"), click("Play"))).toMatch(/^Completed 4/);
  expect(await read("document.title")).toBe("1");
  expect(await tools.snapshot()).toContain('"Name" = "Ada"');
});

test("the browser's own views of JSON and of a picture are read, and survive it", async () => {
  const typed = (type: string, body: unknown) => (_, response) =>
    response.writeHead(200, { "content-type": type }).end(body);
  const dot = Buffer.from("R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==", "base64");
  const { tools, site } = await open({
    "/": "<p>Home</p>",
    "/sum": typed("application/json", '{"sum":5}'),
    "/dot": typed("image/gif", dot),
  });
  await tools.runActions([{ op: "goto", url: `${site.origin}/sum` }]);
  expect(await tools.snapshot()).toContain('{"sum":5}');
  await tools.runActions([{ op: "goto", url: `${site.origin}/dot` }]);
  expect(await tools.snapshot()).toContain("dot (1×1)");
});

test("shows words from CSS, also from another origin's sheet, and no decoration", async () => {
  const rules = `.add::before { content: "+" } .sold { &::after { content: attr(data-note) } }
    .crumb::after { content: " › " } .tip::after { content: "Tip"; opacity: 0 } .n::before { content: counter(n) ". " }`;
  const body = `<pre><span class=add>  go()</span></pre><p class=sold data-note="Sold out">Mug</p><p class="crumb">Home</p><p class="tip n">Help</p>`;
  const { tools, site } = await open({
    "/": `<style>${rules}</style>${body}`,
    "/far": `<link rel=stylesheet href="{{other}}/sheet">${body}`,
    "/sheet": (_, response) => response.writeHead(200, { "content-type": "text/css" }).end(rules),
  });
  const expected = "+  go()\nMug Sold out\nHome\nHelp";
  expect(bodyOf(await tools.snapshot())).toBe(expected);
  await tools.run(`await page.goto("${site.origin}/far")`);
  expect(bodyOf(await tools.snapshot())).toBe(expected);
});

test("shows popups, and states that only a class, a colour or an icon marks", async () => {
  const { outline } = await blankPage(open);
  expect(
    await outline(`<style>.x1 { background: navy }</style><button aria-haspopup=true>More</button>
    <ul><li class=active><a href=#a>Tab</a><li class="not-active text-current"><a href=#b>Other</a><li class=done>Cart</ul>
    <p><button class=d>Mon</button><button class="d x1">Tue</button><button class=d>Wed</button></p>
    <div role=menuitem><i class="fa fa-check"></i>Bold</div><div role=menuitem><i class="fa fa-check" style="opacity:0"></i>Italic</div>
    <table><tr><td aria-checked=true>A1<td><i class="bi bi-x-lg"></i></table>`),
  ).toBe(`[ID] button "More" (opens menu)
[ID] link "Tab" (looks selected)
[ID] link "Other"
* Cart (looks done)
[ID] button "Mon"
[ID] button "Tue" (stands out)
[ID] button "Wed"
[ID] menuitem "Bold" (icon "check")
[ID] menuitem "Italic"
[ID] clickable "A1" (checked) | icon "x-lg"`);
});

test("leaves out text of no size, decoy fields and dividers, and keeps a terminal's field", async () => {
  const { outline } = await blankPage(open);
  expect(
    await outline(`<p style="font-size:0">9000 <b style="font-size:9px">40</b></p>
    <div aria-hidden=true style="width:1px;height:1px;overflow:hidden"><input></div>
    <label style="position:absolute;left:-5000px">Leave empty <input name=trap></label>
    <input name=url style="opacity:0;width:0;height:0"><input tabindex=-1 style="opacity:0">
    <textarea aria-label=Terminal style="position:absolute;left:-9999em"></textarea><input aria-label=Total tabindex=-1>
    <div onmousedown=0 style="height:9px;cursor:row-resize"></div><div onclick=0 role=separator style="height:9px"></div>
    <button style="font-size:0">Close</button>`),
  ).toBe('40\n[ID] textbox "Terminal" (multiline)\n[ID] textbox "Total"\n[ID] button "Close"');
});

test("grids keep the borders between their cells and their rows", async () => {
  const { outline } = await blankPage(open);
  const cell = (column: number, text: string) =>
    `<div role=gridcell aria-colindex=${column}>${text}</div>`;
  const row = (index: number, cells: string) =>
    `<div role=row aria-rowindex=${index}>${cells}</div>`;
  expect(
    await outline(`<div role=grid aria-rowcount=90><div>${row(2, cell(1, "Nut"))}${row(1, cell(1, "Bolt"))}</div>
    <div>${row(1, `<div>${cell(3, "640")}${cell(2, "512")}</div>`)}${row(2, cell(2, "") + cell(3, "7"))}</div></div>`),
  ).toBe("[ID] grid (2 of 90 rows drawn)\n Bolt | 512 | 640\n Nut | | 7");
  expect(
    await outline(`<table role=presentation><tr><td><table role=presentation><tr><td>5<td>6<tr><td>7<td>8</table></table>
    <section style="display:grid;grid:auto/1fr 1fr"><b>Tea</b><b>$2</b><b>Milk</b><b>$1</b></section>
    ${times(2, (n) => `<div style="display:flex"><b>Room ${n}</b><b>3 beds</b></div>`)}
    <div role=grid><div role=row><div role=gridcell tabindex=-1>Edit me</div></div></div>`),
  ).toBe(
    '5 | 6\n7 | 8\nTea | $2\nMilk | $1\nRoom 0 | 3 beds\nRoom 1 | 3 beds\n[ID] grid\n [ID] gridcell "Edit me"',
  );
});

test("an interactive snapshot keeps each field's own error, and alerts", async () => {
  const { show, tools } = await blankPage(open);
  await show(`<p role=alert>Not saved</p><div><label>Bio <input></label><span style="color:#c00">Too long</span></div>
    <div><ul class=errorlist><li>Taken</ul><label for=u>User</label><input id=u></div>
    <div><label>City <input></label><small>Optional</small></div>
    <input aria-label=Age aria-invalid=true aria-errormessage=e><p>Other text</p><p id=e>Too young</p>`);
  expect(bodyOf(await tools.snapshot({ interactive: true }))).toBe(`[ID] alert
 Not saved
[ID] textbox "Bio" (error "Too long")
[ID] textbox "User" (error "Taken")
[ID] textbox "City"
[ID] textbox "Age" (invalid, error "Too young")`);
});
