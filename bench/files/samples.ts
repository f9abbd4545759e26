/** Statements of any length. The last row of each has `NEEDLE`. */
import { zipSync } from "fflate";
import { pdf } from "../../packages/core/test/support/pdf.ts";

export const NEEDLE = "Last entry";
const HEADINGS = ["Entry", "Payee", "Town", "Debit", "Credit", "Balance"];
const PAGE_ROWS = 45;

function rowsOf(count: number): (string | number)[][] {
  return Array.from({ length: count }, (_, index) => [
    index + 1,
    index === count - 1 ? NEEDLE : `Payee no. ${(index * 7_919) % 10_007}`,
    ["Bern", "Chur", "Basel"][index % 3] ?? "",
    index % 4 === 0 ? "" : (index % 997) + 0.25,
    index % 4 === 0 ? (index % 499) + 0.5 : "",
    index * 3,
  ]);
}

export function statementPdf(pages: number): Uint8Array {
  const rows = rowsOf(pages * PAGE_ROWS);
  const drawingOf = (page: number): string =>
    [HEADINGS, ...rows.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS)]
      .flatMap((row, r) =>
        row.map((cell, c) => `BT /F 10 Tf ${40 + 95 * c} ${750 - 15 * r} Td (${cell}) Tj ET`),
      )
      .join("\n");
  return pdf(Array.from({ length: pages }, (_, page) => drawingOf(page)));
}

export function statementXlsx(count: number): Uint8Array {
  const cellOf = (value: string | number, place: string): string =>
    typeof value === "number"
      ? `<c r="${place}"><v>${value}</v></c>`
      : value && `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const rows = [HEADINGS, ...rowsOf(count)].map(
    (row, r) =>
      `<row r="${r + 1}">${row.map((value, c) => cellOf(value, `${"ABCDEF"[c]}${r + 1}`)).join("")}</row>`,
  );
  const base = "http://schemas.openxmlformats.org";
  const main = `xmlns="${base}/spreadsheetml/2006/main"`;
  const link = (type: string, target: string): string =>
    `<Relationships xmlns="${base}/package/2006/relationships"><Relationship Id="r1" Type="${base}/officeDocument/2006/relationships/${type}" Target="${target}"/></Relationships>`;
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${base}/package/2006/content-types"><Override PartName="/xl/workbook.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/></Types>`,
    "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${base}/officeDocument/2006/relationships"><sheets><sheet name="Lines" sheetId="1" r:id="r1"/></sheets></workbook>`,
    "xl/worksheets/sheet1.xml": `<worksheet ${main}><sheetData>${rows.join("")}</sheetData></worksheet>`,
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, Buffer.from(xml)])),
  );
}
