/** A document's text, read cheaply enough to compare it around every step. */
import type { PageLines } from "../../protocol/routines.ts";
import { shadowOf } from "../find/shadow-roots.ts";
import { ALARM_CHARS, ALARMS } from "../outline/alarms.ts";
import { isShown } from "../outline/dom.ts";

const HEADINGS = "h1, h2, h3, h4, h5, h6, [role=heading]";

let lastSerial = 0;
const serials = new WeakMap<Node, number>();

function linesOf(element: Element): string[] {
  return ((element as HTMLElement).innerText ?? "")
    .split(/[\n\t]/)
    .map((line) => line.replaceAll(/\s+/g, " ").trim())
    .filter(Boolean);
}

function serialOf(box: Element): number {
  const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  let node = texts.nextNode();
  while (node && !node.textContent?.trim()) node = texts.nextNode();
  if (node && !serials.has(node)) serials.set(node, ++lastSerial);
  return (node && serials.get(node)) ?? 0;
}

function shadowsIn(root: ParentNode): ShadowRoot[] {
  const shadows: ShadowRoot[] = [];
  for (const element of root.querySelectorAll("*")) {
    const shadow = shadowOf(element);
    if (shadow) shadows.push(shadow, ...shadowsIn(shadow));
  }
  return shadows;
}

export function pageLines(): PageLines {
  const shadows = shadowsIn(document);
  const shown = (selector: string): Element[] =>
    [document, ...shadows].flatMap((root) => [...root.querySelectorAll(selector)]).filter(isShown);
  // `innerText` leaves out what is in a shadow root.
  const inShadows = shadows.flatMap((shadow) => [...shadow.children].filter(isShown));
  return {
    lines: [...document.querySelectorAll("body"), ...inShadows].flatMap(linesOf),
    headings: shown(HEADINGS).flatMap(linesOf),
    alarms: shown(ALARMS)
      .filter(({ textContent }) => textContent.trim().length <= ALARM_CHARS)
      .flatMap((box) => linesOf(box).map((text) => ({ text, serial: serialOf(box) }))),
  };
}
