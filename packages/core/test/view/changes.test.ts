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
    "- Oslo, - Direct, - $120, + Bern, + Direct, + $110",
  );
  expect(await changeTo(card("Bern", "Direct", "$110") + card("Riga", "1 stop", "$80"))).toBe(
    "  Riga, - $90, + $80",
  );
  await changeTo(card("Riga", "1 stop", "$80"));
  expect(await changeTo(card("Graz", "1 stop", "$75"))).toBe(
    "- Riga, + Graz,   1 stop, - $80, + $75",
  );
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
    /dialog\n.*"Harbour"\n.*more lines/,
  );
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
