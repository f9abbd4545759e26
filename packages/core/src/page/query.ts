import type { ParsedSelector } from "embedded:playwright-injected";
import type { Query } from "../protocol/page-api.ts";
import { resolveRef } from "./ids/refs.ts";
import { injected } from "./playwright.ts";

function parse(selector: string | object): ParsedSelector {
  return typeof selector === "string"
    ? injected.parseSelector(selector)
    : (selector as ParsedSelector);
}

export function queryOne(
  { selector, strict = false, ref }: Query,
  node?: Node,
): Element | undefined {
  const root = ref ? resolveRef(ref) : node;
  if (selector === undefined || (ref && !root)) return root as Element | undefined;
  return injected.querySelector(parse(selector), root ?? document, strict);
}

export function queryAll({ selector, ref }: Query, node?: Node): Element[] {
  const root = ref ? resolveRef(ref) : node;
  if (ref && !root) return [];
  if (selector === undefined) return [root as Element];
  return injected.querySelectorAll(parse(selector), root ?? document);
}
