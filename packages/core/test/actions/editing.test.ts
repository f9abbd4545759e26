import { expect, test } from "vitest";
import { times } from "../view/find-id.ts";
import { useActions } from "./start.ts";

const start = useActions();

test("an editable element reads one line for each line, without its line numbers", async () => {
  const { snapshot } =
    await start(`<div style="display:flex"><div aria-hidden=true>${times(3, (n) => `<div>${n + 1}</div>`)}</div>
    <div aria-label=Code contenteditable style="white-space:pre"><div>  one</div><div><br></div><div>two<br></div></div></div>
    <div aria-label=Prose contenteditable>
      <p>A  <b>bold</b> word</p> <p><br></p><ul><li>x<br>y</li></ul></div>
    <textarea aria-label=Long>${"word ".repeat(500)}</textarea>`);
  expect(snapshot).toContain(String.raw`"Code" = "  one\n\ntwo"`);
  expect(snapshot).toContain(String.raw`"Prose" = "A bold word\n\nx\ny"`);
  expect(snapshot).toContain('"Long" (multiline, 2500 characters, partial');
  expect(snapshot).not.toMatch(/^\s*[123 ]+$/m);
});

test("an editor that draws some of its lines is partial, and scope reads all of them", async () => {
  const { snapshot, text, id, read } =
    await start(`<div id=pane style="height:200px;overflow:auto"><div id=ed aria-label=Rules contenteditable style="line-height:20px"></div></div><script>
    const lines = Array.from({ length: 70 }, (_, i) => "rule " + (i % 7));
    const gap = (n) => (n ? '<div contenteditable="false" style="height:' + n * 20 + 'px"></div>' : "");
    (pane.onscroll = () => {
      const top = Math.min(50, Math.floor(pane.scrollTop / 20));
      ed.innerHTML = gap(top) + lines.slice(top, top + 20).map((line) => "<div>" + line + "</div>").join("") + gap(50 - top);
    })()</script>`);
  expect(snapshot).toContain('"Rules" (partial');
  expect(await text("snapshot", { scope: id("Rules") })).toContain(
    `"Rules" = ${JSON.stringify(await read(String.raw`lines.join("\n")`))}`,
  );
  expect(await read("pane.scrollTop")).toBe(0);
});

test("a text over the budget is read without loss, and a change deep in it is shown", async () => {
  const file = times(1_500, (n) => `${" ".repeat(n % 9)}line ${n} of the file\n`);
  const { text, id, act } = await start(`<textarea aria-label=File>${file}</textarea>`);
  const first = await text("snapshot", { scope: id("File") });
  const rest = await text("snapshot", { cursor: /"cursor":"(.+?)"/.exec(first)![1] });
  const pieces = `${first}\n${rest}`.split("\n").filter((line) => line.includes("of the file"));
  expect(JSON.parse(pieces.join("").split(" = ")[1]!)).toBe(file);
  const changed = await act({ op: "fill", id: id("File"), replace: "line 900 ", value: "LINE " });
  expect(changed).toMatch(/^~ .*partial.*line 899 of the file\\nLINE of/m);
  expect(changed.length).toBeLessThan(600);
});

test("replace changes one occurrence and nothing else, or nothing at all", async () => {
  const { id, act, read } =
    await start(`<input id=a aria-label=A type=email value="ada@old.example">
    <textarea id=b aria-label=B>x = 1\ny = [0-9]\nx = 1</textarea><input aria-label=Pin type=password value=1234>
    <div id=c aria-label=C contenteditable><p>Dear <b>Ada</b>,</p><p>see you   on <i>Mon</i>day.</p></div>`);
  const fill = (name: string, replace: string, value: string) => ({
    op: "fill",
    id: id(name),
    replace,
    value,
  });
  expect(
    await act(
      fill("A", "old", "new"),
      fill("B", "y = ⟦0-9⟧\r\n", ""),
      fill("C", "you on", "me next"),
    ),
  ).not.toContain("Note:");
  expect(await act(fill("B", "x = 1", "z"))).toMatch(
    /invalid_input.* 2 times\. Nothing was changed/,
  );
  expect(await act(fill("C", "Tuesday", "z"))).toContain("does not hold the text");
  expect(await act(fill("Pin", "12", "z"))).toContain("is masked");
  expect(await read("[a.value, b.value, c.innerHTML]")).toEqual([
    "ada@new.example",
    "x = 1\nx = 1",
    expect.stringMatching(
      /^<p>Dear <b>Ada<\/b>,<\/p><p>see me next(&nbsp;| )<i>Mon<\/i>day.<\/p>$/,
    ),
  ]);
});

test("a fill that was cut, cleared or reformatted is told, and a password is not", async () => {
  const { id, act } =
    await start(`<input aria-label=Cut maxlength=3><input aria-label=Kept><input aria-label=Pin type=password maxlength=3>
    <input aria-label=Late oninput="setTimeout(() => (this.value = ''), 50)"><input aria-label=Upper oninput="this.value = this.value.toUpperCase()">`);
  const names = ["Cut", "Kept", "Pin", "Late", "Upper"];
  const text = await act(...names.map((name) => ({ op: "fill", id: id(name), value: "abcde" })));
  expect(
    [...text.matchAll(/^Note: \[(.*)\].* It (.*)\.$/gm)].map((match) => match.slice(1)),
  ).toEqual([
    [id("Cut"), 'holds "abc"'],
    [id("Pin"), "holds something else"],
    [id("Late"), "is empty"],
    [id("Upper"), 'holds "ABCDE"'],
  ]);
});

test("type starts at the end, unless the field has the focus", async () => {
  const { id, act, read } = await start(
    `<input id=a aria-label=A value=Budget><input id=b aria-label=B type=email value=a@b><div id=c aria-label=C contenteditable><p>one</p><p>two</p></div>`,
  );
  const type = (name: string, text: string) => ({ op: "type", id: id(name), text });
  const text = await act(
    { op: "fill", id: id("A"), value: "Plan" },
    type("B", ".c"),
    type("C", "!"),
    type("A", " 27"),
    { op: "press", key: "Home" },
    type("A", ">"),
  );
  expect(text).not.toContain("Note:");
  expect(await read("[a.value, b.value, c.textContent]")).toEqual([">Plan 27", "a@b.c", "onetwo!"]);
});

test("a button is clicked where it is free, and takes an upload through the input over it", async () => {
  const { id, act, read } = await start(
    `<p style="position:relative"><button style="width:200px;height:60px" onclick="hit = 'under'">Under</button><button style="position:absolute;left:80px;top:10px;width:40px;height:40px" onclick="hit = 'over'">x</button></p>
    <p style="position:relative"><button>Add a map</button><input id=f type=file style="position:absolute;inset:0;opacity:0"></p>`,
    { uploadRoot: import.meta.dirname },
  );
  await act(
    { op: "click", id: id("Under") },
    { op: "upload", id: id("Add a map"), files: "start.ts" },
  );
  expect(await read("[hit, f.files[0].name]")).toEqual(["under", "start.ts"]);
});
