import { expect, test } from "vitest";
import type { Route } from "../support/site.ts";
import { useActions } from "./start.ts";

const start = useActions();
const answer =
  (status: number, headers = {}): Route =>
  (_, response) =>
    response.writeHead(status, { "content-type": "text/html", ...headers }).end("<h1>Shop</h1>");
const notesOf = (text: string) => text.split("\n").filter((line) => line.startsWith("Note:"));

test("the site's failed requests and errors are told, and a third party's are not", async () => {
  const { id, act } = await start({
    "/": `<script src="{{other}}/ads.js"></script><button onclick="fetch('/gone'); fetch('/save?token=x', { method: 'POST' }); fetch('/fine'); track(); basket.add()">Save</button>`,
    "/ads.js": (_, response) =>
      response.end(
        `track = () => { fetch(document.scripts[0].src + "x", { mode: "no-cors" }); setTimeout(() => advert.show()) }`,
      ),
    "/save": answer(500),
    "/fine": answer(200),
  });
  expect(notesOf(await act({ op: "click", id: id("Save") }))).toEqual([
    'Note: A request failed: POST "/save", status 500',
    'Note: A request failed: GET "/gone", status 404',
    'Note: The page threw an error: "ReferenceError: basket is not defined"',
  ]);
});

test("a form that the browser refuses gives its reason, and a script's silent check does not", async () => {
  const { id, act } = await start(
    `<form><label>Email <input id=e type=email value=nobody oninput="this.checkValidity()"></label><button>Send</button></form><button onclick="e.checkValidity()">Check</button>`,
  );
  expect(
    notesOf(
      await act({ op: "click", id: id("Check") }, { op: "type", id: id("Email"), text: "x" }),
    ),
  ).toEqual([]);
  for (const submit of [
    { op: "press", key: "Enter" },
    { op: "click", id: id("Send") },
  ])
    expect(notesOf(await act(submit))).toEqual([
      expect.stringMatching(/refused the field "Email".*'@'/),
    ]);
});

test("an alert that came and went unread is told once, and one that was read is not", async () => {
  const { tools, text } = await start(`<div id=out role=alert></div>`);
  // The pause is longer than the page script's, and set later, so that looks first.
  const show = (message: string) =>
    tools.run(
      `await page.evaluate(async (text) => { out.textContent = text; await 0; await new Promise((done) => setTimeout(done, 200)) }, "${message}")`,
    );
  await show("Saved");
  expect(await text("snapshot")).toContain("Saved");
  await show("Card declined");
  await tools.run(`await page.evaluate(() => out.removeAttribute("role"))`);
  await show("");
  expect(notesOf(await text("snapshot")).filter((note) => note.includes("message"))).toEqual([
    'Note: The page showed a message that has gone again: "Card declined"',
  ]);
  expect(await text("snapshot")).not.toContain("declined");
});

test("a page's error status, and why one did not load, are told", async () => {
  const { id, act, site } = await start({
    "/": `<a href="/staff">Staff</a>`,
    "/staff": answer(401, { "www-authenticate": 'Basic realm="x"' }),
    "/down": answer(503),
  });
  expect(await act({ op: "click", id: id("Staff") })).toMatch(/staff".*(password|HTTP status 401)/);
  expect(await act({ op: "goto", url: `${site.origin}/down` })).toContain(
    '/down" (HTTP status 503)',
  );
  expect(await act({ op: "goto", url: site.origin })).not.toContain("HTTP status");
});

test("reload does not send a form again unless it is told to", async () => {
  const { id, act, site } = await start({
    "/": `<form method=post action=/pay><button>Pay</button></form>`,
    "/pay": "Paid",
  });
  const sent = () => site.requests.filter((request) => request.endsWith("/pay")).length;
  expect(await act({ op: "click", id: id("Pay") }, { op: "reload" })).toContain(
    "send that form again",
  );
  expect(sent()).toBe(1);
  await act({ op: "reload", dialog: "accept" });
  expect(sent()).toBe(2);
});

test("code that acted ends with the changes, and code that only read does not", async () => {
  const { text } = await start(
    `<button onclick="out.textContent += 'Added'">Add</button><p id=out></p>`,
  );
  expect(await text("run", { code: "await page.click('button'); return 1" })).toBe(
    "1\nChanges:\n+ Added",
  );
  expect(await text("run", { code: "await page.click('button'); null.x" })).toMatch(
    /^Failed[^]*\+ AddedAdded$/,
  );
  expect(await text("run", { code: "return page.evaluate(() => out.textContent)" })).toBe(
    "AddedAdded",
  );
});

test("what goes wrong between two actions is not blamed on the second", async () => {
  const stop = new AbortController();
  const { id, tools } = await start({
    "/": `<a href="/never">Go</a>`,
    "/never": () => stop.abort(),
  });
  const actions = [{ op: "click", id: id("Go") }, { op: "back" }];
  const { content } = await tools.call("run", { actions }, { signal: stop.signal });
  expect(JSON.stringify(content)).toMatch(/Action 1 \(click [\d-]+\) (was done, but then|failed)/);
});
