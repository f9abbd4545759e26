import { expect, test } from "vitest";
import { hintsFor } from "./hints.ts";
import { parseCall } from "./parse-call.ts";

test("a hint is JSON for a tool call, and a command for a shell", () => {
  const spelt = (hint) => [
    hint.tool("snapshot", { cursor: "1.0", diff: true }),
    hint.action({ op: "drag", id: "0-1", to: { x: -3 }, modifiers: ["Alt", "Shift"] }),
    hint.fields({ promptText: "it's $HOME", checked: false }),
  ];
  expect(spelt(hintsFor("json"))).toEqual([
    'snapshot {"cursor":"1.0","diff":true}',
    '{"op":"drag","id":"0-1","to":{"x":-3},"modifiers":["Alt","Shift"]}',
    '"promptText":"it\'s $HOME","checked":false',
  ]);
  expect(spelt(hintsFor("flags"))).toEqual([
    "`snapshot --cursor 1.0 --diff`",
    "`drag --id 0-1 --to-x -3 --modifiers Alt --modifiers Shift`",
    "`--prompt-text 'it'\\''s $HOME' --no-checked`",
  ]);
});

test("bad input from a shell is explained with flags", () => {
  const problem = (tool, input) =>
    parseCall(tool, input, { allowCode: true, hints: "flags" }).problem;
  expect(problem("screenshot", { type: "bmp" })).toMatch(/^--type must .*`screenshot --full-page`/);
  expect(problem("run", { actions: [{ op: "goto" }] })).toMatch(/^--url is missing.*`goto --url /);
  expect(problem("run", { actions: [{ op: "back" }, { op: "goto" }] })).toMatch(/^actions\[1\]/);
});
