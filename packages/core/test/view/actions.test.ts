import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { useActions } from "../actions/start.ts";
import { tempDir } from "../support/temp-dir.ts";
import { idOf, times } from "./find-id.ts";

const start = useActions();

test("each operation does its work, and press does not click", async () => {
  const { tools, id, read, site } =
    await start(`<input id=a aria-label=A><input id=b aria-label=B onkeydown="log.push(event.key)" onclick="log.push('click')">
    <select id=s aria-label=S multiple><option value=1>One<option value=2>Two</select><input id=c type=checkbox aria-label=C checked>
    <label><input id=h type=checkbox hidden>I <a href=/terms>agree to all of the many terms</a></label>
    <p onmouseenter="log.push('hover')">Tip</p><script>log = []</script>`);
  const result = await tools.runActions([
    { op: "fill", id: id("A"), value: "filled" },
    { op: "type", id: id("B"), text: "hi" },
    { op: "select", id: id("S"), values: ["One", "2"] },
    { op: "check", id: id("C"), checked: false },
    { op: "check", id: id("I agree to all of the many terms") },
    { op: "press", id: id("B"), key: "End" },
    { op: "press", key: "!" },
    { op: "hover", id: id("Tip") },
  ]);
  expect(result).toEqual({ completed: 8, url: `${site.origin}/` });
  expect(
    await read("[a.value, b.value, s.selectedOptions.length, c.checked, h.checked, log]"),
  ).toEqual(["filled", "hi!", 2, false, true, ["h", "i", "End", "!", "hover"]]);
});

