/** What the result of a call that acted says of the page. */
import { limits } from "../../contract/limits.ts";
import type { Tab } from "../browser/model.ts";
import { hint } from "../kernel/hint.ts";
import type { Progress } from "../kernel/progress.ts";
import { abridge, type ListLimits } from "./abridge.ts";
import { compare } from "./compare.ts";
import { countOf, fitsIn, print, prioritise, sizeOf, toRows, wrap, type Row } from "./cut.ts";
import { diffRows, isInDialog } from "./diff.ts";
import { NOTE, shorten } from "./escape.ts";
import { foldNavigation } from "./fold.ts";
import { captureFilled, noteOnEmpty } from "./late-content.ts";
import { Memory } from "./memory.ts";
import { headerOf } from "./paging.ts";
import { renderLines } from "./render.ts";
import { foldUnchanged, isReplaced } from "./replaced-view.ts";
import { leadOf, type View, type ViewLine } from "./view.ts";

const CHANGES_CHARS = 1_800;
/** A dialog is read as a new page is. */
const NEW_PAGE_CHARS = 2_800;
/** On arrival a model mostly wants the way on, so only a page this short keeps its lists whole. */
const SHORT_PAGE_CHARS = 1_400;
const LISTS: ListLimits = { long: 12, sample: 6 };
const LISTS_ON_ARRIVAL: ListLimits = { long: 7, sample: 4 };
const SLACK_CHARS = 400;
const WRAP_CHARS = 900;
const BEHIND_MODAL_CHARS = 200;
const BRIEF_CHARS = 240;
const BRIEF_LINE_CHARS = 120;
const BRIEF_LINES = 2;

export interface Manner {
  /** If nothing has changed, what is in view is shown. */
  scrolled?: boolean;
  /** The model has chosen what it wants to know, and only needs to hear where the page is now. */
  brief?: boolean;
}

export interface Account {
  text: string;
  /** It gives the page's address. */
  hasUrl: boolean;
}

interface Draft {
  above: string[];
  rows: Row[];
  room: number;
  isDiff?: true;
}

function rowsOf(lines: ViewLine[], { url }: View): Row[] {
  const least = lines.reduce(
    (low, line) => (line.unplaced ? low : Math.min(low, line.depth)),
    Infinity,
  );
  const placed = lines.map((line) => ({ ...line, depth: Math.max(line.depth - least, 0) }));
  return toRows(placed, renderLines(placed, url));
}

function draft(view: View, last: View | undefined, scrolled = false): Draft {
  const room = NEW_PAGE_CHARS;
  const header = headerOf(view, room);
  if (last?.document !== view.document) {
    const above = view.lines.length > 0 ? header : [...header, noteOnEmpty(view)];
    return { above, rows: rowsOf(foldNavigation(view, last), view), room };
  }
  const comparison = compare(last, view);
  if (isReplaced(last, comparison)) {
    const isElsewhere = view.url !== last.url || view.title !== last.title;
    const above = isElsewhere ? header : ["Now showing:"];
    return { above, rows: rowsOf(foldUnchanged(comparison), view), room };
  }
  const rows = diffRows(comparison);
  if (rows.length === 0 && scrolled)
    return {
      above: ["Now showing:"],
      rows: rowsOf(
        view.lines.filter(({ inView }) => inView),
        view,
      ),
      room,
    };
  const front = sizeOf(rows.filter(isInDialog));
  return {
    above: [rows.length > 0 ? "Changes:" : "Changes: none so far."],
    rows,
    room: front > 0 ? Math.min(front + BEHIND_MODAL_CHARS, room) : CHANGES_CHARS,
    isDiff: true,
  };
}

/** Names a dialog, an alert or the heading. The rest stays news for the next result or diff. */
function briefly({ above, rows, isDiff }: Draft): string[] {
  const leadsTo = (row: Row, role: RegExp): boolean => role.test(leadOf(row.line)?.role ?? "");
  const telling = [
    ...rows.filter((row) => leadsTo(row, /dialog$/)),
    ...rows.filter((row) => row.line?.alarm && !leadsTo(row, /^alert$/)),
    ...rows.filter((row) => !isDiff && leadsTo(row, /^heading$/)).slice(0, 1),
  ].slice(0, BRIEF_LINES);
  const more = hint.tool("snapshot", isDiff ? { diff: true } : {});
  return [
    ...above,
    ...telling.map(({ text }) => shorten(text, BRIEF_LINE_CHARS)),
    `${NOTE}${countOf(rows) - telling.length} more lines. See ${more}.`,
  ];
}

/** What has changed since the model last saw the tab, or the top of a page that it has not seen. */
export async function describeChanges(
  progress: Progress,
  tab: Tab,
  manner: Manner,
): Promise<Account> {
  const memory = Memory.of(tab);
  const { last } = memory;
  const view = await captureFilled(progress, tab, last?.withFrames ?? true, {
    chars: limits.textChars,
  });
  const drafted = draft(view, last, manner.scrolled);
  const { above, rows, room, isDiff } = drafted;
  const account = (lines: string[]): Account => ({
    text: lines.join("\n"),
    hasUrl: above.length > 1,
  });
  const hasArrived = last?.document !== view.document;
  if (fitsIn(rows, manner.brief ? BRIEF_CHARS : hasArrived ? SHORT_PAGE_CHARS : room)) {
    memory.saw(view);
    return account([...above, ...print(rows)]);
  }
  if (manner.brief) return account(briefly(drafted));

  const abridged = abridge(rows, hasArrived ? LISTS_ON_ARRIVAL : LISTS);
  // A few lines more cost less than the note and the call that would fetch them.
  const space =
    sizeOf(abridged.filter(({ isPutOff }) => !isPutOff)) <= room + SLACK_CHARS ? Infinity : room;
  const { kept, rest } = prioritise(wrap(abridged, WRAP_CHARS), space);
  const isCut = isDiff && rest.length > 0;
  memory.saw(view, isCut ? kept.flatMap(({ line }) => line ?? []) : undefined);
  if (rest.length === 0) return account([...above, ...print(kept)]);
  const cursor = memory.paging.keep(view, rest, limits.textChars / 2);
  const note = `${NOTE}${countOf(rest)} more lines. Use find, or ${hint.tool("snapshot", { cursor })}.`;
  return account([...above, ...print(kept), note]);
}
