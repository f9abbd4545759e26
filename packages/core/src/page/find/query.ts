import type { ParsedSelector } from "embedded:playwright-injected";
import type { Query } from "../../protocol/page-api.ts";
import { resolveRef } from "../ids/refs.ts";
import { PlainError } from "../input/obstacle.ts";
import { matchPlainCss } from "./plain-css.ts";
import { injected } from "./playwright.ts";

export function parse(selector: string | object): ParsedSelector {
  if (typeof selector !== "string") return selector as ParsedSelector;
  try {
    return injected.parseSelector(selector);
  } catch (error) {
    throw new PlainError((error as Error).message);
  }
}

export function queryOne(
  { selector, strict = false, ref }: Query,
  node?: Node,
): Element | undefined {
  const root = ref ? resolveRef(ref) : node;
  if (selector === undefined || (ref && !root)) return root as Element | undefined;
  const parsed = parse(selector);
  const plain = root ? undefined : matchPlainCss(parsed);
  // Playwright words the error for too many.
  if (plain && !(strict && plain.length > 1)) return plain[0];
  return injected.querySelector(parsed, root ?? document, strict);
}

export function queryAll({ selector, ref }: Query, node?: Node): Element[] {
  const root = ref ? resolveRef(ref) : node;
  if (ref && !root) return [];
  if (selector === undefined) return [root as Element];
  const parsed = parse(selector);
  const plain = root ? undefined : matchPlainCss(parsed);
  return plain ? Array.from(plain) : injected.querySelectorAll(parsed, root ?? document);
}
