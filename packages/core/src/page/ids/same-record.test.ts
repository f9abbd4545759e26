import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Peers, hasMoved, keepsIdentity } from "./same-record.ts";

function seat(rows: string[][], index: number) {
  return { peers: Peers.of(rows), index, texts: rows[index]! };
}

function isSame(
  before: string[][],
  index: number,
  after: string[][],
  place = index,
  gotInput = false,
) {
  const [then, now] = [seat(before, index), seat(after, place)];
  return keepsIdentity(then, now, { label: "Delete", texts: 30, gotInput }) && !hasMoved(then, now);
}

const NAMES = [
  (n: number) => ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"][n]!,
  (n: number) => `Item ${n}`,
  (n: number) => `Item ${n * 10}`,
  (n: number) => `${1000 + n}`,
  (n: number) => `user${n}@example.com`,
  (n: number) => `2025-03-0${n + 1}`,
  (n: number) => `${9 + n}:30`,
];
/** A row's texts, from its record's name, the record's number, its place, and the time. */
const LAYOUTS: ((name: string, n: number, place: number, tick: number) => string[])[] = [
  (name) => [name],
  (name, _, place) => [`${place + 1}`, name],
  (name, _, place) => [`Row ${place + 1}`, name],
  (name, _, place) => [`${place + 1}. ${name}`],
  (name, n) => [name, n % 3 ? "Open" : "Shipped", `$${5 + (n % 2)}.00`],
  (name, _, __, tick) => [name, `12:00:0${tick}`],
  (name, _, __, tick) => [`${name} updated ${tick + 2}s ago`],
  (name, n, __, tick) => [name, `${20 + n + tick} seconds ago`],
  (name, _, __, tick) => [name, `tick ${40 + tick}`],
];

const records = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6], { minLength: 1 });
const lists = fc.record({
  name: fc.constantFrom(...NAMES),
  layout: fc.constantFrom(...LAYOUTS),
  before: records,
  after: records,
  pick: fc.nat(),
  gotInput: fc.boolean(),
});

test("a node that shows another record is never taken for the same", async () => {
  await fc.assert(
    fc.property(lists, ({ name, layout, before, after, pick, gotInput }) => {
      const index = pick % Math.min(before.length, after.length);
      fc.pre(before[index] !== after[index]);
      const [then, now] = [before, after].map((list, tick) =>
        list.map((n, place) => [...layout(name(n), n, place, tick), "Delete"]),
      );
      expect(isSame(then!, index, now!, index, gotInput), JSON.stringify([then, now, index])).toBe(
        false,
      );
    }),
    { seed: 1, numRuns: 5_000 },
  );
});

test("a record that keeps its node is the same, wherever it moves and however its clock ticks", async () => {
  await fc.assert(
    fc.property(lists, ({ name, layout, before, after, pick }) => {
      const index = pick % before.length;
      const place = after.indexOf(before[index]!);
      // A row that is known only by a time cannot be told from its clock.
      fc.pre(place >= 0 && !name(0).includes(":"));
      const [then, now] = [before, after].map((list, tick) =>
        list.map((n, at) => [...layout(name(n), n, at, tick), "Delete"]),
      );
      expect(isSame(then!, index, now!, place), JSON.stringify([then, now, index])).toBe(true);
    }),
    { seed: 2, numRuns: 5_000 },
  );
});
