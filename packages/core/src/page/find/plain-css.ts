/**
 * Lets the browser match a plain CSS selector. Playwright's engine does that in script, element by
 * element, so a loop over `locator("td").nth(n)` spends most of its time there on a large page.
 */
import type { ParsedSelector } from "embedded:playwright-injected";

type Complex = {
  simples: { selector: { css?: string; functions: unknown[] }; combinator: string }[];
};

/** The browser keeps this list up to date, and can index it without walking the document again. */
const everything = document.getElementsByTagName("*");

/** Nothing reports a new shadow root, so each query has to look. */
function hasShadowRoot(): boolean {
  for (let at = 0, { length } = everything; at < length; at++)
    if (everything[at]?.shadowRoot) return true;
  return false;
}

/** Gives `undefined` if Playwright gives a part of it a meaning of its own, as it does `:has-text()`. */
function standardText(alternatives: Complex[]): string | undefined {
  if (
    alternatives.some(({ simples }) =>
      simples.some(({ selector }) => selector.functions.length > 0),
    )
  )
    return undefined;
  return alternatives
    .map(({ simples }) =>
      simples.map(({ selector, combinator }) => `${selector.css ?? "*"} ${combinator}`).join(" "),
    )
    .join(",");
}

/** What `css`, or `css >> nth=n`, matches in the document. Gives `undefined` if only Playwright can tell. */
export function matchPlainCss({
  parts: [css, nth, more],
  capture,
}: ParsedSelector): ArrayLike<Element> | undefined {
  if (css?.name !== "css" || (nth && nth.name !== "nth") || more || capture !== undefined)
    return undefined;
  const index = Number(nth?.body ?? 0);
  const text = standardText(css.body as Complex[]);
  if (!text || !Number.isInteger(index) || index < -1 || hasShadowRoot()) return undefined;
  let all: NodeListOf<Element>;
  try {
    all = document.querySelectorAll(text);
  } catch {
    // Playwright's engine has the error that the code expects.
    return undefined;
  }
  if (!nth) return all;
  const one = all[index === -1 ? all.length - 1 : index];
  return one ? [one] : [];
}
