import { expect, test } from "vitest";
import { parseCall } from "./parse-call.ts";

function parse(tool: string, input: unknown, allowCode = true) {
  const parsed = parseCall(tool, input, { allowCode }, true);
  return "call" in parsed ? parsed.call.input : parsed.problem;
}

const click = { op: "click", id: "0-7" };
const blanks = {
  id: "",
  value: "",
  text: "",
  key: "",
  values: [],
  files: [],
  url: "",
  dy: 0,
  index: 0,
  checked: false,
  promptText: "",
  dialog: null,
  x: 0,
  y: 0,
  dx: 0,
  to: { id: "", x: 0, y: 0 },
  count: 0,
  modifiers: [],
  gone: "",
  ms: 0,
  newTab: false,
  close: false,
};

test.each<[string, unknown, unknown]>([
  ["snapshot", undefined, {}],
  ["snapshot", "", {}],
  ["snapshot", { scope: null, find: "", cursor: "", maxChars: 0, diff: "true" }, { diff: true }],
  ["snapshot", { scope: "[0-7]" }, { scope: "0-7" }],
  ["screenshot", { ref: 7, type: "jpg", quality: "50" }, { id: "7", type: "jpeg", quality: 50 }],
  ["run", { code: null, actions: JSON.stringify([click]) }, { actions: [click] }],
  ["run", { code: "", actions: { kind: "click", target: "[0-7]" } }, { actions: [click] }],
  ["run", { code: "return 1", actions: [] }, { code: "return 1" }],
  ["run", JSON.stringify({ code: "return 1" }), { code: "return 1" }],
  ["run", { actions: [{ ...blanks, ...click }] }, { actions: [click] }],
  [
    "run",
    { actions: [{ ...blanks, op: "fill", id: "0-7" }] },
    { actions: [{ op: "fill", id: "0-7", value: "" }] },
  ],
  [
    "run",
    { actions: [{ op: "fill", ref: "0-7", value: "", text: 5 }] },
    { actions: [{ op: "fill", id: "0-7", value: "5" }] },
  ],
  [
    "run",
    { actions: [{ op: "select", id: "0-7", value: "M" }] },
    { actions: [{ op: "select", id: "0-7", values: "M" }] },
  ],
  [
    "run",
    { actions: [{ op: "select", id: "0-7", values: [] }] },
    { actions: [{ op: "select", id: "0-7", values: [] }] },
  ],
  [
    "run",
    { actions: [{ ...blanks, op: "tab" }] },
    { actions: [{ op: "tab", index: 0, close: false }] },
  ],
  ["screenshot", { quality: 79.6 }, { quality: 80 }],
  ["run", { actions: [{ op: "wait", ms: 0 }] }, { actions: [{ op: "wait", ms: 0 }] }],
  [
    "run",
    { actions: [{ op: "wait", text: "A", ms: 0 }] },
    { actions: [{ op: "wait", text: "A" }] },
  ],
  ["run", { actions: [{ ...click, promptText: "" }] }, { actions: [click] }],
  [
    "run",
    { actions: [{ ...click, dialog: "accept", promptText: "" }] },
    { actions: [{ ...click, dialog: "accept", promptText: "" }] },
  ],
  [
    "run",
    { actions: [{ ...blanks, ...click, dialog: "accept" }] },
    { actions: [{ ...click, dialog: "accept" }] },
  ],
])("%s understands %j", (tool, input, meant) => {
  expect(parse(tool, input)).toEqual(meant);
});

