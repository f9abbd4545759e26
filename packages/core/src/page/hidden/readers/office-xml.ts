/** Reads the XML parts of Word's and PowerPoint's files, by local names, which all their dialects share. */
import type { Archive } from "./archive.ts";

export async function partOf(zip: Archive, name: string): Promise<Element> {
  const part = new DOMParser().parseFromString(await zip.text(name), "application/xml");
  if (part.querySelector("parsererror")) throw new Error(`${name} is missing, or is no XML`);
  // It repeats its sibling for programs that are too old for that.
  for (const fallback of part.querySelectorAll("Fallback")) fallback.remove();
  return part.documentElement;
}

function textOf(paragraph: Element): string {
  return Array.from(paragraph.querySelectorAll("t, br, r > tab"))
    .filter((element) => element.closest("p") === paragraph)
    .map(({ localName, textContent }) =>
      localName === "t" ? textContent : localName === "br" ? "\n" : " ",
    )
    .join("")
    .trim();
}

export function paragraphsIn(element: Element): string[] {
  return Array.from(element.querySelectorAll("p"), textOf).filter(Boolean);
}
