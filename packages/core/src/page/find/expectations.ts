import type { Expectation, Query, Verdict } from "../../protocol/page-api.ts";
import { injected } from "./playwright.ts";
import { queryAll, queryOne } from "./query.ts";

/** Gives `null` if the one element that the expectation is about is missing. */
export async function judge(
  { query, expectation }: { query: Query; expectation: Expectation },
  node?: Node,
): Promise<Verdict | null> {
  if (/\.(array|count)$/.test(expectation.expression))
    return injected.expectArray(queryAll(query, node), expectation);
  const element = queryOne(query, node);
  if (!element) return null;
  const { matches, received } = await injected.expectSingleElement(
    element,
    expectation,
    query.frameVisible,
  );
  return { matches, received };
}
