import type { Query } from "../../protocol/page-api.ts";
import { injected } from "./playwright.ts";
import { parse } from "./query.ts";

const shown = new Map<string, { selector: object; cssStyle: string }>();

/** Without `style` it hides the query's highlight, and without `query` all of them. */
export function highlight({ query, style }: { query?: Query; style?: string }): void {
  const key = JSON.stringify(query?.selector);
  if (!query?.selector) shown.clear();
  else if (style === undefined) shown.delete(key);
  else shown.set(key, { selector: parse(query.selector), cssStyle: style });
  if (shown.size > 0) injected.setHighlights([...shown.values()]);
  else injected.hideHighlight();
}
