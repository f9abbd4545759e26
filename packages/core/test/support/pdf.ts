const FONTS =
  "/F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>" +
  // It names its encoding and embeds nothing, as many Japanese PDFs do.
  "/J<</Type/Font/Subtype/Type0/BaseFont/HeiseiMin-W3/Encoding/UniJIS-UCS2-H/DescendantFonts[" +
  "<</Type/Font/Subtype/CIDFontType0/BaseFont/HeiseiMin-W3" +
  "/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>" +
  "/FontDescriptor<</Type/FontDescriptor/FontName/HeiseiMin-W3/Flags 6>>>>]>>";

/** The drawing of a page with these lines of ASCII. */
export function lines(...texts: string[]): string {
  return `BT /F 10 Tf 12 TL 50 750 Td ${texts.map((text) => `(${text}) Tj T*`).join(" ")} ET`;
}

/** A PDF with a page for each drawing. `page` and `trailer` are more entries for those objects. */
export function pdf(drawings: string[], { page = "", trailer = "" } = {}): Buffer {
  const kids = drawings.map((_, index) => `${3 + 2 * index} 0 R`).join(" ");
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${drawings.length}/Kids[${kids}]/MediaBox[0 0 612 792]/Resources<</Font<<${FONTS}>>>>>>`,
    ...drawings.flatMap((drawing, index) => [
      `<</Type/Page/Parent 2 0 R/Contents ${4 + 2 * index} 0 R${page}>>`,
      `<</Length ${drawing.length}>>\nstream\n${drawing}\nendstream`,
    ]),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, body] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${body}\nendobj\n`;
  }
  const end = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + end, "latin1");
}

/** No password opens it. */
export function encryptedPdf(): Buffer {
  const key = `<${"ab".repeat(32)}>`;
  const trailer = `/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -44/O${key}/U${key}>>`;
  return pdf([lines("Hidden")], { trailer });
}
