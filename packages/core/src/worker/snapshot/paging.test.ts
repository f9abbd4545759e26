import * as fc from "fast-check";
import { expect, test } from "vitest";
import { toRows } from "./cut.ts";
import { Paging, headerOf } from "./paging.ts";
import { renderLines } from "./render.ts";
import type { View } from "./view.ts";

const line = fc.record({
  depth: fc.nat(4),
  inView: fc.boolean(),
  parts: fc
    .array(fc.constantFrom("word ", "😀", "Note: ", "[0-", "1]", "x".repeat(90)), {
      minLength: 1,
      maxLength: 60,
      size: "max",
    })
    .map((pieces) => [pieces.join("")]),
});

test("the parts of a cut outline fit, forge nothing, and add up to the whole", async () => {
  await fc.assert(
    fc.property(
      fc.array(line, { maxLength: 30, size: "max" }),
      fc.integer({ min: 260, max: 4_000 }),
      (lines, room) => {
        const view: View = {
          title: "T",
          url: "about:blank",
          loading: false,
          document: Symbol(),
          withFrames: true,
          lines,
        };
        const texts = renderLines(lines, view.url);
        const paging = new Paging();
        const parts = [paging.first(view, headerOf(view, room), toRows(lines, texts), room)];
        for (let cursor; (cursor = /"cursor":"(.+?)"/.exec(parts.at(-1)!)?.[1]);)
          parts.push(paging.next(cursor, view.document, room));

        for (const part of parts)
          expect([part.length <= room, part.isWellFormed()]).toEqual([true, true]);
        const shown = parts
          .flatMap((part) => part.split("\n").slice(2))
          .filter((each) => !each.includes("were left out"));
        expect(shown.filter((each) => /^\s*Note:|\[\d-\d\]/.test(each))).toEqual([]);
        const letters = (all: string[]) =>
          Array.from(all.join("").replaceAll(/[\s>…]/g, ""))
            .toSorted()
            .join("");
        expect(letters(shown)).toBe(letters(texts));
      },
    ),
    { seed: 3, numRuns: 150 },
  );
});