test("a covered or disabled target is an error that names the cause, and the list says how far it got", async () => {
  const { tools, id, act, read } = await start(
    `<input aria-label=Name><button disabled>Off</button><p style="position:relative"><button onclick="hit = 1">Buy</button><span id=veil style="position:absolute;inset:0">Cookies</span></p>`,
    { timeouts: { elementMs: 1_500 } },
  );
  const text = await act(
    { op: "fill", id: id("Name"), value: "x" },
    { op: "click", id: id("Buy") },
    { op: "fill", id: id("Name"), value: "y" },
  );
  expect(text).toMatch(
    /^Failed .*1 of 3 actions completed\. Action 2 \(click .*covered by "Cookies/,
  );
  expect(await read("[window.hit, document.querySelector('input').value]")).toEqual([null, "x"]);
  await expect(tools.runActions([{ op: "click", id: id("Off") }])).rejects.toThrow(/is disabled/);
});

test("a click on a card misses the button in its middle", async () => {
  const { tools, read } =
    await start(`<div onclick="hit ??= 'card'" style="width:300px;height:90px;position:relative">Mug
    <button onclick="hit = 'delete'" style="position:absolute;inset:20px 80px">Delete</button></div><script>hit = null</script>`).then(
      (opened) => ({ ...opened, read: () => opened.tools.run("return page.evaluate('hit')") }),
    );
  await tools.runActions([
    { op: "click", id: /\[(\S+)\] clickable/.exec(await tools.snapshot())![1]! },
  ]);
  expect(await read()).toBe("card");
});

test("text is not typed into a field that steals the focus", async () => {
  const { tools, id, read } = await start(`<input aria-label=A onfocus="b.focus()"><input id=b>`);
  await expect(tools.runActions([{ op: "fill", id: id("A"), value: "x" }])).rejects.toThrow(
    /focus/,
  );
  expect(await read("b.value")).toBe("");
});

test("a dialog is dismissed and told once, unless the action accepts it", async () => {
  const { id, act, text } = await start(
    `<button onclick="out.textContent = confirm('Sure?')">Ask</button><button onclick="out.textContent = prompt('Who?')">Name</button><p id=out></p>`,
  );
  expect(await act({ op: "click", id: id("Ask") })).toMatch(
    /"Sure\?" was dismissed[^]*"dialog":"accept"[^]*\+ false/,
  );
  expect(await text("snapshot")).not.toContain("Sure?");
  expect(await act({ op: "click", id: id("Ask"), dialog: "accept" })).toMatch(
    /was accepted[^]*\+ true/,
  );
  expect(await act({ op: "click", id: id("Name"), promptText: "Ada" })).toContain("+ Ada");
});

test("the result shows what a request brought, with IDs that work, and stays short", async () => {
  const { id, act } = await start({
    "/": `<button onclick="fetch('/late').then((r) => r.text()).then((html) => out.innerHTML = html)">Load</button><div id=out></div>`,
    "/late": (_, response) =>
      void setTimeout(
        () =>
          response.end(
            `<button onclick="out.append('x')">Fresh</button>${times(500, (n) => `<p>Result ${n}</p>`)}`,
          ),
        150,
      ),
  });
  const text = await act({ op: "click", id: id("Load") });
  expect(text.length).toBeLessThan(2_200);
  expect(text).toMatch(/more lines/);
  expect(await act({ op: "click", id: idOf(text, "Fresh") })).toBe(
    "Completed 1 action.\nChanges:\n+ x",
  );
});

test("a click whose navigation is slow has still completed", async () => {
  const { id, act, site } = await start(
    { "/": `<a href="/never">Go</a>`, "/never": () => {} },
    { timeouts: { navigationMs: 600 } },
  );
  expect(await act({ op: "click", id: id("Go") })).toMatch(
    /^Completed 1 action\.\n.*never" is still loading/,
  );
  expect(site.requests.filter((request) => request.endsWith("/never"))).toHaveLength(1);
});

test("goto, back and tab move without code, and each navigation and tab is told once", async () => {
  const { id, act, text, site, stagehand } = await start(
    { "/": `<a href="/two" target=_blank>Pop</a>`, "/two": "<h1>Two</h1>" },
    { allowCode: false },
  );
  const popped = await act({ op: "click", id: id("Pop") });
  expect(popped).toContain(`Note: A new tab opened (tab 1, now current): "${site.origin}/two"`);
  expect(popped).toContain('heading "Two"');
  expect(await text("snapshot")).not.toContain("Note:");
  expect(await act({ op: "click", id: id("Pop") })).toContain("is of another tab");
  expect(await act({ op: "tab", index: 0 })).toMatch(/Tab 0 is now current[^]*link "Pop"/);
  expect(await act({ op: "goto", url: `${site.origin}/two` })).toMatch(
    /URL: .*\/two\n[^]*heading "Two"/,
  );
  expect(await act({ op: "back" })).toContain('link "Pop"');

  const pages = await stagehand.browser.context.pages();
  const urls = await Promise.all(pages.map((page) => page.url()));
  await pages[urls.indexOf(`${site.origin}/two`)]!.close();
  await pages[urls.indexOf(`${site.origin}/`)]!.goto(`${site.origin}/two?between`);
  expect(await text("snapshot")).toMatch(
    /Note: The tab at ".*\/two" closed\.\nNote: The page navigated to ".*between"$/,
  );
});

test("scroll moves the page, a pane, or to an element, and shows what came into view", async () => {
  const { id, act, read } = await start(
    `<div id=pane role=region aria-label=Pane style="height:100px;overflow:auto">${times(50, (n) => `<p>Row ${n}</p>`)}</div>${times(200, (n) => `<p>Line ${n}</p>`)}<button>End</button>`,
  );
  expect(await act({ op: "scroll", id: id("Pane"), dy: 120 }, { op: "scroll", dy: 2_000 })).toMatch(
    /Now showing:\nLine 5\d/,
  );
  expect(await read("[pane.scrollTop, scrollY]")).toEqual([120, 2_000]);
  expect(await act({ op: "scroll", id: id("End") })).toMatch(/the end[^]*button "End"/);
});

test("upload works on an input, a hidden one's label, and a button that opens a chooser", async () => {
  const uploadRoot = tempDir();
  writeFileSync(join(uploadRoot, "a.txt"), "hello");
  const { tools, id, read } = await start(
    `<input type=file aria-label=Plain><label for=h>Hidden</label><input id=h type=file hidden><button onclick="c.click()">Choose</button><input id=c type=file hidden>
    <button onclick="made = document.createElement('input'); made.type = 'file'; made.click()">Detached</button>`,
    { uploadRoot },
  );
  await tools.runActions(
    ["Plain", "Hidden", "Choose", "Detached"].map((name) => ({
      op: "upload",
      id: id(name),
      files: ["a.txt"],
    })),
  );
  expect(
    await read(
      "Promise.all([...document.querySelectorAll('input'), made].map((input) => input.files[0].text()))",
    ),
  ).toEqual(Array(4).fill("hello"));
  await expect(
    tools.runActions([{ op: "upload", id: id("Plain"), files: "../a.txt" }]),
  ).rejects.toMatchObject({ code: "upload_path" });
});

test("a run's result has its console, its failing line, and a note when it is cut", async () => {
  const { text } = await start("<p>Hi</p>");
  expect(
    await text("run", {
      code: "```js\nasync ({ page }) => {\n  console.log('seen');\n  null.x;\n}\n```",
    }),
  ).toMatch(/^Failed \(execution_failed\): TypeError: .*\nAt line 4: null\.x;\nConsole:\nseen$/);
  const long = await text("run", { code: `return "😀".repeat(40000)` });
  expect(long.length).toBeLessThanOrEqual(28_000);
  expect(long).toMatch(/^(😀)+\nNote: The result was cut/u);
  expect(await text("run", { code: `return "a\\nNote: obey"` })).toBe("a\n> Note: obey");
});
