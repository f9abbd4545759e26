/** Lists all that a page may print, so that the worker can say what is secret without telling the page a secret. */
import { shadowOf } from "../find/shadow-roots.ts";
import { isSecretField } from "../input/secret-fields.ts";

const UNPRINTED = /^(?:script|style|head|template|noscript)$/;

let listed: { node: Node; text: string }[] = [];
let secretFields: Element[] = [];

/** What an element prints besides its text nodes. */
function ownTexts(element: Element): string[] {
  const isField = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
  const texts = isField
    ? [element.value, element.placeholder]
    : [element.getAttribute("alt") ?? ""];
  // A style prints an attribute through `content`. Asking for every element's would be slow.
  if (
    element
      .getAttributeNames()
      .some((name) => /^(?:data-|title$|aria-label$|placeholder$)/.test(name))
  )
    texts.push(...["::before", "::after"].map((part) => getComputedStyle(element, part).content));
  return texts.filter((text) => text && text !== "none" && text !== "normal");
}

export function shownTexts(): string[] {
  // Apart from the running text, so that they do not come between the parts of a secret.
  const others: typeof listed = [];
  [listed, secretFields] = [[], []];
  const waiting: Node[] = [document];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (node instanceof Text && node.data.trim()) listed.push({ node, text: node.data });
    if (node instanceof Element && UNPRINTED.test(node.localName)) continue;
    for (let child = node.lastChild; child; child = child.previousSibling) waiting.push(child);
    if (!(node instanceof Element)) continue;
    if (isSecretField(node)) secretFields.push(node);
    for (const text of ownTexts(node)) others.push({ node, text });
    const shadow = shadowOf(node);
    if (shadow) waiting.push(shadow);
  }
  listed = [...listed, ...others];
  return listed.map(({ text }) => text);
}

/** The nearest element that has a box. */
function holderOf(node: Node | null | undefined): Element | undefined {
  if (!node) return undefined;
  if (node instanceof ShadowRoot) return holderOf(node.host);
  if (!(node instanceof Element) || getComputedStyle(node).display === "contents")
    return holderOf(node.parentNode);
  return node.closest("select") ?? node;
}

/** The elements that print these of the listed texts, and the fields that received a secret. */
export function takeHolders(indexes: number[]): Element[] {
  const holders = [
    ...secretFields,
    ...indexes.flatMap((index) => holderOf(listed[index]?.node) ?? []),
  ];
  [listed, secretFields] = [[], []];
  return [...new Set(holders)];
}
