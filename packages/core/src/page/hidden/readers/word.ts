/** The reader of Word's files. */
import mammoth from "mammoth";
import type { Block, FileContent } from "../../../protocol/documents.ts";
import type { Archive } from "./archive.ts";
import { hasHeader } from "./headings.ts";
import { paragraphsIn, partOf } from "./office-xml.ts";

const STYLES = ["p[style-name='Title'] => h1:fresh", "comment-reference => sup"];
const MAX_SPAN = 64;

function textOf(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  // The way back from a footnote or a comment.
  if (node.matches("a[href*='-ref-']")) return "";
  if (node.matches("br")) return "\n";
  if (node.matches("input")) return node.hasAttribute("checked") ? "☒" : "☐";
  if (node.matches("img"))
    return node.getAttribute("alt") ? `(picture: ${node.getAttribute("alt")})` : "";
  if (node.matches("ul, ol")) return `\n${itemsOf(node)}\n`;
  const text = Array.from(node.childNodes, textOf).join("");
  if (node.matches("s")) return `~~${text}~~`;
  if (node.matches("sup") && !text.startsWith("[")) return `^${text}`;
  if (node.matches("td, th")) return `${text.trim()}${node.nextElementSibling ? "; " : ""}`;
  return node.matches("p, tr, dt, h1, h2, h3, h4, h5, h6") ? `${text}\n` : text;
}

function contentOf(element: Element): string {
  return Array.from(element.childNodes, textOf).join("").replaceAll(/\n+/g, "\n").trim();
}

function itemsOf(list: Element): string {
  return Array.from(list.children, (item, index) => {
    return `${list.matches("ol") ? `${index + 1}.` : "-"} ${contentOf(item).replaceAll("\n", "\n  ")}`;
  }).join("\n");
}

/** A merged cell leaves empty ones, so that those after it stay under their headings. */
function tableOf(table: HTMLTableElement): Block {
  const rows = Array.from(table.rows, (): string[] => []);
  for (const [top, { cells }] of [...table.rows].entries()) {
    let left = 0;
    for (const cell of cells) {
      while (rows[top]?.[left] !== undefined) left++;
      for (const [down, row] of rows.slice(top, top + cell.rowSpan).entries()) {
        for (let across = 0; across < Math.min(cell.colSpan, MAX_SPAN); across++)
          row[left + across] = down + across === 0 ? contentOf(cell) : "";
      }
    }
  }
  const whole = rows.map((row) => Array.from(row, (cell) => cell ?? ""));
  return { kind: "table", rows: whole, headed: table.tHead !== null || hasHeader(whole) };
}

function blockOf(element: Element): Block {
  if (element instanceof HTMLTableElement) return tableOf(element);
  const text = textOf(element).replaceAll(/\n+/g, "\n").trim();
  const level = Number(/^h(\d)$/.exec(element.localName)?.[1]);
  return level ? { kind: "heading", level, text } : { kind: "text", text };
}

/** Mammoth leaves these out, and a letter has its sender and its bank's details there. */
async function margins(zip: Archive, kind: "Header" | "Footer"): Promise<Block[]> {
  const names = zip.names.filter((name) => new RegExp(`^word/${kind}\\d*\\.xml$`, "i").test(name));
  const parts = await Promise.all(names.map((name) => partOf(zip, name)));
  return [...new Set(parts.flatMap(paragraphsIn))].map((text) => ({
    kind: "text",
    text: `${kind}: ${text}`,
  }));
}

export async function read(bytes: Uint8Array<ArrayBuffer>, zip: Archive): Promise<FileContent> {
  const { value } = await mammoth.convertToHtml(
    { arrayBuffer: bytes.buffer },
    {
      styleMap: STYLES,
      includeEmbeddedStyleMap: false,
      convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: "" })),
    },
  );
  // A parsed document runs no script and loads nothing.
  const { body } = new DOMParser().parseFromString(value, "text/html");
  const own = Array.from(body.children, blockOf).filter(
    (block) => block.kind === "table" || block.text,
  );
  const blocks = [...(await margins(zip, "Header")), ...own, ...(await margins(zip, "Footer"))];
  return { kind: "document", sections: [{ blocks }] };
}
