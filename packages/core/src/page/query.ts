import type { ParsedSelector } from "embedded:playwright-injected";
import type { Query } from "../protocol/page-api.ts";
import { injected } from "./playwright.ts";

function parse(selector: string | object): ParsedSelector {
  return typeof selector === "string"
    ? injected.parseSelector(selector)
    : (selector as ParsedSelector);
}

export function queryOne({ selector, strict = false }: Query, node?: Node): Element | undefined {
  if (selector === undefined) return node as Element;
  return injected.querySelector(parse(selector), node ?? document, strict);
}

export function queryAll({ selector }: Query, node?: Node): Element[] {
  if (selector === undefined) return [node as Element];
  return injected.querySelectorAll(parse(selector), node ?? document);
}
