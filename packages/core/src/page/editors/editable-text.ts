/** The text of an editable element, with one line for each line that a person sees in it. */
import { matches } from "../outline/dom.ts";
import { renderedParent } from "../find/playwright.ts";
import { nextFrame } from "../activity/stillness.ts";

const NOT_CONTENT = "[aria-hidden=true], [data-slate-placeholder], style, script";
/** Editors put the two marks of no width where a caret has to be able to stand. */
const WORDS_AND_GAPS = /[^ \t\n\r\u200b\ufeff]+|([ \t\n\r]+)/g;
const KEPT_AS_IT_IS = /[^\u200b\ufeff]+/g;
/** An empty block this tall stands in for lines that are not drawn. */
const SPACER_PX = 40;

/** A stretch of the text that lies in one node. */
interface Run {
  node: Text;
  offset: number;
  /** Its place in the text. */
  at: number;
  length: number;
}

export class EditableText {
  text = "";
  readonly #runs: Run[] = [];
  /** What comes before the next text, if any does. A block's last break draws no line. */
  #owed = "";
  #lineIsEmpty = true;

  constructor(root: Element) {
    this.#children(root, getComputedStyle(root));
    this.text = this.text.replaceAll("\u00a0", " ");
  }

  /** Where these characters of the text are in the document. */
  range(from: number, to: number): Range | undefined {
    const first = this.#runs.findLast(({ at }) => at <= from);
    const last = this.#runs.find(({ at, length }) => at + length >= to);
    if (!first || !last) return undefined;
    const range = new Range();
    range.setStart(first.node, first.offset + Math.min(from - first.at, first.length));
    range.setEnd(last.node, last.offset + Math.max(to - last.at, 0));
    return range;
  }

  #children(element: Element, style: CSSStyleDeclaration): void {
    const collapses = style.getPropertyValue("white-space-collapse") === "collapse";
    for (const child of element.childNodes) {
      if (child instanceof Text) this.#text(child, collapses);
      else if (child instanceof Element && !matches(child, NOT_CONTENT)) this.#element(child);
    }
  }

  #element(element: Element): void {
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === "none") return;
    if (element.localName === "br") {
      this.#owed = `${this.#owed.replace(/ $/, "")}\n`;
      this.#lineIsEmpty = true;
      return;
    }
    const block = !/^(inline|contents|ruby)/.test(display);
    if (block) this.#endLine();
    this.#children(element, style);
    if (block) this.#endLine();
  }

  #endLine(): void {
    if (!this.#lineIsEmpty) this.#owed = "\n";
    this.#lineIsEmpty = true;
  }

  #text(node: Text, collapses: boolean): void {
    for (const match of node.data.matchAll(collapses ? WORDS_AND_GAPS : KEPT_AS_IT_IS)) {
      const [words, gap] = match;
      if (gap) {
        if (!this.#lineIsEmpty) this.#owed = " ";
        continue;
      }
      this.text += this.#owed;
      this.#runs.push({ node, offset: match.index, at: this.text.length, length: words.length });
      this.text += words;
      this.#owed = "";
      this.#lineIsEmpty = words.endsWith("\n");
    }
  }
}

export function editableText(element: Element): string {
  return new EditableText(element).text.trimEnd();
}

function isSpacer(element: Element): boolean {
  return (
    matches(element, "div:empty[contenteditable=false], div:empty[aria-hidden=true]") &&
    element.clientHeight >= SPACER_PX
  );
}

/** Whether an editable element leaves lines out, as one for long texts does. */
export function drawsPart(element: Element): boolean {
  return [...element.children].some(isSpacer);
}

/** Reads an editor that draws only the lines in view, by scrolling through it and back. */
export async function readByScrolling(element: Element): Promise<string | null> {
  let pane: Element | null = element;
  while (
    pane &&
    !(/auto|scroll/.test(getComputedStyle(pane).overflowY) && pane.scrollHeight > pane.clientHeight)
  )
    pane = renderedParent(pane);
  const scroller = pane ?? document.scrollingElement ?? document.documentElement;
  const start = scroller.scrollTop;
  const lines = new Map<number, { text: string; bottom: number }>();
  for (
    let top = 0;
    top < scroller.scrollHeight;
    top += Math.max(scroller.clientHeight, SPACER_PX)
  ) {
    scroller.scrollTo({ top, behavior: "instant" });
    await nextFrame();
    await nextFrame();
    const origin =
      element.getBoundingClientRect().top - (element === scroller ? scroller.scrollTop : 0);
    for (const line of element.children) {
      const { y, bottom, height } = line.getBoundingClientRect();
      if (height > 0 && !matches(line, "div:empty[contenteditable=false], [aria-hidden=true]"))
        lines.set(Math.round(y - origin), {
          text: new EditableText(line).text,
          bottom: bottom - origin,
        });
    }
  }
  scroller.scrollTo({ top: start, behavior: "instant" });
  await nextFrame();
  const sorted = [...lines].toSorted(([one], [other]) => one - other);
  // Lines that were missed, or that moved between two looks, must not pass for the whole text.
  const isSeamless = sorted.every(
    ([top], index) => Math.abs(top - (sorted[index - 1]?.[1].bottom ?? top)) < SPACER_PX / 4,
  );
  return isSeamless ? sorted.map(([, { text }]) => text).join("\n") : null;
}
