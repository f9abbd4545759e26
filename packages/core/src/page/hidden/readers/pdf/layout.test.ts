import { expect, test } from "vitest";
import { layOut } from "./layout.ts";
import type { Piece } from "./runs.ts";

const LETTER = 5;
const ROW = 14;

/** Words as PDF.js gives them, in a font of size 10. `y` grows downwards. */
function at(x: number, y: number, text: string): Piece[] {
  let start = x;
  return text
    .split(" ")
    .filter(Boolean)
    .map((str) => {
      const piece = {
        str,
        dir: "ltr",
        width: str.length * LETTER,
        transform: [10, 0, 0, 10, start, -y],
      };
      start += piece.width + 3;
      return piece;
    });
}

function endingAt(x: number, y: number, text: string): Piece[] {
  return at(x - text.length * LETTER, y, text);
}

function grid(rows: string[][], xs = [50, 200, 300, 400], top = 0): Piece[] {
  return rows.flatMap((row, r) => row.flatMap((text, c) => at(xs[c], top + r * ROW, text)));
}

function linesOf(pieces: Piece[], top?): string[] {
  return layOut(pieces, top).blocks.flatMap((block) =>
    block.kind === "table" ? block.rows.map((row) => row.join("|")) : block.text.split("\n"),
  );
}

const ledger = [
  ["Item", "Debit", "Credit"],
  ["Rent", "900", ""],
  ["Refund", "", "40"],
];
const ledgerLines = ledger.map((row) => row.join("|"));

test("the order of drawing and the page's rotation do not matter", () => {
  expect(linesOf(grid(ledger).toReversed())).toEqual(ledgerLines);
  for (const degrees of [1, 90, 180, 270]) {
    const [cos, sin] = [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180));
    const turned = grid(ledger).map(({ transform: [, , , , x, y], ...piece }) => ({
      ...piece,
      transform: [10 * cos, 10 * sin, -10 * sin, 10 * cos, x * cos - y * sin, x * sin + y * cos],
    }));
    expect(linesOf(turned), `${degrees}°`).toEqual(ledgerLines);
  }
});

test("figures that are set to the right stay under headings that are set to the left", () => {
  const pieces = [
    ...grid([ledger[0], ["Rent"], ["Refund"]]),
    ...endingAt(297, ROW, "900"),
    ...endingAt(397, 2 * ROW, "40"),
  ];
  expect(linesOf(pieces)).toEqual(ledgerLines);
});

test("cells that all but touch are parted", () => {
  const pieces = [
    ...grid([
      ["Item", "Sum", "Town"],
      ["Rent", "", "Bern"],
      ["Tea", "", "Chur West"],
    ]),
    ...endingAt(297, ROW, "900"),
    ...endingAt(297, 2 * ROW, "4"),
  ];
  expect(linesOf(pieces)).toEqual(["Item|Sum|Town", "Rent|900|Bern", "Tea|4|Chur West"]);
});

test("a wrapped cell is one cell, at the top or in the middle of its row", () => {
  const wanted = [
    "Day|Item|Sum",
    "03/04|Tea|4",
    "03/05|Rent of the Harbour flat|900",
    "03/06|Jam|2",
  ];
  for (const lift of [0, 6]) {
    const pieces = [
      ...grid([
        ["Day", "Item", "Sum"],
        ["03/04", "Tea", "4"],
      ]),
      ...grid([["03/05", "", "900"]], undefined, 28 + lift),
      ...at(200, 28, "Rent of the"),
      ...at(200, 40, "Harbour flat"),
      ...grid([["03/06", "Jam", "2"]], undefined, 54),
    ];
    expect(linesOf(pieces)).toEqual(wanted);
  }
});

test("rows with empty cells are not taken for wrapped ones", () => {
  const rows = [
    ["Name", "Role", "Town"],
    ["Ann", "", "Bern"],
    ["Bob", "Cook", ""],
    ["Cy", "", ""],
    ["Di", "Maid", "Chur"],
  ];
  expect(linesOf(grid(rows))).toEqual(rows.map((row) => row.join("|")));
});

test("a table that continues on the next page gets its headings, and another table does not", () => {
  const { top } = layOut(grid(ledger));
  const next = grid([
    ["Gift", "", "15"],
    ["Prize", "", "70"],
  ]);
  expect(linesOf(next, top)).toEqual([ledgerLines[0], "Gift||15", "Prize||70"]);
  expect(linesOf(grid(ledger), top)).toEqual(ledgerLines);
  expect(
    linesOf(
      grid(
        [
          ["Tax", "7"],
          ["Fee", "8"],
        ],
        [80, 250],
      ),
      top,
    ),
  ).toEqual(["Tax|7", "Fee|8"]);
});

test("columns of prose are read one after the other, between what spans them", () => {
  const left = [
    "The office stays closed for the",
    "winter repairs, and all letters",
    "are kept by the porter until",
    "spring.",
  ];
  const right = [
    "Boats over twelve metres must",
    "ask for a berth in writing, and",
    "their owners pay the whole fee",
    "first.",
  ];
  const title = "Rules of the harbour for the coming season and after";
  const pieces = [
    ...at(50, -30, title),
    ...grid(
      left.map((line, index) => [line, right[index]]),
      [50, 215],
    ),
    ...grid(ledger, [50, 215, 300], 90),
  ];
  expect(linesOf(pieces)).toEqual([title, left.join(" "), right.join(" "), ...ledgerLines]);
});

test("a right-to-left page is read from the right, and its numbers from the left", () => {
  const pieces = [
    ...at(100, -60, "Acme Ltd עבור חשבונית"),
    ...grid([
      ["זכות", "חובה", "פריט"],
      ["", "900", "דירה שכר"],
      ["40", "", "החזר"],
    ]),
  ];
  expect(linesOf(pieces)).toEqual([
    "חשבונית עבור Acme Ltd",
    "פריט|חובה|זכות",
    "שכר דירה|900|",
    "החזר||40",
  ]);
});

test("text that is printed twice is read once, by the line or by the letter", () => {
  expect(linesOf([...at(50, 0, "Due 15"), ...at(50.3, 0, "Due 15")])).toEqual(["Due 15"]);
  expect(linesOf([...at(50, 0, "1"), ...at(50.3, 0, "15"), ...at(55.3, 0, "5")])).toEqual(["15"]);
  expect(linesOf([...at(50, 0, "15"), ...at(60, 0, "15")])).toEqual(["1515"]);
});
