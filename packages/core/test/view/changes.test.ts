import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { idOf, times } from "./find-id.ts";
import { blankPage, withoutIds } from "./show.ts";

const open = useBrowser();

test("a diff keeps each line with its record", async () => {
  const { show, read, tools } = await blankPage(open);
  const card = (...texts: string[]) =>
    `<section>${texts.map((text) => `<p>${text}</p>`).join("")}</section>`;
  const changeTo = async (html: string) => {
    await read(`list.innerHTML = ${JSON.stringify(html)}`);
    return (await tools.snapshot({ diff: true })).split("\n").slice(3).join(", ");
  };
  await show(
    `<div id=list>${card("Oslo", "Direct", "$120")}${card("Riga", "1 stop", "$90")}</div>`,
  );
  expect(await changeTo(card("Bern", "Direct", "$110") + card("Riga", "1 stop", "$90"))).toBe(
    "+ Bern, + Direct, + $110, - Oslo",
  );
  expect(await changeTo(card("Bern", "Direct", "$110") + card("Riga", "1 stop", "$80"))).toBe(
    "  Riga, ~ $80",
  );
  await changeTo(card("Riga", "1 stop", "$80"));
  expect(await changeTo(card("Graz", "1 stop", "$75"))).toBe("+ Graz,   1 stop, ~ $75, - Riga");
  expect(await changeTo(card("Graz", "1 stop", "$75") + card("Linz", "1 stop", "$60"))).toBe(
    "+ Linz, + 1 stop, + $60",
  );
});

test("a dialog that has just opened comes first, and a change of look is a change", async () => {
  const { show, act } = await blankPage(open);
  const snapshot =
    await show(`<b onclick="this.classList.toggle('x7')">Tue</b><button onclick="days.hidden = box.hidden = false">Pick</button>
    <div id=days hidden>${times(150, (n) => `<button>Day ${n}</button>`)}</div>
    <div id=box role=dialog hidden style="position:fixed;inset:0"><button>Harbour</button></div>`);
  expect(withoutIds(await act({ op: "click", id: idOf(snapshot, "Tue") }))).toContain(
    '~ [ID] clickable "Tue" (its look changed)',
  );
  expect(await act({ op: "click", id: idOf(snapshot, "Pick") })).toMatch(
    /Changes:\n.*dialog\n.*"Harbour"\n[^]*more lines/,
  );
});

test("a modal with no role is named in results and snapshots, and what it covers is marked", async () => {
  const { show, act, read, tools } = await blankPage(open);
  const backdrop = `<div style="position:fixed;inset:0;background:#0008">`;
  const panel = `<div style="position:fixed;top:40px;right:99px;background:#fff"><h2>Tag</h2><input aria-label=Name></div>`;
  for (const modal of [`${backdrop}${panel}</div>`, `${backdrop}</div>${panel}`]) {
    const page = await show(`<button onclick="out.append('Busy'); box.hidden = false">Add</button>
      <p id=out></p><div id=box hidden>${modal}</div>`);
    expect(withoutIds(await act({ op: "click", id: idOf(page, "Add") }))).toMatch(
      /Changes:\n\+ \[ID\] dialog "Tag" \(modal, no ARIA role\)\n.*\n\+  \[ID\] textbox "Name"\n\+ Busy$/,
    );
    expect(await tools.snapshot({ find: "Add" })).toMatch(
      /A modal is open: \S+ dialog "Tag"\n[^]*button "Add" \(.*covered\)/,
    );
    await read("box.hidden = true");
    expect(await tools.snapshot({ diff: true })).toMatch(/Changes:\n- dialog "Tag"$/);
  }
  // An application's own frame hides nothing.
  expect(await show(`${backdrop}<button>Add</button></div>`)).not.toContain("modal");
});

test("a link with no address has an ID in a row that only looks as if it took clicks", async () => {
  const { show, act } = await blankPage(open);
  const page =
    await show(`<table><tr style="cursor:pointer"><td><a>INV-1</a><td>Ann, who has not paid for a long time</table><p id=out></p>
    <script>document.addEventListener("click", ({ target }) => target.matches("a") && out.append("Opened"))</script>`);
  expect(await act({ op: "click", id: idOf(page, "INV-1") })).toContain("+ Opened");
});

