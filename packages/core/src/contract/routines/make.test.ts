import { runInNewContext } from "node:vm";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { makeRoutine } from "./make.ts";
import { inputsFor, routineProblem } from "./parse.ts";
import { bind } from "./placeholders.ts";

const field = { role: "textbox", name: "Name" };
const fill = (value, element = field) => ({ op: "fill", element, value });
const click = (name, ...record) => ({ op: "click", element: { role: "button", name, record } });
const goto = (url) => ({ op: "goto", url });
const code = (text) => ({ op: "code", code: text });
const make = (steps, inputs): any =>
  makeRoutine({ steps: steps.map((step) => ({ step })), inputs: {}, secrets: [] }, inputs);

test.each([
  [fill("Dear Ann Lee, the Annual report"), { value: "Dear {{who}}, the Annual report" }],
  [fill("{{who}} is Ann Lee"), { value: "{{{{who}} is {{who}}" }],
  [goto("http://a.test/Ann%20Lee?q=Ann+Lee"), { url: "http://a.test/{{who|url}}?q={{who|url}}" }],
  [click("Edit", "Ann Lee – £2", "London"), { element: { record: ["{{who}}"] } }],
  [click("Edit", "INV-1", "Ann Lee"), { element: { holds: ["{{who}}"] } }],
  [
    { op: "tool", name: "book", input: { guests: ["Ann Lee"] } },
    { input: { guests: ["{{who}}"] } },
  ],
  [code(`f('Ann Lee') // Ann Lee`), { code: `f("{{who}}") // Ann Lee` }],
  [
    code(`page.locator("li:has-text('Ann Lee')")`),
    { code: `page.locator("li:has-text('{{who|quoted}}')")` },
  ],
  [code(`page.click("text=Ann Lee")`), { code: `page.click("text={{who|plain}}")` }],
  [code("f(/^ann lee$/i, `${a} Ann Lee`)"), { code: "f(/^{{who}}$/i, `${a} {{who}}`)" }],
])("an input takes its value's place in %j", (step, expected) => {
  const { routine } = make([step], { who: "Ann Lee" });
  expect(routine.steps[0]).toMatchObject(expected);
  expect(routineProblem(routine)).toBeUndefined();
});

test.each([
  [[fill("Annual")], { who: "Ann" }, "who occurs nowhere"],
  [[fill("Ann")], { who: "Ann", payer: "Ann" }, "has the same value"],
  [[fill("1", { role: "textbox", name: "Count" }), fill("1")], { count: 1 }, "so short a value"],
  [[click("Add", "Oats"), fill("Add")], { who: "Add" }, "also the label"],
  [[fill("Oats"), goto("http://a.test/oats")], { good: "Oats" }, 'spells it "oats"'],
  [[fill("12"), code("await rows.nth(12).click()")], { count: 12 }, "a number in the code"],
  [[fill("Ann")], { "a b": "Ann" }, "needs a name"],
])("%j cannot have the inputs %j", (steps, inputs, problem) => {
  expect(make(steps, inputs).problem).toContain(problem);
});

test("a short value is not looked for in a host's name or inside a label", () => {
  const steps = [goto("http://127.0.0.1/"), fill("1", { role: "textbox", name: "Line 1" })];
  expect(make(steps, { count: 1 }).routine.steps).toEqual([
    steps[0],
    { ...steps[1], value: "{{count}}" },
  ]);
});

test("any value stays text in code", async () => {
  const { routine } = make([code("return ['Ann', \"<Ann>\", `$Ann${''}`, /^Ann$/]")], {
    who: "Ann",
  });
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.string(), fc.string({ unit: "grapheme" })), async (who) => {
      const [plain, inside, template, pattern] = await runInNewContext(
        `(async () => {${bind(routine.steps[0], { who }).code}})()`,
      );
      expect([plain, inside, template, pattern.test(who)]).toEqual([
        who,
        `<${who}>`,
        `$${who}`,
        true,
      ]);
    }),
    { seed: 1 },
  );
});

test("inputs that are missing, unknown or no text in their place are refused", () => {
  const { routine } = make([code(`page.click("text=Ann")`)], { who: "Ann" });
  expect(inputsFor(routine, undefined)).toEqual({ inputs: { who: "Ann" } });
  expect(inputsFor(routine, {})).toEqual({
    problem: expect.stringContaining("needs the input who"),
  });
  expect(inputsFor(routine, { who: "Bo", whom: "Cy" })).toEqual({
    problem: expect.stringContaining("no input whom"),
  });
  expect(inputsFor(routine, { who: "Bo >> nth=1" })).toEqual({
    problem: expect.stringContaining("stay text"),
  });
});

/** Every field of version 1. Users have stored such files, so this must stay valid as it is. */
const element = {
  role: "button",
  name: "Add",
  hint: "add",
  target: "/a",
  record: ["{{good}}"],
  holds: ["b"],
  near: ["c"],
  extra: { record: ["d"] },
  under: "e",
  frame: { role: "iframe", name: "Shop" },
  aria: { role: "", name: "Add" },
};
const STORED = {
  format: "stagehand-facade-routine",
  version: 1,
  description: "Orders a good",
  inputs: { good: "Oats" },
  secrets: ["PIN"],
  steps: [
    {
      op: "goto",
      url: "https://a.test/{{good|url}}",
      newTab: true,
      expect: {
        url: "https://a.test/#",
        shows: ["a"],
        gone: ["b"],
        dialogs: ["c"],
        downloads: ["d"],
        trouble: true,
      },
    },
    {
      op: "click",
      element,
      x: 1,
      y: 2,
      button: "right",
      count: 2,
      modifiers: ["Shift"],
      dialog: "accept",
      promptText: "a",
    },
    { op: "drag", element, via: [{ element }], to: { element, x: 1, y: 2 }, ms: 5 },
    { op: "drag", element, dx: 1, dy: 2 },
    { op: "hover", element },
    { op: "fill", element, value: "%PIN%", replace: "a" },
    { op: "type", element, text: "a", delay: 1 },
    { op: "press", key: "Enter", count: 2 },
    { op: "highlight", text: "a" },
    { op: "select", element, values: ["a"] },
    { op: "check", element, checked: false },
    { op: "scroll", dx: 1, dy: 2 },
    { op: "upload", element, files: "a.txt" },
    { op: "wait", text: "a", gone: "b", ms: 1 },
    { op: "back" },
    { op: "forward" },
    { op: "reload" },
    { op: "tab", url: "https://a.test/", close: true },
    { op: "tool", name: "a", input: { count: "{{good|number}}" } },
    { op: "handoff", text: "a" },
    {
      op: "code",
      code: 'page.getByRef("{{@add}}")',
      elements: { add: element },
      args: {},
      stopAfter: 1,
    },
  ],
};

test("version 1 is read, and a broken or newer routine is refused with the place", () => {
  const withStep = (step) => routineProblem({ ...STORED, steps: [step] });
  expect(routineProblem(STORED)).toBeUndefined();
  expect(routineProblem({ ...STORED, version: 2, more: 1 })).toContain("has version 2");
  expect(routineProblem([])).toContain("is no routine");
  expect(withStep({ op: "fill", value: "a" })).toContain("step 1, element is missing");
  expect(withStep({ op: "click", id: "0-7" })).toContain("step 1");
  expect(withStep({ op: "click", x: 1, y: 2 })).toContain("element is missing");
  expect(withStep(fill("{{goood}}"))).toContain("{{goood}} is not declared");
});
