/** The reader of spreadsheets. */
import {
  CFB,
  read as parse,
  set_cptable,
  SSF,
  utils,
  type CellObject,
  type WorkSheet,
} from "@e965/xlsx";
import * as codePages from "@e965/xlsx/dist/cpexcel";
import type { Block, FileContent } from "../../../protocol/documents.ts";
import { gridBlocks } from "./headings.ts";
import { ENCRYPTED, refusal } from "./reading.ts";

const MAX_CELLS = 5_000_000;

const formats = SSF as {
  format(format: string | number, value: number): string;
  is_date(format: string): boolean;
  parse_date_code(
    value: number,
    options: { date1904: boolean },
  ): Record<"y" | "m" | "d" | "H" | "M" | "S", number> | null;
};

set_cptable(codePages);

/** In ISO's order, since 03/04 is March to some readers and April to others. */
function dateText(value: number, format: string, date1904: boolean): string | undefined {
  const codes = format.replaceAll(/"[^"]*"|\\.|\[[^\]]*\]/g, "");
  // Half a second is added, since a time is stored as a fraction that may fall just short.
  const date = formats.parse_date_code(value + 0.4 / 86_400, { date1904 });
  if (!date || /\[[hms]+\]/i.test(format) || !/[dy]|mmm/i.test(codes)) return undefined;
  const join = (parts: number[], mark: string): string =>
    parts.map((part) => String(part).padStart(2, "0")).join(mark);
  const day = join([date.y, date.m, date.d], "-");
  return /h/i.test(codes)
    ? `${day} ${join([date.H, date.M, ...(date.S ? [date.S] : [])], ":")}`
    : day;
}

/** As the sheet shows it, except that no digit is lost to a column's width. */
function numberText({ v, z = "General" }: CellObject, date1904: boolean): string {
  const [value, format] = [Number(v), String(z)];
  const plain = String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  if (/^(?:general|@)$/i.test(format)) return plain;
  try {
    const date = formats.is_date(format) ? dateText(value, format, date1904) : undefined;
    return date ?? (formats.format(format, value).trim().replaceAll(/ {2,}/g, " ") || plain);
  } catch {
    // The library knows not every program's formats.
    return plain;
  }
}

function cellText(cell: CellObject, date1904: boolean): string {
  if (cell.t === "n") return numberText(cell, date1904);
  if (cell.t === "z") return cell.f ? `=${cell.f}` : "";
  if (cell.t === "b") return cell.v ? "TRUE" : "FALSE";
  if (cell.t === "e") return utils.format_cell({ ...cell }) || "#ERROR";
  if (cell.v instanceof Date)
    return cell.v
      .toISOString()
      .replace(/T00:00:00.000Z|\.000Z/, "")
      .replace("T", " ");
  return String(cell.v ?? "").trim();
}

function blocksOf(sheet: WorkSheet | undefined, date1904: boolean): Block[] {
  // `filter` and `forEach` pass over the holes of these sparse arrays.
  const data = (sheet?.["!data"] ?? []) as (CellObject | undefined)[][];
  const used = new Set<number>();
  const comments: string[] = [];
  const rows: string[][] = [];
  data.forEach((cells, r) => {
    const row: string[] = [];
    cells?.forEach((cell, c) => {
      const text = cell ? cellText(cell, date1904) : "";
      if (text) [row[c]] = [text, used.add(c)];
      for (const { t } of cell?.c ?? [])
        comments.push(`Comment on ${utils.encode_cell({ r, c })}${text && ` (${text})`}: ${t}`);
    });
    if (row.length > 0) rows.push(row);
  });
  if (rows.length * used.size > MAX_CELLS)
    throw refusal(`has a sheet of over ${MAX_CELLS} cells, which is the limit`);
  const columns = [...used].toSorted((one, other) => one - other);
  const blocks = gridBlocks(rows.map((row) => columns.map((column) => row[column] ?? "")));
  return comments.length > 0 ? [...blocks, { kind: "text", text: comments.join("\n") }] : blocks;
}

/** A program that writes formulas and cannot calculate them saves 0, or nothing, as their value. */
function isUncalculated(sheets: WorkSheet[]): boolean {
  const formulas = sheets.flatMap((sheet) =>
    ((sheet["!data"] ?? []) as (CellObject | undefined)[][]).flatMap(
      (row) => row?.filter((cell) => cell?.f) ?? [],
    ),
  );
  return formulas.length > 0 && formulas.every((cell) => !cell?.v);
}

/** `withStubs` keeps a formula that has no value. In an ods it would make a million empty rows. */
export function read(file: Uint8Array | string, withStubs = false): FileContent {
  const book = parse(file, {
    type: typeof file === "string" ? "string" : "array",
    dense: true,
    raw: true,
    UTC: true,
    cellNF: true,
    cellText: false,
    cellHTML: false,
    sheetStubs: withStubs,
  });
  const date1904 = book.Workbook?.WBProps?.date1904 === true;
  const sections = book.SheetNames.map((name, index) => ({
    name,
    state: book.Workbook?.Sheets?.[index]?.Hidden ? ("hidden" as const) : undefined,
    blocks: blocksOf(book.Sheets[name], date1904),
  }));
  const note = isUncalculated(Object.values(book.Sheets))
    ? "Every formula here was saved with 0 or with no value, so it may never have been calculated."
    : undefined;
  return { kind: "workbook", sections, note };
}

/** The container of Office's older formats, and of any of its files that has a password. */
export function readCompound(bytes: Uint8Array): FileContent {
  const compound = CFB as { read(bytes: Uint8Array, options: object): { FullPaths: string[] } };
  const streams = compound
    .read(bytes, { type: "array" })
    .FullPaths.map((path) => path.split("/").slice(1).join("/"));
  if (streams.includes("EncryptedPackage")) throw refusal(ENCRYPTED);
  if (!streams.some((name) => /^(?:work)?book$/i.test(name)))
    throw refusal("is in one of Office's older formats, of which only xls can be read");
  try {
    return read(bytes);
  } catch (error) {
    throw /password|encrypt/i.test(String(error)) ? refusal(ENCRYPTED) : error;
  }
}
