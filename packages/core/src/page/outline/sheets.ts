/** What the style sheets say that a computed style cannot, or only at a high price. */

export interface SheetFacts {
  /** Selectors of elements that may have text before or after them. */
  generating: string[];
  /** Selectors of elements that a hover over another shows. */
  revealed: string[];
  /** False if a sheet of another origin may hold more. */
  complete: boolean;
}

const PSEUDO = /(?<!\\)::?(before|after)\b/g;
/** Words, and signs that say something by themselves. Arrows, bullets and an icon font's glyphs only decorate. */
export const TELLING = /[\p{L}\p{N}\p{Sc}+\-−*%✓✔☑✗✘☒★☆]/u;
const HOVER_ABOVE = /:hover[^,]*[ >+~]/;

/** A script may add rules to a sheet, so what is known holds for one count of them. */
const known = new WeakMap<CSSStyleSheet, { count: number; facts: SheetFacts }>();

/** A function such as `var()` or `attr()` may give anything. */
function mayTell(content: string): boolean {
  return content !== "none" && TELLING.test(content);
}

function reveals({ display, visibility }: CSSStyleDeclaration): boolean {
  return (display !== "" && display !== "none") || visibility === "visible";
}

function scan(rules: CSSRuleList, outer: string, facts: SheetFacts): void {
  for (const rule of rules) {
    let selector = outer;
    if (rule instanceof CSSImportRule && rule.styleSheet) merge(facts, factsOf(rule.styleSheet));
    if (rule instanceof CSSStyleRule) {
      selector = outer ? rule.selectorText.replaceAll("&", `:is(${outer})`) : rule.selectorText;
    }
    const { style, cssRules } = rule as Partial<CSSStyleRule>;
    if (selector.includes(":") && style) {
      if (/:(before|after)/.test(selector) && mayTell(style.content))
        facts.generating.push(selector.replaceAll(PSEUDO, ":is(*)"));
      if (HOVER_ABOVE.test(selector) && reveals(style)) {
        const hovered = selector.split(/,(?![^(]*\))/).filter((each) => HOVER_ABOVE.test(each));
        facts.revealed.push(hovered.join().replaceAll(/(?<!\\):hover/g, ":is(*)"));
      }
    }
    if (cssRules?.length) scan(cssRules, selector, facts);
  }
}

function merge(into: SheetFacts, { generating, revealed, complete }: SheetFacts): void {
  into.generating.push(...generating);
  into.revealed.push(...revealed);
  into.complete &&= complete;
}

function factsOf(sheet: CSSStyleSheet): SheetFacts {
  const facts: SheetFacts = { generating: [], revealed: [], complete: true };
  let rules: CSSRuleList;
  try {
    rules = sheet.cssRules;
  } catch {
    // It is of another origin.
    return { ...facts, complete: false };
  }
  const earlier = known.get(sheet);
  if (earlier?.count === rules.length) return earlier.facts;
  scan(rules, "", facts);
  // A sheet that is still loading its imports has no load state to ask.
  if (document.readyState === "complete") known.set(sheet, { count: rules.length, facts });
  return facts;
}

export function readSheets(root: Document | ShadowRoot): SheetFacts {
  const facts: SheetFacts = { generating: [], revealed: [], complete: true };
  for (const sheet of [...root.styleSheets, ...root.adoptedStyleSheets])
    merge(facts, factsOf(sheet));
  return facts;
}

/** One selector for several. It passes over any that this browser cannot parse. */
export function anyOf(selectors: string[]): string {
  return `:is(${selectors.join()})`;
}
