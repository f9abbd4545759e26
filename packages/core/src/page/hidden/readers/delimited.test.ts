import { expect, test } from "vitest";
import { delimitedBlocks } from "./delimited.ts";

function tableIn(text: string) {
  const { rows, headed } = delimitedBlocks(text, true).at(-1);
  return { rows: rows.map((row) => row.join("|")), headed };
}

test.each([
  'item,sum\nTea,"4,50"\nJam,"2,10"',
  "item;sum\nTea;4,50\nJam;2,10\n",
  "item\tsum\nTea\t4,50\n\nJam\t2,10",
  "sep=;\nitem;sum\nTea;4,50\nJam;2,10",
  "Sales, all shops\n;\nitem;sum\nTea;4,50\nJam;2,10",
  'item, sum\nTea, "4,50"\nJam, "2,10"',
])("%j is the same table", (text) => {
  expect(tableIn(text)).toEqual({ rows: ["item|sum", "Tea|4,50", "Jam|2,10"], headed: true });
});

test.each([
  ["01/03/2027;Tea;4,50\n02/03/2027;Jam;2,10", false],
  ["Ann,ann@a.example\nBob,bob@b.example", false],
  ["Ann,Bern\nBob,Bern\nCy,Chur", false],
  ["Name,Town\nAnn,Bern\nBob,Chur", true],
  ["Country,2025,2026\nPeru,4.1,4.4\nChile,3.0,2.9", true],
])("%j has a header: %s", (text, headed) => {
  expect(tableIn(text).headed).toBe(headed);
});

test("an account's details above the header are not the header", () => {
  const text =
    "Account,1234,EUR\nFrom,01/03/2027,\nDay,Item,Debit,Credit\n02/03/2027,Tea,4,\n03/03/2027,Gift,,9";
  expect(tableIn(text).rows[0]).toBe("Day|Item|Debit|Credit");
});

test("a quote that is never closed takes no other row with it", () => {
  expect(tableIn('item,sum\n"Big tea,4\nJam,2').rows).toEqual(["item|sum", '"Big tea|4', "Jam|2"]);
});

test("a text file is a table only with tabs in every line", () => {
  expect(delimitedBlocks("Dear Ann, hello\nYours, Bob", false)).toBeUndefined();
  expect(delimitedBlocks("a\tb\n1\t2", false)).toHaveLength(1);
});
