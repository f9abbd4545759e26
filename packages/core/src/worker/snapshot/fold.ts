/** Spares the top of a new page the navigation that the last page had too. */
import { renderLines } from "./render.ts";
import { itemsIn, leadOf, parentsOf, type View, type ViewLine } from "./view.ts";

/** Fewer lines cost less than the snapshot that the model would need for their IDs. */
const MIN_LINES = 6;
const FRAMING = /^(navigation|banner|contentinfo|complementary|menubar)$/;
/** A search box is often the next step. */
const FIELDS = /^(textbox|searchbox|combobox)$/;

function textsOf({ lines, url }: View): string[] {
  // The last page's link to itself is no longer marked, and a link's target is told relative to its page.
  const unmarked = lines.map((line) => ({
    ...line,
    parts: line.parts.map((part) =>
      typeof part === "string" ? part : { ...part, states: undefined, href: undefined },
    ),
  }));
  return renderLines(unmarked, url, { steady: true, withoutIds: true });
}

function isLinksAlone(line: ViewLine): boolean {
  const items = itemsIn(line);
  return items.length > 0 && items.every(({ role }) => role === "link");
}

/** The view's lines, with each long run of repeated navigation as one line. */
export function foldNavigation(view: View, last: View | undefined): ViewLine[] {
  const { lines } = view;
  if (!last) return lines;
  const [texts, earlier] = [textsOf(view), textsOf(last)];
  const known = new Set(earlier);
  const parents = parentsOf(lines);
  const framed: boolean[] = [];
  // Navigation without a landmark is known by coming before all that differs.
  const shared = view.url === last.url ? 0 : texts.findIndex((text, at) => text !== earlier[at]);
  const repeats = lines.map((line, index) => {
    const parent = parents[index] ?? -1;
    const role = leadOf(lines[parent])?.role ?? "";
    framed[index] = !role.endsWith("dialog") && (FRAMING.test(role) || framed[parent] === true);
    const tells = itemsIn(line).some(
      (item) =>
        FIELDS.test(item.role) || item.states?.some((state) => /current|selected/.test(state)),
    );
    const navigates = framed[index] || (index < shared && isLinksAlone(line));
    return navigates && !tells && !line.unread && known.has(texts[index] ?? "");
  });
  // What holds a line that is shown is shown too.
  for (let index = lines.length - 1; index >= 0; index--)
    if (!repeats[index] && (parents[index] ?? -1) >= 0) repeats[parents[index] ?? 0] = false;

  const folded: ViewLine[] = [];
  for (let start = 0, end = 0; start < lines.length; start = end) {
    const first = lines[start] as ViewLine;
    end = start + 1;
    while (repeats[start] && repeats[end] && (lines[end]?.depth ?? 0) >= first.depth) end++;
    const parts = [`… ${end - start} lines as on the last page`];
    if (end - start >= MIN_LINES) folded.push({ depth: first.depth, parts, inView: first.inView });
    else folded.push(...lines.slice(start, end));
  }
  return folded;
}
