/** Reads text with commas, semicolons, tabs or bars between its cells as a table. */
import Papa, { type Parsed } from "papaparse";
import type { Block } from "../../../protocol/documents.ts";
import { gridBlocks } from "./headings.ts";

/** Where two fit as well, the first is meant: commas are in numbers and names too. */
const SEPARATORS = ["\t", ";", "|", ","];
const SAMPLE_ROWS = 200;
const SAMPLE_CHARS = 200_000;

function parse(text: string, delimiter: string, preview = 0): Parsed {
  return Papa.parse(text, { delimiter, newline: "\n", skipEmptyLines: true, preview });
}

/** The share of rows that have the commonest number of cells. Papa's own guess is misled by a title. */
function evenness(text: string, separator: string): number {
  const { data, errors } = parse(text.slice(0, SAMPLE_CHARS), separator, SAMPLE_ROWS);
  const widths = Map.groupBy(
    data.filter((row) => row.length > 1),
    (row) => row.length,
  );
  const commonest = Math.max(0, ...widths.values().map((rows) => rows.length));
  return commonest / (data.length + errors.length);
}

/** A file that is not named as a table must have tabs in every line to be one. */
export function delimitedBlocks(whole: string, isNamed: boolean): Block[] | undefined {
  // Excel reads the separator from such a first line.
  const [line = "", stated] = /^"?sep=(.)"?\n/i.exec(whole) ?? [];
  const text = whole.slice(line.length);
  if (
    !isNamed &&
    (text.startsWith("\t") || !text.trim().includes("\n") || evenness(text, "\t") < 1)
  )
    return undefined;
  const scores = SEPARATORS.map((each) => evenness(text, each));
  const best = Math.max(...scores);
  const separator = stated ?? (best > 0 ? (SEPARATORS[scores.indexOf(best)] ?? ",") : ",");
  // Typed by hand, a quoted cell has a space before it.
  const spaced = new RegExp(
    `(?<=[${separator.replaceAll(/[\\\]^]/g, "\\$&")}]) +(?="[^"\\n]+" *(?:[,;\\t|]|$))`,
    "gm",
  );
  const tidy = text.replaceAll(spaced, "");
  const { data, errors } = parse(tidy, separator);
  // A quote that is never closed would swallow the rows after it, so then each line stands alone.
  const rows =
    errors.length === 0
      ? data
      : tidy.split("\n").map((each) => {
          const own = parse(each, separator);
          return own.errors.length === 0 ? (own.data[0] ?? []) : each.split(separator);
        });
  return gridBlocks(
    rows.map((row) => row.map((cell) => cell.trim())),
    separator,
  );
}
