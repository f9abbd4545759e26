import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pickedBy, type ElementDescription } from "../../protocol/description.ts";
import { essentials, match } from "../../protocol/matcher.ts";
import { pairUp } from "./redraw.ts";

const NAMES = [
  (n: number) => ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"][n]!,
  (n: number) => `Item ${n}`,
  (n: number) => `${1000 + n}`,
  (n: number) => `${n + 1}`,
  (n: number) => `2025-03-0${n + 1}`,
  (n: number) => `${9 + n}:30`,
  (n: number) => `= user${n}@example.com`,
];
/** A row's texts, from its record's name, the record's number, and the time. */
const LAYOUTS: ((name: string, n: number, tick: number) => string[])[] = [
  (name) => [name],
  (name, n) => [name, n % 3 ? "Open" : "Shipped", `$${5 + (n % 2)}.00`],
  (name, n) => [n % 3 ? "Open" : "Shipped", name],
  (name, n) => [`Customer ${n % 2}`, name],
  (name, _, tick) => [name, `12:00:0${tick}`],
  (name, n, tick) => [name, `${20 + n + tick} seconds ago`],
];
/** Shuffled, cut and doubled. */
const records = fc.array(fc.nat(6), { minLength: 1, maxLength: 7 });
const lists = fc.record({
  name: fc.constantFrom(...NAMES),
  layout: fc.constantFrom(...LAYOUTS),
  before: records,
  after: records,
});
type Lists = typeof lists extends fc.Arbitrary<infer Value> ? Value : never;

function draw({ name, layout }: Lists, list: number[], tick: number) {
  return list.flatMap((n) =>
    ["Edit", "Delete"].map((label) => ({
      stands: `${label} ${n}`,
      scope: "",
      description: { role: "button", name: label, record: layout(name(n), n, tick), near: [] },
    })),
  );
}

const count = (list: { stands: string }[], { stands }: { stands: string }) =>
  list.filter((each) => each.stands === stands).length;

test("a redraw pairs exactly those elements that are the only ones of their record, then and now", async () => {
  await fc.assert(
    fc.property(lists, (drawn) => {
      const [before, after] = [draw(drawn, drawn.before, 0), draw(drawn, drawn.after, 1)];
      const pairs = pairUp(before, after);
      for (const old of before) {
        const isOnly = count(before, old) === 1 && count(after, old) === 1;
        expect(pairs.get(old)?.stands).toBe(isOnly ? old.stands : undefined);
      }
    }),
    { seed: 1, numRuns: 3_000 },
  );
});

test("input in a record does not let its elements pass to another", async () => {
  await fc.assert(
    fc.property(lists, fc.constantFrom("record", "element"), (drawn, input) => {
      // After input, a small number beside other words is taken for a quantity.
      fc.pre(drawn.name(0) !== "1");
      const [before, after] = [draw(drawn, drawn.before, 0), draw(drawn, drawn.after, 1)];
      const acted = before.map((old, index) => (index < 2 ? { ...old, input } : old));
      for (const [old, next] of pairUp(acted, after)) expect(next.stands).toBe(old.stands);
    }),
    { seed: 2, numRuns: 3_000 },
  );
});

test("a stored description finds its own record on a later visit, or none", async () => {
  let [there, found] = [0, 0];
  await fc.assert(
    fc.property(lists, fc.nat(), (drawn, pick) => {
      const [before, after] = [draw(drawn, drawn.before, 0), draw(drawn, drawn.after, 1)];
      const old = before[pick % before.length]!;
      fc.pre(count(before, old) === 1);
      const all = before.map(({ description }) => description);
      const stored = JSON.parse(JSON.stringify(essentials(old.description, all)));
      const candidates = after.map(({ description }) => description);
      const hit = after[match(stored, candidates, true).found ?? -1];
      if (hit) expect([hit.stands, count(after, old)]).toEqual([old.stands, 1]);
      there += Number(count(after, old) === 1);
      found += Number(hit !== undefined);
    }),
    { seed: 3, numRuns: 3_000 },
  );
  expect(found / there).toBeGreaterThan(0.95);
});

const button = (name: string, ...record: string[]): ElementDescription => ({
  role: "button",
  name,
  record,
});

test.each([
  ["Add", "Add to basket", true],
  ["Add", "+ ADD Oats", true],
  ["Place order", "Place your order now", true],
  ["Save changes", "Save", true],
  ["Sign in", "Log in", true],
  ["Add", "Add to wish list", false],
  ["Place order", "Cancel order", false],
  ["Delete", "Delete all", false],
  ["Subscribe", "Unsubscribe", false],
  ["Pay $5", "Pay $500", false],
])("the label %j may become %j: %s", (then, now, fits) => {
  expect(match(button(then, "Oats"), [button(now, "Oats")], true).found === 0).toBe(fits);
  expect(match(button(then, "Oats"), [button(now, "Oats")]).found).toBeUndefined();
});

test("an input picks the row, from any of its texts", () => {
  const rows = [
    button("Pay", "INV-1", "Web", "Ann", "$3"),
    button("Pay", "INV-2", "Shop", "Bob", "$4"),
  ];
  for (const [value, other] of [
    ["INV-1", "INV-2"],
    ["Ann", "Bob"],
  ] as const) {
    const stored = JSON.stringify(pickedBy(essentials(rows[0]!, rows), (text) => text === value));
    expect(match(JSON.parse(stored.replaceAll(value, other)), rows).found).toBe(1);
  }
});

test("neither a row that mentions the wanted one nor its twin in another section is taken for it", () => {
  expect(match(button("Add", "Oats"), [button("Add", "Rice", "Oats")]).found).toBeUndefined();
  const twins = ["Basket", "Saved"].map((title) => ({ ...button("Drop", "Oats"), near: [title] }));
  const stored = essentials(twins[0]!, twins);
  expect(match(stored, twins).found).toBe(0);
  expect(match(stored, twins.slice(1)).found).toBeUndefined();
});
