import { limits } from "../../contract/limits.ts";
import type { SnapshotOptions } from "../../contract/tool-inputs.ts";
import type { Tab } from "../browser/tab.ts";
import { inputError } from "../kernel/errors.ts";
import { hint } from "../kernel/hint.ts";
import type { Progress } from "../kernel/progress.ts";
import { captureView } from "./capture.ts";
import { captureFilled, mayStillFill } from "./late-content.ts";
import { countOf, fitsIn, print, prioritise, toRows, wrap, type Row } from "./cut.ts";
import { diffRows } from "./diff.ts";
import { Documents } from "./documents/documents.ts";
import { isPageId } from "./documents/file-outline.ts";
import { readScopedEditor } from "./editor-values.ts";
import { NOTE, quoted, shorten } from "./escape.ts";
import { matching } from "./find.ts";
import { foldNavigation } from "./fold.ts";
import { IdTarget } from "./id-target.ts";
import { hasVoidIds, idsOf, restoreIds } from "./ids.ts";
import { Paging, headerOf } from "./paging.ts";
import { renderLines } from "./render.ts";
import { controlsOnly, scoped } from "./select.ts";
import type { View, ViewLine } from "./view.ts";

/** What an action's result may spend on showing the page. */
const CHANGES_CHARS = 1_800;
const NEW_PAGE_CHARS = 2_800;

/** What the model has been shown of one tab. */
interface Memory {
  lastSnapshot?: View;
  /** The last snapshot, or the page after the last action if that is later. */
  lastSeen?: View;
  paging: Paging;
}

const memories = new WeakMap<Tab, Memory>();

function memoryOf(tab: Tab): Memory {
  const memory = memories.get(tab) ?? { paging: new Paging() };
  memories.set(tab, memory);
  return memory;
}

function narrow(
  lines: ViewLine[],
  { scope, find, interactive }: SnapshotOptions,
): { lines: ViewLine[]; matches?: number } {
  const within = scope === undefined ? lines : (scoped(lines, scope) ?? []);
  const found = find === undefined ? undefined : matching(within, find);
  const chosen = found?.lines ?? within;
  return { lines: interactive ? controlsOnly(chosen) : chosen, matches: found?.count };
}

function remarkOn(
  view: View,
  rows: Row[],
  matches: number | undefined,
  options: SnapshotOptions,
): string[] {
  const sought = quoted(shorten(options.find ?? "", 60));
  if (matches === 0)
    return [`${NOTE}No line matches ${sought}. Try other words, or take a snapshot without find.`];
  if (matches)
    return [`${NOTE}${matches} ${matches === 1 ? "line matches" : "lines match"} ${sought}.`];
  if (rows.length > 0) return [];
  return [
    options.interactive && view.lines.length > 0
      ? `${NOTE}There are no controls.`
      : noteOnEmpty(view),
  ];
}

function noteOnEmpty(view: View): string {
  return `${NOTE}The page shows nothing${mayStillFill(view) ? " yet. It may still be loading" : ""}.`;
}

/** What was passed over stays marked, so that a diff does not take it for new. */
function narrowEarlier({ lines }: View, options: SnapshotOptions): ViewLine[] {
  const read = lines.filter(({ unread }) => !unread);
  return [...narrow(read, options).lines, ...lines.filter(({ unread }) => unread)];
}

async function snapshotFile(
  progress: Progress,
  tab: Tab,
  path: string,
  { scope, find, maxChars = limits.textChars }: SnapshotOptions,
): Promise<(room: number) => string> {
  const view = await tab.browser.feature(Documents).file(progress, path);
  if (scope !== undefined && !scoped(view.lines, scope))
    throw inputError(
      "stale_id",
      "A file's scope must be the ID of one of its pages, sheets, slides or headings, such as p1.",
    );
  const { lines, matches } = narrow(view.lines, { scope, find });
  const rows = toRows(lines, renderLines(lines, ""));
  const remarks =
    view.lines.length > 0 ? remarkOn(view, rows, matches, { find }) : [`${NOTE}The file is empty.`];
  return (room) => {
    const budget = Math.min(room, maxChars);
    return memoryOf(tab).paging.first(view, [...headerOf(view, budget), ...remarks], rows, budget);
  };
}

