/** The reader of PowerPoint's files. */
import type { Block, FileContent, Section } from "../../../protocol/documents.ts";
import type { Archive } from "./archive.ts";
import { tableOf } from "./headings.ts";
import { paragraphsIn, partOf } from "./office-xml.ts";

interface Link {
  id: string;
  type: string;
  path: string;
}

async function linksOf(zip: Archive, path: string): Promise<Link[]> {
  const name = path.replace(/[^/]+$/, "_rels/$&.rels");
  if (!zip.names.includes(name)) return [];
  return Array.from((await partOf(zip, name)).children, (link) => ({
    id: link.getAttribute("Id") ?? "",
    type: link.getAttribute("Type")?.split("/").at(-1) ?? "",
    path: URL.parse(link.getAttribute("Target") ?? "", `zip:/${path}`)?.pathname.slice(1) ?? "",
  }));
}

function placeholderOf(shape: Element): string {
  return shape.querySelector("ph")?.getAttribute("type") ?? "";
}

function textBlocks(lines: string[], label = ""): Block[] {
  return lines.length > 0 ? [{ kind: "text", text: label + lines.join("\n") }] : [];
}

function shapeBlocks(shape: Element): Block[] {
  if (shape.localName === "tbl") {
    const rows = Array.from(shape.querySelectorAll("tr"), (row) =>
      Array.from(row.querySelectorAll("tc"), (cell) => paragraphsIn(cell).join("\n")),
    );
    return [tableOf(rows)];
  }
  const [lines, placeholder] = [paragraphsIn(shape), placeholderOf(shape)];
  if (/title$/i.test(placeholder) && placeholder !== "subTitle" && lines.length > 0)
    return [{ kind: "heading", level: 1, text: lines.join(" ").replaceAll("\n", " ") }];
  return placeholder === "sldNum" ? [] : textBlocks(lines);
}

/** A chart keeps a copy of its figures, with a row here for each series. */
function chartBlocks(chart: Element): Block[] {
  const values = (series: Element | undefined, holders: string): string[] => {
    const cells: string[] = [];
    for (const point of series?.querySelector(holders)?.querySelectorAll("pt") ?? [])
      cells[Math.min(Number(point.getAttribute("idx")), 10_000)] ??= point.textContent.trim();
    return Array.from(cells, (cell) => cell ?? "");
  };
  const all = [...chart.querySelectorAll("ser")];
  const rows = all.map((series) => [values(series, "tx")[0] ?? "", ...values(series, "val, yVal")]);
  const table: Block = {
    kind: "table",
    headed: true,
    rows: [["Chart", ...values(all[0], "cat, xVal")], ...rows],
  };
  return [...textBlocks(paragraphsIn(chart)), ...(all.length > 0 ? [table] : [])];
}

async function linkedBlocks(zip: Archive, { type, path }: Link): Promise<Block[]> {
  if (!zip.names.includes(path)) return [];
  if (type === "chart") return chartBlocks(await partOf(zip, path));
  if (type === "diagramData") return textBlocks(paragraphsIn(await partOf(zip, path)));
  if (type !== "notesSlide") return [];
  const shapes = [...(await partOf(zip, path)).querySelectorAll("sp")];
  return textBlocks(
    shapes.filter((shape) => placeholderOf(shape) === "body").flatMap(paragraphsIn),
    "Speaker's notes: ",
  );
}

export async function read(zip: Archive): Promise<FileContent> {
  const main = "ppt/presentation.xml";
  const links = await linksOf(zip, main);
  const sections: Section[] = [];
  for (const listed of (await partOf(zip, main)).querySelectorAll(":scope > sldIdLst > sldId")) {
    const id = [...listed.attributes].find(
      ({ prefix, localName }) => prefix && localName === "id",
    )?.value;
    const path = links.find((link) => link.id === id)?.path ?? "";
    const slide = await partOf(zip, path);
    const blocks = [...slide.querySelectorAll("sp, tbl")]
      .flatMap(shapeBlocks)
      .toSorted((one, other) => Number(other.kind === "heading") - Number(one.kind === "heading"));
    for (const link of await linksOf(zip, path)) blocks.push(...(await linkedBlocks(zip, link)));
    sections.push({ blocks, state: slide.getAttribute("show") === "0" ? "hidden" : undefined });
  }
  return { kind: "slides", sections };
}
