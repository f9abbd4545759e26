import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { commandName, readWords } from "./read-words.ts";
import { subcommands } from "./subcommands.ts";
import { toCall, wholeUrl } from "./to-call.ts";

async function inputOf(...words) {
  const name = commandName(words);
  const subcommand = subcommands().find((each) => each.name === name);
  const { input } = await toCall(subcommand, readWords(subcommand, words).given);
  return input.actions?.[0] ?? input;
}

test.each([
  [["fill", "0-4", ""], { op: "fill", id: "0-4", value: "" }],
  [["fill", "0-4", "007"], { op: "fill", id: "0-4", value: "007" }],
  [["fill", "0-4", "--", "--help"], { op: "fill", id: "0-4", value: "--help" }],
  [["fill", "--value=a\nb", "0-4"], { op: "fill", id: "0-4", value: "a\nb" }],
  [["fill", "0-4", "-hello"], { op: "fill", id: "0-4", value: "-hello" }],
  [["fill", "0-4", "- item", "--headed"], { op: "fill", id: "0-4", value: "- item" }],
  [["fill", "0-4", "fill"], { op: "fill", id: "0-4", value: "fill" }],
  [["fill", "0-4", "--value=--x"], { op: "fill", id: "0-4", value: "--x" }],
  [["check", "--checked=false", "0-4"], { op: "check", id: "0-4", checked: false }],
  [["highlight", "green tea"], { op: "highlight", text: "green tea" }],
  [["press", "Tab", "--count", "3"], { op: "press", key: "Tab", count: 3 }],
  [
    ["drag", "0-4", "0-7", "--via", '[{"x":1,"y":2}]'],
    { op: "drag", id: "0-4", to: { id: "0-7" }, via: [{ x: 1, y: 2 }] },
  ],
  [["screenshot", "--file", "a.pdf"], { file: "a.pdf" }],
  [["snapshot", "--file", "./package.json"], { file: join(process.cwd(), "package.json") }],
  [["snapshot", "--file", "downloads/a.pdf"], { file: "downloads/a.pdf" }],
  [["press", "5"], { op: "press", key: "5" }],
  [["press", "[0-4]", "Enter"], { op: "press", id: "[0-4]", key: "Enter" }],
  [["scroll", "-600"], { op: "scroll", dy: -600 }],
  [["scroll", "0-4"], { op: "scroll", id: "0-4" }],
  [["wait", "500"], { op: "wait", ms: 500 }],
  [["wait", "Saved"], { op: "wait", text: "Saved" }],
  [["drag", "0-4", "0-7"], { op: "drag", id: "0-4", to: { id: "0-7" } }],
  [["snapshot", '{"cursor":"1.0"}'], { cursor: "1.0" }],
  [["select", "0-4", "A, B", "C"], { op: "select", id: "0-4", values: ["A, B", "C"] }],
  [["check", "0-4", "--no-checked"], { op: "check", id: "0-4", checked: false }],
  [["back", "--prompt-text", "-x"], { op: "back", promptText: "-x" }],
  [["--viewport", "1x1", "--headed", "tab", "1"], { op: "tab", index: 1 }],
  [["snapshot", "--interactive", "0-4"], { interactive: true, scope: "0-4" }],
])("%j is understood", async (words, input) => {
  expect(await inputOf(...words)).toEqual(input);
});

test.each([
  [["fill", "0-4"], "VALUE is missing"],
  [["fill", "0-4", "hunter2", "mug"], "Put quotes"],
  [["click", "0-4", "--nope=hunter2"], "There is no flag --nope."],
  [["snapshot", "--find", "--diff"], "--find must be given a value"],
  [["run", "--actions", "hunter2"], "--actions must be JSON"],
  [["run", "missing.js"], "There is no file missing.js"],
])("%j is refused, without quoting a value", async (words, reason) => {
  await expect(inputOf(...words)).rejects.toThrow(reason);
  await expect(inputOf(...words)).rejects.not.toThrow("hunter2");
});

test("an action that this package has never heard of becomes a subcommand", async () => {
  const fields = [
    { name: "id", type: "string", required: true },
    { name: "to.x", type: "number" },
    { name: "keys", type: "list" },
  ];
  const juggle = { name: "juggle", words: ["id"], fields };
  const { given } = readWords(juggle, ["juggle", "0-1", "--to-x", "-3", "--keys", "a", "--keys=b"]);
  expect((await toCall(juggle, given)).input).toEqual({
    actions: [{ op: "juggle", id: "0-1", to: { x: -3 }, keys: ["a", "b"] }],
  });
});

test.each(["latin1", "utf16le"])(
  "code saved as %s is refused, and not misread",
  async (encoding) => {
    const folder = mkdtempSync(join(tmpdir(), "facade-words-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "a.js"), "\uFEFFreturn 'Zoë'", encoding);
    await expect(inputOf("run", join(folder, "a.js"))).rejects.toThrow("is not UTF-8");
  },
);

test.each([
  ["example.com", "https://example.com"],
  ["example.com:8443/a?b=c:d", "https://example.com:8443/a?b=c:d"],
  ["localhost:3000", "http://localhost:3000"],
  ["localhost.example.com", "https://localhost.example.com"],
  ["[::1]:80", "http://[::1]:80"],
  ["about:blank", "about:blank"],
  ["http://example.com", "http://example.com"],
])("the address %s is %s", (typed, whole) => {
  expect(wholeUrl(typed)).toBe(whole);
});

test("the server's own arguments are no subcommand", () => {
  for (const args of [
    [],
    ["--headed=false"],
    ["--trace", "open"],
    ["--browser-arg", "--a", "--headed"],
  ])
    expect(commandName(args)).toBeUndefined();
});