test("an alert comes before the part that was acted on, and that before the rest", async () => {
  const { show, act } = await blankPage(open);
  const page = await show(`<p id=far></p><h2>Form</h2><p>Text</p>
    <button onclick="far.append('Elsewhere'); near.append('Beside'); toast.append('Too late')">Go</button>
    <p id=near></p><h2>End</h2><p id=toast class=toast></p>`);
  expect(await act({ op: "click", id: idOf(page, "Go") })).toMatch(
    /Changes:\n\+ Too late\n\+ Beside\n\+ Elsewhere$/,
  );
});

test("a replaced view reads as a new page, and a cursor gives the rest of its list", async () => {
  const { show, act, text } = await blankPage(open);
  const page =
    await show(`<nav>${times(5, (n) => `<button onclick="draw(${n})">Box ${n}</button>`)}</nav><main id=app></main>
    <script>draw = (box) => (app.innerHTML = "<h1>Box " + box + "</h1><ul>" + Array.from({ length: 60 }, (_, n) =>
      "<li>Letter " + box + "." + n + " of the many that came this week <button>Open</button>").join("") + "</ul><button>Older</button>"); draw(0)</script>`);
  const result = withoutIds(await act({ op: "click", id: idOf(page, "Box 1") }));
  expect(result).toMatch(
    /Now showing:\n… 7 lines as before\n\[ID\] heading "Box 1".*\n(\* Letter 1.*\n){6}…\n\[ID\] button "Older"\nNote: 54 more lines/,
  );
  const rest = await text("snapshot", { cursor: /"cursor":"(.+?)"/.exec(result)![1] });
  expect(rest.match(/Letter 1\./g)).toHaveLength(54);
});

test("a diff gives what no result or snapshot has shown, and only the edit of a long value", async () => {
  const { show, act, text } = await blankPage(open);
  const essay = times(90, (n) => `word${n} `);
  const page = await show(`<textarea aria-label=Essay>${essay}</textarea><div id=out></div>
    <button onclick="out.innerHTML = '${times(40, (n) => `<p>Answer ${n}.`)}'">Ask</button>`);
  const edit = { op: "fill", id: idOf(page, "Essay"), replace: "word50 ", value: "new " };
  expect(await act(edit)).toMatch(/partial.*= "….{20,30}49 new word51.{20,30}…"$/);
  expect(await text("snapshot", { diff: true })).toContain("No changes");
  expect(await text("run", { code: "await page.click('button'); return 1" })).toBe(
    '1\nChanges:\nNote: 40 more lines. See snapshot {"diff":true}.',
  );
  await text("snapshot", { find: "Answer 7." });
  const diff = await text("snapshot", { diff: true });
  expect([diff.includes("Answer 7."), diff.match(/\+ Answer/g)?.length]).toEqual([false, 37]);
});

test("a new page tells its error status, is waited for, and folds the navigation of the last", async () => {
  const nav = (here: number) =>
    `<nav><input aria-label=Search>${times(12, (n) => `<a href=/${n} ${n === here ? "aria-current=page" : ""}>Part ${n}</a> `)}</nav>`;
  const { text, site, tools } = await open({
    "/": `${nav(0)}<h1>Home</h1>`,
    "/11": `${nav(11)}<h1>Last</h1>`,
    "/late": `<div id=app></div><script>setTimeout(() => (app.innerHTML = "<h1>Orders</h1>"), 600)</script>`,
    "/framed": `<iframe src="/missing"></iframe><a href="/staff">Staff</a>`,
    "/down": (_, response) =>
      response.writeHead(503, { "content-type": "text/html" }).end("<title>Shop</title>Closed"),
    "/staff": (request) => request.socket.destroy(),
  });
  const goto = (path: string) =>
    text("run", { actions: [{ op: "goto", url: site.origin + path }] });
  await tools.snapshot();
  expect(withoutIds(await goto("/11"))).toContain(
    '[ID] navigation\n [ID] textbox "Search"\n … 11 lines as on the last page\n [ID] link "Part 11" (current)\n[ID] heading "Last"',
  );
  expect(await goto("/late")).toMatch(/heading "Orders"|may still be loading/);
  expect(await goto("/down")).toContain('Page: "Shop" (HTTP 503)');
  await goto("/framed");
  const framed = await tools.snapshot();
  expect(framed).toContain("iframe (HTTP 404)");
  expect(await text("run", { actions: [{ op: "click", id: idOf(framed, "Staff") }] })).toMatch(
    /^Page: .*\(failed to load: net::ERR_(EMPTY_RESPONSE|CONNECTION_RESET), the server hung up\)/m,
  );
});

