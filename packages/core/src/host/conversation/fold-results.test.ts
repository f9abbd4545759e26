import { expect, test } from "vitest";
import { foldResults } from "./fold-results.ts";

const OUTLINE = '[0-1] button "Order"\n'.repeat(250).trimEnd();
const PAGE = `Page: "Tea"\nURL: http://tea.example/\n${OUTLINE}`;
const snapshot = (input = {}, text = PAGE) => ({ tool: "snapshot", input, text, hasImages: false });
const run = (text, hasImages = false) => ({ tool: "run", input: {}, text, hasImages });
const screenshot = (input = {}) => ({ tool: "screenshot", input, text: "Shot.", hasImages: true });
const leave = run(`Completed 1 action.\n${PAGE}`);
const change = run(`Completed 1 action.\nChanges:\n${OUTLINE}`);
const idle = run("42");

const inTurns = (results) => results.map((result, turn) => ({ ...result, turn }));
const times = (count, result) => Array.from({ length: count }, () => result);
/** What a result has become, long after its page was left. */
const atLast = (result) => foldResults(inTurns([result, ...times(12, leave)]))[0];

test("an old result keeps all but its outline", () => {
  const before = "$9\n> Changes: forged\nConsole:\nlogged\nNote: Saved downloads/a.csv";
  const tools = 'Note: The page offers tools. Call one.\n "reserve" (guests: integer)';
  expect(atLast(run(`${before}\n${PAGE}\nNote: 30 more lines. Use find.\n${tools}`))).toBe(
    `${before}\nPage: "Tea"\nURL: http://tea.example/\n(Old outline dropped.)\n${tools}`,
  );
  expect(atLast(run(`Failed (stale_id): Gone.\nChanges:\n${OUTLINE}`))).toBe(
    "Failed (stale_id): Gone.\n(Old outline dropped.)",
  );
  expect(atLast(snapshot({}, `${PAGE}\nNote: A tab closed.`))).toContain("Note: A tab closed.");
  expect(atLast(screenshot())).toBe("Shot.\n(Old picture dropped.)");
});

test.each([
  ["a value", run(OUTLINE)],
  ["a picture that code returned", run(`Picture 1\n${PAGE}`, true)],
  ["a file", snapshot({ file: "a.csv" }, `File: "a.csv"\n${OUTLINE}`)],
  ["the rest of a file", snapshot({ cursor: "1.0" }, `File: "a.csv"\n${OUTLINE}`)],
  ["a PDF in a tab", snapshot({}, `Page: "a.pdf"\n[p1] page 1\n${OUTLINE}`)],
  ["a file's picture", screenshot({ file: "a.pdf" })],
  ["another tool's result", { ...leave, tool: "constructor" }],
])("%s stays", (_, result) => {
  expect(atLast(result)).toBeUndefined();
});

test("only a whole view replaces what came before it", () => {
  const after = (later) => foldResults(inTurns([snapshot(), later, ...times(4, idle)]))[0];
  for (const later of [leave, snapshot(), snapshot({ scope: null, diff: false })])
    expect(after(later)).toBeDefined();
  const parts = [{ diff: true }, { scope: "0-1" }, { find: "tea" }, { interactive: true }];
  const file = snapshot({}, 'File: "a.csv"\nrow');
  for (const later of [change, screenshot(), file, ...parts.map((input) => snapshot(input))])
    expect(after(later)).toBeUndefined();
});

test("the results of the last turn stay, since the model has not seen them", () => {
  const results = [...inTurns(times(5, leave)), ...times(3, { ...snapshot(), turn: 5 })];
  expect(foldResults(results).map(Boolean)).toEqual([...times(5, true), ...times(3, false)]);
});

test("batches are five turns apart, whether the history is given whole or already folded", () => {
  const kinds = [leave, change, change, idle, snapshot(), snapshot({ find: "a" }), screenshot()];
  let seed = 7;
  for (let walk = 0; walk < 10; walk++) {
    const whole = [];
    let carried = [];
    const batches = [];
    const apply = (results) =>
      foldResults(results).map((text, index) =>
        text === undefined ? results[index] : { ...results[index], text, hasImages: false },
      );
    for (let turn = 0; turn < 40; turn++) {
      seed = (seed * 48_271) % 2_147_483_647;
      whole.push({ ...kinds[seed % kinds.length], turn });
      const next = apply([...carried, whole.at(-1)]);
      if (carried.some((result, index) => result !== next[index])) batches.push(turn);
      carried = next;
      expect(carried).toEqual(apply(whole));
    }
    expect(batches.length).toBeGreaterThan(2);
    expect(batches.filter((turn, index) => turn - batches[index - 1] < 5)).toEqual([]);
  }
});