/** Reads a tab. The function that this gives writes the snapshot in at most `room` characters. */
export async function takeSnapshot(
  progress: Progress,
  tab: Tab,
  options: SnapshotOptions,
): Promise<(room: number) => string> {
  const { scope, cursor, maxChars = limits.textChars } = options;
  const memory = memoryOf(tab);
  if (cursor !== undefined) {
    const world = tab.mainFrame.worlds.utility;
    const document = world && !hasVoidIds(tab) ? idsOf(world).identity : undefined;
    // A bad cursor must fail the call, which it no longer can once the result is being written.
    await memory.paging.prepare(cursor, document, maxChars, async (entries) => {
      const { lines, url } = await captureView(
        progress,
        tab,
        memory.lastSnapshot?.withFrames ?? true,
        { entries },
      );
      const wanted = lines.filter(({ entry }) => entry);
      return toRows(wanted, renderLines(wanted, url));
    });
    return (room) => memory.paging.next(cursor, document, Math.min(room, maxChars));
  }

  if (options.file !== undefined) return snapshotFile(progress, tab, options.file, options);
  const isElement = scope !== undefined && !isPageId(scope);
  if (isElement) await new IdTarget(scope, [tab]).check(progress);
  const narrows = scope !== undefined || options.find !== undefined || options.interactive;
  const chars = narrows || maxChars > limits.textChars ? undefined : limits.textChars;
  const view = await captureFilled(progress, tab, options.includeIframes ?? true, { chars });
  if (scope !== undefined && !scoped(view.lines, scope)) {
    throw inputError(
      "stale_id",
      `ID ${scope} is not shown on the page now. Take a snapshot without scope.`,
    );
  }
  if (isElement) await readScopedEditor(progress, new IdTarget(scope, [tab]), scope, view);
  const before =
    options.diff && memory.lastSnapshot?.document === view.document
      ? memory.lastSnapshot
      : undefined;
  const { lines, matches } = narrow(view.lines, options);
  const whole = maxChars > limits.textChars || (scope !== undefined && lines.length === 1);
  const rows = before
    ? diffRows(
        { ...before, lines: narrowEarlier(before, options) },
        { ...view, lines },
        options.interactive,
      )
    : toRows(lines, renderLines(lines, view.url, { whole, errors: options.interactive }));
  const remarks = before
    ? [rows.length > 0 ? "Changes:" : `${NOTE}No changes since the last snapshot.`]
    : remarkOn(view, rows, matches, options);
  if (options.diff && !before)
    remarks.unshift(`${NOTE}There is no earlier snapshot of this page, so here is all of it.`);
  memory.lastSnapshot = memory.lastSeen = view;
  restoreIds(tab);
  return (room) => {
    const budget = Math.min(room, maxChars);
    return memory.paging.first(view, [...headerOf(view, budget), ...remarks], rows, budget);
  };
}

function excerpt(rows: Row[], room: number, more: string): string[] {
  if (fitsIn(rows, room)) return print(rows);
  const { kept, rest } = prioritise(wrap(rows, room / 3), room);
  return [...print(kept), `${NOTE}${countOf(rest)} more lines. ${more}`];
}

/** What has changed since the model last saw the tab, or the top of a page that it has not seen. */
export async function describeChanges(
  progress: Progress,
  tab: Tab,
  scrolled: boolean,
): Promise<string> {
  const memory = memoryOf(tab);
  const before = memory.lastSeen;
  const view = await captureFilled(progress, tab, before?.withFrames ?? true, {
    chars: limits.textChars,
  });
  memory.lastSeen = view;
  const rows = before?.document === view.document ? diffRows(before, view) : undefined;
  if (rows && rows.length > 0)
    return [
      "Changes:",
      ...excerpt(
        rows,
        CHANGES_CHARS,
        `Take a snapshot with ${hint.input("snapshot", { diff: true })} for all changes.`,
      ),
    ].join("\n");
  if (rows && !scrolled) return "Changes: none so far.";
  const lines = rows ? view.lines.filter(({ inView }) => inView) : foldNavigation(view, before);
  const shown = excerpt(
    toRows(lines, renderLines(lines, view.url)),
    NEW_PAGE_CHARS,
    "Take a snapshot for the rest.",
  );
  if (view.lines.length === 0) shown.push(noteOnEmpty(view));
  return [...(rows ? ["Now showing:"] : headerOf(view, NEW_PAGE_CHARS)), ...shown].join("\n");
}
