import { refusedObject } from "./refusal.ts";

/** For each of Playwright's members that is left out, the nearest thing that works. */
export const INSTEAD = {
  person: "No person is watching the browser. Use the snapshot tool to look at the page.",
  cdp: "Use the methods of page and context, or page.evaluate().",
  recording: "Use page.screenshot() or console.log() to record what happens.",
  secondBrowser: "The browser is running already: use the globals page, context and browser.",
  webmcp: "Call a page's tool with the action `tool`, outside code.",
  routeFromHAR: "Use route() with route.fulfill().",
  routeWebSocket:
    'Watch a socket with page.on("websocket"), or replace WebSocket with page.addInitScript().',
  coverage: "Use page.evaluate() with the Performance API to see what was loaded.",
  serviceWorkers: "Use page.evaluate(() => navigator.serviceWorker.getRegistrations()).",
  credentials: "Sign in through the page's own form.",
};

/** What a script that was written to run on its own would reach for. */
export const REFUSED_GLOBALS = Object.fromEntries(
  ["chromium", "firefox", "webkit"].map((name) => [
    name,
    refusedObject(name, INSTEAD.secondBrowser),
  ]),
);