test("of a long list a snapshot reads a part, and cursors, find and diffs still cover all", async () => {
  const { tools, text } =
    await open(`<h1>Log</h1><div id=list>${times(3_000, (n) => `<p>Entry ${n} of the day's long log</p>`)}</div>
    <script>list.children[1500].scrollIntoView(); for (const n of [1501, 2700]) list.children[n].addEventListener("click", () => {})</script>`);
  const change = (source: string) =>
    tools.run(`await page.evaluate(${JSON.stringify(`void (${source})`)})`);
  const diff = async () => (await tools.snapshot({ diff: true })).split("\n").slice(2).join("\n");

  const parts = [await text("snapshot")];
  expect(parts[0]).toMatch(
    /Entry 1500 .*\n.*clickable "Entry 1501 [^]*About \d+ lines were left out/,
  );
  for (let cursor; (cursor = /"cursor":"(.+?)"/.exec(parts.at(-1)!)?.[1]);)
    parts.push(await text("snapshot", { cursor }));
  const numbers = [...parts.join().matchAll(/Entry (\d+) /g)].map(([, n]) => Number(n));
  expect(numbers.toSorted((one, other) => one - other)).toEqual([...Array(3_000).keys()]);
  expect(parts.join()).toContain('clickable "Entry 2700');

  await change(`list.children[300].scrollIntoView()`);
  expect(await diff()).toContain("No changes");
  await change(`list.children[2500].append(" is late"), list.children[2400].remove()`);
  expect(await diff()).toBe(
    "Changes:\n+ Entry 2500 of the day's long log is late\n- 1 entries of a long list that had not been read",
  );
  expect(await tools.snapshot({ find: "Entry 2222 " })).toContain("Entry 2222 of");
  expect(await diff()).toContain("No changes");
  await change(`[...list.children].forEach((entry, n) => (entry.hidden = n % 1000 > 0))`);
  expect((await tools.snapshot()).split("\n").slice(3)).toEqual(
    [0, 1000, 2000].map((n) => `Entry ${n} of the day's long log`),
  );
});

test("a long list's entries keep their turn in cursors and diffs when others come and go", async () => {
  const { tools, text } = await open(
    `<div id=list>${times(3_000, (n) => `<p>Entry ${n} of the day's long log</p>`)}</div>`,
  );
  const change = (source: string) =>
    tools.run(`await page.evaluate(${JSON.stringify(`void (${source})`)})`);
  const parts = [await text("snapshot")];
  await change(`list.children[2000].remove(), list.insertAdjacentHTML("afterbegin", "<p>New</p>")`);
  for (let cursor; (cursor = /"cursor":"(.+?)"/.exec(parts.at(-1)!)?.[1]);)
    parts.push(await text("snapshot", { cursor }));
  const numbers = [...parts.join().matchAll(/Entry (\d+) /g)].map(([, n]) => Number(n));
  expect(numbers).toEqual([...Array(3_000).keys()].filter((n) => n !== 2000));

  await text("snapshot");
  await change(`list.children[1800].innerHTML = "<input aria-label=Far>"`);
  await tools.run(
    `await page.evaluate(() => list.querySelector("input").focus({ preventScroll: true }))`,
  );
  expect(await text("snapshot", { diff: true })).toMatch(/\+ \[\S+\] textbox "Far"/);
});
