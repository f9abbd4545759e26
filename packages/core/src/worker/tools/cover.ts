import { limits } from "../../contract/limits.ts";
import { tryOp } from "../elements/attempts.ts";
import type { Target } from "../elements/target.ts";
import type { Progress } from "../kernel/progress.ts";
import { captureView } from "../snapshot/capture.ts";
import { quoted, shorten } from "../snapshot/escape.ts";
import { idsOf } from "../snapshot/ids.ts";
import { admit } from "../snapshot/page-text.ts";
import { itemsIn, type ViewItem } from "../snapshot/view.ts";

const TEXT_CHARS = 100;
const NAME_CHARS = 40;
const MAX_CONTROLS = 4;

function named({ id, role, name, hint }: ViewItem): string {
  const words = name || hint;
  return `[${id}] ${role}${words ? ` ${quoted(shorten(words, NAME_CHARS))}` : ""}`;
}

/** Names what covers a target, with the IDs by which it can be dealt with. Gives nothing if it has neither words nor IDs. */
export async function describeCover(
  progress: Progress,
  target: Target,
): Promise<string | undefined> {
  // The cover may be newer than the last snapshot, and gets its IDs from this reading.
  const { lines } = await captureView(progress, target.tab, true, { chars: limits.textChars });
  const { value: cover, world } = (await tryOp(progress, target, "cover", null)) ?? {};
  if (!cover || !world) return undefined;
  const ids = new Set(cover.refs.map((ref) => idsOf(world).idOf(ref)));
  const items = lines.flatMap(itemsIn).filter(({ id }) => id && ids.has(id));
  const own =
    items.find(({ ref }) => ref === cover.own) ??
    (items[0]?.kind === "group" ? items[0] : undefined);
  const controls = items
    .filter((item) => item !== own && item.kind === "control")
    .toSorted((one, other) => Number(one.role === "link") - Number(other.role === "link"))
    .slice(0, MAX_CONTROLS);
  const text = cover.text && quoted(shorten(admit(target.tab.browser, cover.text), TEXT_CHARS));
  if (!own && !text && controls.length === 0) return undefined;
  const what = own ? (text ? `[${own.id}] ${own.role} ${text}` : named(own)) : text || "a box";
  return controls.length > 0 ? `${what} (with ${controls.map(named).join(", ")})` : what;
}
