/** Pairs the elements from before a redraw with those after it. */
import type { ElementDescription as Description } from "../../protocol/description.ts";
import { match, namingTexts, ownTexts } from "../../protocol/matcher.ts";
import { VALUE, withoutClocks } from "../../protocol/wording.ts";

/** Changed elements are compared each with each. A redraw that changes more than this is a new view. */
const MAX_COMPARISONS = 10_000;

export interface Drawn {
  description: Description;
  /** What must be equal, though no description holds it: the route, and keys such as `data-id`. */
  scope: string;
  /** Where input has gone since. What the agent has acted on is expected to change. */
  input?: "record" | "element";
}

function kindOf({ scope, description: { role, target } }: Drawn): string {
  return `${role}\n${target}\n${scope}`;
}

function fingerprintOf(drawn: Drawn): string {
  const { name, hint, record, near } = drawn.description;
  return JSON.stringify([kindOf(drawn), name, hint, record, near]);
}

function wordsOf({ record = [] }: Description): string {
  return record.flatMap((text) => (text.startsWith(VALUE) ? [] : withoutClocks(text))).join("\n");
}

/** What its successor must fit, from the most to the least that is asked. */
function demandsOf({ description, input }: Drawn, before: Description[]): Description[] {
  const { name, hint, record = [] } = description;
  const own = ownTexts(description, before);
  const wanted = {
    ...description,
    record: input ? namingTexts(own) : own,
    extra: { record, near: [] },
  };
  const demands: Description[] = [wanted];
  // Some pages make up their elements' IDs each time.
  if (name) demands.push({ ...wanted, hint: undefined });
  if (input === "element" && hint) demands.push({ ...wanted, name: undefined });
  return demands;
}

function successorOf(old: Drawn, before: Description[], after: Description[]): number | undefined {
  for (const wanted of demandsOf(old, before)) {
    const { found, fitting } = match(wanted, after);
    if (fitting.length === 0) continue;
    const next = after[found ?? -1];
    if (!next || match(wanted, before).fitting.length > 1) return undefined;
    return old.input || wordsOf(old.description) === wordsOf(next) ? found : undefined;
  }
  return undefined;
}

/** Gives each of `before` the one of `after` that stands for the same, if both are the only such. */
export function pairUp<Old extends Drawn, New extends Drawn>(
  before: Old[],
  after: New[],
): Map<Old, New> {
  const pairs = new Map<Old, New>();
  const changed: Old[] = [];
  const alike = Map.groupBy(after, fingerprintOf);
  for (const [fingerprint, [old, twin]] of Map.groupBy(before, fingerprintOf)) {
    const [next, other] = alike.get(fingerprint) ?? [];
    if (!old || twin || other) continue;
    if (next) pairs.set(old, next);
    else changed.push(old);
  }
  if (changed.length === 0) return pairs;

  const taken = new Set(pairs.values());
  const [kindsThen, kindsNow] = [Map.groupBy(before, kindOf), Map.groupBy(after, kindOf)];
  const claims: [Old, New][] = [];
  for (const [kind, olds] of Map.groupBy(changed, kindOf)) {
    const candidates = kindsNow.get(kind) ?? [];
    if (candidates.every((each) => taken.has(each))) continue;
    const [then = [], now = []] = [kindsThen.get(kind) ?? [], candidates].map((list) =>
      list.map(({ description }) => description),
    );
    const isSmall = olds.length * Math.max(then.length, now.length) <= MAX_COMPARISONS;
    for (const old of isSmall ? olds : olds.filter(({ input }) => input)) {
      const next = candidates[successorOf(old, then, now) ?? -1];
      if (next && !taken.has(next)) claims.push([old, next]);
    }
  }
  for (const [claim, rival] of Map.groupBy(claims, ([, next]) => next).values())
    if (claim && !rival) pairs.set(...claim);
  return pairs;
}
