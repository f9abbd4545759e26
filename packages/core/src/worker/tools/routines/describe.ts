/** Writes down the elements that a step is about to act on. */
import type { NotedElement } from "../../../contract/routines/make.ts";
import type { RoutinePlace } from "../../../protocol/routine-format.ts";
import type { ElementDescription } from "../../../protocol/description.ts";
import { essentials, match } from "../../../protocol/matcher.ts";
import type { Point } from "../../../protocol/geometry.ts";
import type { Portrait } from "../../../protocol/routines.ts";
import { isQuantity, VALUE } from "../../../protocol/wording.ts";
import type { Tab, World } from "../../browser/model.ts";
import { liftPoint, ownerOf, type NodeRef } from "../../elements/frame-owner.ts";
import { nodeAt } from "../../elements/points.ts";
import type { Progress } from "../../kernel/progress.ts";
import { focusIn } from "../../person/subject.ts";
import { addressOf } from "../../snapshot/ids.ts";
import { leadTogether } from "./find.ts";

/** On these, where a click lands is what it means. */
const SURFACES = /^(canvas|slider|application|img|image|video)$/;

/** Its message says why a step could never be replayed. */
export class Indescribable extends Error {}

function kept({ description, twins, holder }: Portrait): ElementDescription {
  const essential = essentials(description, [description, ...twins]);
  const { record = [], extra } = essential;
  const near = extra?.near;
  if (twins.length > 0 || holder === "row") return essential;
  // A control that is one of a kind has a title at most. What else is beside it may come and go.
  const [title, ...others] = record.filter((text) => !text.startsWith(VALUE));
  if (holder === "section" || !title) return { ...essential, record: [], extra: { near } };
  return {
    ...essential,
    record: [title],
    extra: { record: [...others, ...(extra?.record ?? [])], near },
  };
}

async function noted(
  progress: Progress,
  world: World,
  raw: Portrait | undefined,
  isFrame = false,
): Promise<NotedElement> {
  if (!raw) throw new Indescribable("its element is in no snapshot, so it has no description");
  const { frame } = world;
  const portrait = frame.tab.browser.secrets.redactValue(raw) as Portrait;
  const { description, twins, aria, richText } = portrait;
  const element = kept(portrait);
  const all = [description, ...twins];
  const { fitting } = match(element, all);
  if (!isFrame && fitting.length > 1 && !leadTogether(fitting.flatMap((index) => all[index] ?? [])))
    throw new Indescribable(
      `only its position tells its ${element.role} from ${fitting.length - 1} more. Use code with a locator for it`,
    );
  const owner = frame.parent && (await ownerOf(progress, frame));
  const outer =
    owner && (await noted(progress, owner.world, await portraitOf(progress, owner), true));
  const theirs = new Set(twins.flatMap((twin) => twin.record ?? []));
  const { record = [] } = description;
  const before = record.slice(0, Math.max(record.indexOf(element.record?.[0] ?? ""), 0));
  const varies = (text: string): boolean =>
    !isQuantity(text) && twins.some((twin) => !twin.record?.includes(text));
  const differs =
    aria.role !== element.role ||
    (element.name ? aria.name !== element.name : !element.record?.length);
  return {
    ...element,
    under: portrait.under,
    ...(outer && { frame: outer }),
    ...(differs && !isFrame && { aria }),
    ...(richText && { richText }),
    shared: record.filter((text) => theirs.has(text)),
    lead: before.filter(varies).length,
  };
}

function portraitOf(
  progress: Progress,
  { world, objectId }: NodeRef,
): Promise<Portrait | undefined> {
  return world.call(progress, "portrait", undefined, objectId);
}

export async function describeId(
  progress: Progress,
  id: string,
  tabs: [Tab, ...Tab[]],
): Promise<NotedElement> {
  const { world, ref } = addressOf(id, tabs);
  return noted(progress, world, await world.call(progress, "portrait", ref));
}

/** The control at a point of the viewport. */
export async function describePoint(
  progress: Progress,
  tab: Tab,
  at: Point,
): Promise<RoutinePlace> {
  const node = await nodeAt(progress, tab, at);
  const portrait = await portraitOf(progress, node);
  const isSurface = SURFACES.test(portrait?.description.role ?? "");
  if (
    !portrait ||
    (portrait.holder !== "row" &&
      !isSurface &&
      /^(main|region|form|dialog)$/.test(portrait.description.role))
  )
    throw new Indescribable("its point is on no control, and a routine keeps no positions");
  const element = await noted(progress, node.world, portrait);
  if (!isSurface) return { element };
  const corner = await liftPoint(progress, node.world.frame, portrait.corner, false);
  if ("kind" in corner) throw new Indescribable("its point is in a frame that is not in view");
  return { element, x: Math.round(at.x - corner.x), y: Math.round(at.y - corner.y) };
}

/** The control that has the focus, if one has. */
export async function describeFocus(
  progress: Progress,
  tab: Tab,
): Promise<NotedElement | undefined> {
  const { world, objectId } = await focusIn(progress, tab.mainFrame);
  const portrait = objectId ? await portraitOf(progress, { world, objectId }) : undefined;
  return portrait && noted(progress, world, portrait);
}