test.each<[object, object]>([
  [
    { op: "click", x: "0", y: 0 },
    { op: "click", x: 0, y: 0 },
  ],
  [
    { ...blanks, op: "click", x: 0, y: 9 },
    { op: "click", x: 0, y: 9 },
  ],
  [
    { op: "double_click", id: 7 },
    { op: "click", id: "7", count: 2 },
  ],
  [
    { ...click, clickCount: "2", button: "Right" },
    { ...click, count: 2, button: "right" },
  ],
  [
    { ...click, modifiers: "ctrl+shift" },
    { ...click, modifiers: ["Control", "Shift"] },
  ],
  [
    { op: "hover", id: "0-7", button: "left", count: 1 },
    { op: "hover", id: "0-7" },
  ],
  [
    { op: "drag", id: "0-7", to: "[0-9]" },
    { op: "drag", id: "0-7", to: { id: "0-9" } },
  ],
  [
    { op: "drag", id: "0-7", to: '{"x":"4","y":5,"id":null}' },
    { op: "drag", id: "0-7", to: { x: 4, y: 5 } },
  ],
  [
    { ...blanks, op: "drag", id: "0-7", dx: 40 },
    { op: "drag", id: "0-7", dx: 40 },
  ],
  [
    { ...blanks, op: "wait", value: 42, timeout: "500" },
    { op: "wait", text: "42", ms: 500 },
  ],
  [{ op: "goForward" }, { op: "forward" }],
  [{ op: "closeTab" }, { op: "tab", close: true }],
])("the action %j is understood", (given, meant) => {
  expect(parse("run", { actions: [given] })).toEqual({ actions: [meant] });
});

test.each<[string, unknown, string]>([
  ["run", { actions: [{ op: "click" }] }, "actions[0] needs an id, or both x and y"],
  ["run", { actions: [{ ...click, x: 4 }] }, "both x and y"],
  ["run", { actions: [{ ...click, modifiers: ["Hyper"] }] }, "must be one of Shift"],
  ["run", { actions: [{ op: "drag", id: "0-7" }] }, "either to, or dx and dy"],
  ["run", { actions: [{ op: "drag", id: "0-7", to: { y: 4 } }] }, "actions[0].to needs"],
  ["run", { actions: [{ op: "wait" }] }, "needs text, gone or ms"],
  ["run", { actions: [{ op: "tab" }] }, "needs an index"],
  ["run", {}, "either code or actions"],
  ["run", { code: "1", actions: [click] }, "not both"],
  ["run", { actions: [{ op: "explode" }] }, "actions[0].op must be one of click"],
  ["run", { actions: [{ op: "fill", id: "0-7" }] }, "actions[0].value is missing"],
  ["run", { actions: [{ ...click, ref: "0-8" }] }, 'cannot have "ref"'],
  ["run", { actions: [{ op: "fill", id: "0-7", value: "a", text: "b" }] }, 'cannot have "text"'],
  ["run", { actions: [null] }, "must be of type object"],
  ["run", { actions: "[oops" }, "must be of type array"],
  ["snapshot", { depth: 2 }, "Its fields are scope, find"],
  ["screenshot", { quality: 101 }, "at most 100"],
])("%s refuses %j, with an example that it accepts", (tool, input, reason) => {
  const problem = parse(tool, input) as string;
  expect(problem).toContain(reason);
  for (const example of problem.split("Example: ")[1]!.split(" or "))
    expect(parse(tool, JSON.parse(example))).toBeTypeOf("object");
});

test("without code, no example has any", () => {
  expect(parse("run", { code: "1" }, false)).toMatch(/switched off.*Example: \{"actions"/);
});

const AsyncFunction = (async () => {}).constructor as new (
  ...source: string[]
) => (...args: unknown[]) => unknown;

test.each([
  "```js\nreturn page\n```",
  "```return page```",
  "async (page) => { return page; };",
  "// Get it\nasync ({ page }) => {\n  return page // done\n}",
  "page => page",
  "async function (page) { return page }",
  "export default async function run({ page }) {\n  return page\n}",
  "(async () => { await 0; return page })();",
  "async function get(page) { return page }\nreturn get(page)",
  "const fence = '```';\nreturn page",
])("the code %j gives its value", async (given) => {
  const { code } = parse("run", { code: given }) as { code: string };
  expect(await new AsyncFunction("page", "context", "browser", code)("the page")).toBe("the page");
});

test("a program's input is taken as it is, or refused", () => {
  const strict = (input: unknown) => parseCall("run", input, { allowCode: true }, false);
  const exact = { actions: [{ ...click, promptText: "" }] };
  expect(strict(exact)).toEqual({ call: { tool: "run", input: exact } });
  const code = "(async () => { await 1 })()";
  expect(strict({ code })).toEqual({ call: { tool: "run", input: { code } } });
  expect(strict({ actions: [{ op: "dblclick", ref: "0-7" }] })).toHaveProperty("problem");
});
