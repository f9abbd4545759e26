/** Finds the one element that a routine describes, and gives its ID. */
import type { RoutineElement } from "../../../protocol/routine-format.ts";
import type { ElementDescription } from "../../../protocol/description.ts";
import { match, onlyMentions, textsOf } from "../../../protocol/matcher.ts";
import type { Candidate } from "../../../protocol/routines.ts";
import type { CallContext } from "../../browser/call-context.ts";
import type { Tab, World } from "../../browser/model.ts";
import { frameIn } from "../../elements/frame-owner.ts";
import { Recovery } from "../../features/recovery/recovery.ts";
import { DocumentGoneError, TargetGoneError } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { quote } from "../../kernel/quote.ts";
import { Steps } from "../../person/steps.ts";
import { idsOf, restoreIds } from "../../snapshot/ids.ts";
import { readOutline } from "../../snapshot/page-reader.ts";
import { Divergence, waitFor } from "./divergence.ts";

/** A label that is only alike may be that of another control, which is drawn sooner. */
const REWORDED_AFTER_MS = 300;
const LISTED = 3;

type Seen = Candidate & { world: World };

/** Links to one address do the same, so it does not matter which is taken. */
export function leadTogether(fitting: ElementDescription[]): boolean {
  const target = fitting[0]?.target ?? "";
  const leadsAway = !/^(#!?|javascript:.*|)$/.test(target);
  return leadsAway && fitting.every((each) => each.role === "link" && each.target === target);
}

export function wordsFor({
  role,
  name,
  hint,
  record = [],
  holds = [],
  near = [],
}: ElementDescription): string {
  const label = name || hint;
  const [row, around] = [[...textsOf({ role, record }), ...holds], near].map((texts) =>
    texts
      .slice(0, LISTED)
      .map((text) => quote(text, 60))
      .join(", "),
  );
  return [role, label && quote(label, 60), row && `of ${row}`, around && `near ${around}`]
    .filter(Boolean)
    .join(" ");
}

function isOnOtherLine(wanted: RoutineElement, { line }: Seen): boolean {
  const texts = [...textsOf(wanted), ...(wanted.holds ?? [])];
  return !!line && !texts.every((text) => line.some((each) => each.includes(text)));
}

/** Other rows of its list that fit as well, apart from a label that says the same in other words. */
function rewordedTwins(wanted: RoutineElement, found: Seen, all: Seen[]): Seen[] {
  if (textsOf(wanted).length + (wanted.holds?.length ?? 0) === 0) return [];
  const list = ({ description }: Seen): string | undefined => description.near?.[0];
  const others = all.filter((each) => each.row !== found.row && list(each) === list(found));
  const descriptions = others.map(({ description }) => description);
  return match(wanted, descriptions, true).fitting.flatMap((index) => others[index] ?? []);
}

async function worldsOf(progress: Progress, tab: Tab, { frame }: RoutineElement): Promise<World[]> {
  if (!frame) return [await tab.mainFrame.world(progress)];
  const worlds: World[] = [];
  for (const { world, ref } of (await look(progress, tab, frame, true)).fitting) {
    const query = { ref: { number: ref }, frameVisible: true };
    const { objectId } = await world.callForObject(progress, "queryOne", query);
    const inner = objectId && (await frameIn(progress, { world, objectId }));
    if (inner && inner.worlds.utility) worlds.push(await inner.world(progress));
  }
  return worlds;
}

async function look(
  progress: Progress,
  tab: Tab,
  wanted: RoutineElement,
  reworded: boolean,
): Promise<{ fitting: Seen[]; all: Seen[] }> {
  const { secrets } = tab.browser;
  const { role, under } = wanted;
  // The page knows nothing of secrets' placeholders.
  const name = secrets.isMentioned(wanted.name ?? "") ? undefined : wanted.name;
  const all: Seen[] = [];
  for (const world of await worldsOf(progress, tab, wanted)) {
    const { lastRef, loading } = await readOutline(progress, world, {});
    idsOf(world).extend(lastRef);
    // Its twin may be further down.
    if (loading) return { fitting: [], all };
    const found = await world.call(progress, "candidates", { role, name, under });
    all.push(...(secrets.redactValue(found) as Candidate[]).map((each) => ({ ...each, world })));
  }
  const descriptions = all.map(({ description }) => description);
  const indexes = (among: Seen[]): number[] =>
    match(
      wanted,
      among.map(({ description }) => description),
      reworded,
    ).fitting;
  const mentions = indexes(all).filter((index) =>
    onlyMentions(wanted, descriptions[index] ?? wanted, descriptions),
  );
  const others = all.filter((_, index) => !mentions.includes(index));
  const fitting = indexes(others).flatMap((index) => others[index] ?? []);
  const [only] = fitting.length === 1 ? fitting : [];
  if (!only) return { fitting, all };
  if (only.elsewhere || isOnOtherLine(wanted, only)) return { fitting: [], all };
  return { fitting: [only, ...rewordedTwins(wanted, only, others)], all };
}

function findings({ role }: RoutineElement, fitting: Seen[], all: Seen[]): string {
  if (fitting.length > 1) return `${fitting.length} that fit it equally`;
  if (all.length === 0) return `no such ${role}`;
  const listed = all
    .slice(0, LISTED)
    .map(({ description }) => wordsFor({ ...description, near: [] }));
  return `only ${listed.join("; ")}${all.length > LISTED ? ` and ${all.length - LISTED} more` : ""}`;
}

/** Waits for it. Throws a `Divergence` if there is none in time, or more than one. */
export async function findElement(call: CallContext, wanted: RoutineElement): Promise<string> {
  const start = Date.now();
  let found = "a page that could not be read";
  const id = await waitFor(call, call.settings.timeouts.elementMs, async (progress) => {
    await Steps.of(call).awaitTurn();
    const tab = await call.browser.feature(Recovery).currentTab(progress);
    try {
      const { fitting, all } = await look(
        progress,
        tab,
        wanted,
        Date.now() - start >= REWORDED_AFTER_MS,
      );
      const [first] = fitting;
      found = findings(wanted, fitting, all);
      if (!first || (fitting.length > 1 && !leadTogether(fitting.map((each) => each.description))))
        return undefined;
      restoreIds(tab);
      return idsOf(first.world).idOf(first.ref);
    } catch (error) {
      if (error instanceof DocumentGoneError || error instanceof TargetGoneError)
        return progress.tolerate(error);
      throw error;
    }
  });
  if (id === undefined) throw new Divergence(wordsFor(wanted), found);
  return id;
}
