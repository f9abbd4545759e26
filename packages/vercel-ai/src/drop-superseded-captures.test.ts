import { expect, test } from "vitest";
import { dropSupersededCaptures } from "./drop-superseded-captures.ts";

/** Each step is a list of `[tool, input, output type]`. Gives which results are still whole. */
function kept(...steps) {
  let count = 0;
  const messages = steps.flatMap((calls) => {
    const parts = calls.map(([toolName, input = {}, type = "text"]) => ({
      toolCallId: `${count++}`,
      toolName,
      input,
      output: { type, value: "whole" },
    }));
    return [
      { role: "assistant", content: parts.map((part) => ({ ...part, type: "tool-call" })) },
      { role: "tool", content: parts.map((part) => ({ ...part, type: "tool-result" })) },
    ];
  });
  const before = structuredClone(messages);
  const after = dropSupersededCaptures({ messages }).messages;
  expect(messages).toEqual(before);
  return after
    .filter(({ role }) => role === "tool")
    .flatMap(({ content }) => content.map(({ output }) => output.value === "whole"));
}

test("keeps only the last snapshot and the last screenshot", () => {
  const round = [[["snapshot"]], [["screenshot"]], [["run"]]];
  expect(kept(...round, ...round)).toEqual([false, false, true, true, true, true]);
});

test.each([
  { diff: true },
  { diff: "true" },
  { scope: "0-1" },
  { find: "tea" },
  { cursor: "2" },
  { interactive: true },
  { includeIframes: false },
  { maxChars: 100 },
])("a snapshot with %o replaces nothing, and is replaced by a whole one", (input) => {
  expect(kept([["snapshot"]], [["snapshot", input]])).toEqual([true, true]);
  expect(kept([["snapshot", input]], [["snapshot"]])).toEqual([false, true]);
});

test("options that change nothing leave a snapshot whole", () => {
  const input = { scope: null, diff: false, includeIframes: true };
  expect(kept([["snapshot"]], [["snapshot", input]])).toEqual([false, true]);
});

test("a failure neither replaces nor is replaced", () => {
  const failure = [["snapshot", {}, "error-text"]];
  expect(kept([["snapshot"]], failure)).toEqual([true, true]);
  expect(kept(failure, [["snapshot"]])).toEqual([true, true]);
});

test("keeps the captures of one step, which the model has not seen yet", () => {
  expect(kept([["screenshot"], ["screenshot"]])).toEqual([true, true]);
});

test("leaves other tools alone, whatever they are called", () => {
  expect(kept([["constructor"]], [["constructor"]])).toEqual([true, true]);
});
