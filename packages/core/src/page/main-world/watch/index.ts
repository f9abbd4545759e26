/**
 * Runs first in each document's own world, since a page may keep the functions that it finds there.
 * Like `../values.ts`, it counts on no built-in that the page could replace later.
 */
import { WATCH_EVENTS } from "../../../protocol/page-watch.ts";
import { listenForAppLinks, refuseAppLinks } from "./app-links.ts";
import { listenForInput } from "./causes.ts";
import { limitConsole } from "./console-limit.ts";
import { serveFilePickers } from "./file-pickers.ts";
import { isWatched, onCancelable } from "./natives.ts";
import { answerForPickers } from "./open-pickers.ts";
import { answerPrompts } from "./prompts.ts";
import { followReplies } from "./replies.ts";
import { followTimers } from "./timers.ts";

function confirm(probe: Event): void {
  probe.preventDefault();
}

function listen(): void {
  listenForInput();
  listenForAppLinks();
  answerForPickers();
  onCancelable(window, WATCH_EVENTS.probe, confirm);
}

// A connection that has dropped leaves its script behind, and that one's binding works for the next.
if (!isWatched()) {
  listen();
  // `document.open()` drops all listeners.
  new MutationObserver(listen).observe(document, { childList: true });
  limitConsole();
  followTimers();
  followReplies();
  refuseAppLinks();
  answerPrompts();
  serveFilePickers();
}
