import type { pageCommands } from "../../../protocol/commands/pages.ts";
import { goto, reload, setContent, traverse } from "../../browser/navigation.ts";
import { quietWait } from "../../browser/quiet-wait.ts";
import type { Frame, Tab, World } from "../../browser/model.ts";
import { readUpload } from "../../elements/files.ts";
import { ownerOf } from "../../elements/frame-owner.ts";
import { insertText, pressKey, typeText } from "../../elements/key-actions.ts";
import { Contexts } from "../../features/contexts.ts";
import { Dialogs } from "../../features/dialogs/dialogs.ts";
import { Emulation } from "../../features/emulation/emulation.ts";
import { Viewports } from "../../features/emulation/viewports.ts";
import { Keyboard } from "../../features/input/keyboard.ts";
import { Mouse } from "../../features/input/mouse.ts";
import { DocumentGoneError } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { ConsoleLog } from "../console-log.ts";
import type { Handlers } from "../run.ts";
import { ShownDialogs, Subscriptions } from "../topics.ts";

/** A read that meets a navigation is made again, of the new document. */
function readDocument(
  progress: Progress,
  frame: Frame,
  read: (world: World) => Promise<string>,
): Promise<string> {
  return progress.retry(async () => {
    try {
      return await read(await frame.world(progress));
    } catch (error) {
      if (error instanceof DocumentGoneError) return undefined;
      throw error;
    }
  });
}

function recent<T>(
  tab: Tab,
  log: { loaderId: string; item: T }[],
  filter = "since-navigation",
): T[] {
  return log
    .filter(({ loaderId }) => filter === "all" || loaderId === tab.mainFrame.loaderId)
    .map(({ item }) => item);
}

export const pageHandlers: Handlers<typeof pageCommands> = {
  subscribe: ({ topic, on }, _progress, run) => run.part(Subscriptions).set(topic, on),
  readFile: ({ path }, progress, run) => readUpload(progress, run.call, path),
  "browser.close": (_params, _progress, run) => void (run.call.closeRequested = true),
  async "browser.newContext"({ options }, progress, run) {
    const { viewport, colorScheme, contrast, forcedColors, reducedMotion, ...device } = options;
    const emulated = { viewport: viewport ?? undefined, device };
    const id = await run.browser.feature(Contexts).open(progress, emulated);
    const media = { colorScheme, contrast, forcedColors, reducedMotion };
    run.browser.feature(Emulation).presetMedia(run.context(id), media);
    return id;
  },
  "context.newPage": async ({ context, options }, progress, run) =>
    (await run.browser.newTab(progress, options.background, run.context(context))).id,
  "context.close": ({ context }, progress, run) =>
    run.browser.feature(Contexts).close(progress, context),

  async "page.close"({ page, options }, progress, { browser }) {
    const tab = browser.tabs.get(page);
    if (!tab) return;
    if (!options.runBeforeUnload) return browser.closeTab(progress, tab);
    await progress.race(browser.keepOpen());
    tab.session.post("Page.close");
  },
  "page.bringToFront": ({ page }, progress, run) => run.browser.activate(progress, run.tab(page)),
  "page.setViewportSize": ({ page, size }, progress, run) =>
    run.browser.feature(Viewports).resize(progress, run.tab(page), size),
  "page.hideHighlight"({ page }, _progress, run) {
    for (const { worlds } of run.tab(page).frames.values())
      if (worlds.utility?.injected) worlds.utility.post("highlight", {});
  },
  "page.quietWait": ({ page, ms }, progress, run) => quietWait(progress, run.tab(page), ms),
  "page.reload": ({ page, options }, progress, run) =>
    reload(progress, run.tab(page), options.waitUntil),
  "page.traverse": async ({ page, delta, options }, progress, run) =>
    (await traverse(progress, run.tab(page), delta, options.waitUntil)) ?? {},
  "page.consoleMessages": ({ page, options }, _progress, run) =>
    recent(
      run.tab(page),
      run.browser.feature(ConsoleLog).history(run.tab(page)).messages,
      options.filter,
    ),
  "page.pageErrors": ({ page, options }, _progress, run) =>
    recent(
      run.tab(page),
      run.browser.feature(ConsoleLog).history(run.tab(page)).errors,
      options.filter,
    ),
  "page.clearLog"({ page, log }, _progress, run) {
    run.browser.feature(ConsoleLog).history(run.tab(page))[log].length = 0;
  },

  "frame.goto": ({ frame, url, options }, progress, run) =>
    goto(progress, run.frame(frame), url, options),
  "frame.setContent": ({ frame, html, options }, progress, run) =>
    setContent(progress, run.frame(frame), html, options.waitUntil),
  "frame.content": ({ frame, options }, progress, run) =>
    readDocument(progress, run.frame(frame), (world) => world.call(progress, "content", options)),
  "frame.title": ({ frame }, progress, run) =>
    readDocument(progress, run.frame(frame), (world) => world.call(progress, "title", undefined)),
  "frame.element": async ({ frame }, progress, run) =>
    run.handles.addNode(progress, await ownerOf(progress, run.frame(frame))),

  async "dialog.answer"({ id, accept, promptText }, progress, run) {
    const dialog = run.part(ShownDialogs).list[id];
    if (!dialog) throw new Error("There is no such dialog.");
    if (accept === undefined) run.browser.feature(Dialogs).decline(dialog);
    else await progress.race(dialog.answer(accept, promptText));
  },

  "keyboard.down": ({ page, key }, progress, run) =>
    run.tab(page).feature(Keyboard).down(progress, key),
  "keyboard.up": ({ page, key }, progress, run) =>
    run.tab(page).feature(Keyboard).up(progress, key),
  "keyboard.insertText": ({ page, text }, progress, run) =>
    insertText(progress, run.tab(page), text),
  "keyboard.press": ({ page, key, options }, progress, run) =>
    pressKey(progress, run.tab(page), key, options.delay),
  "keyboard.type": ({ page, text, options }, progress, run) =>
    typeText(progress, run.tab(page), text, options.delay),
  "mouse.move": ({ page, point, options }, progress, run) =>
    run.tab(page).feature(Mouse).move(progress, point, options.steps),
  "mouse.down": ({ page, options }, progress, run) =>
    run.tab(page).feature(Mouse).down(progress, options),
  "mouse.up": ({ page, options }, progress, run) =>
    run.tab(page).feature(Mouse).up(progress, options),
  "mouse.click": ({ page, point, options }, progress, run) =>
    run.tab(page).feature(Mouse).click(progress, point, options),
  "mouse.wheel": ({ page, delta }, progress, run) =>
    run.tab(page).feature(Mouse).wheel(progress, delta.x, delta.y),
  "touchscreen.tap": ({ page, point }, progress, run) =>
    run.tab(page).feature(Mouse).tap(progress, point),
};
