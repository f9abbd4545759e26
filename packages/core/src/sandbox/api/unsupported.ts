/** All of Playwright's members that are left out, each with the nearest thing that works. */
import { APIRequestContext } from "../network/api-request.ts";
import { Browser, BrowserContext } from "./context.ts";
import { extend } from "./extend.ts";
import { Frame } from "./frame.ts";
import { Page } from "./page.ts";
import { refusal, refusedObject } from "./refusal.ts";

interface Gaps {
  type: abstract new (...args: never[]) => unknown;
  methods?: Record<string, string>;
  /** Properties that hold an object with methods of its own. */
  objects?: Record<string, string>;
}

const NO_PERSON = "No person is watching the browser. Use the snapshot tool to look at the page.";
const NO_CDP = "Use the methods of page and context, or page.evaluate().";
const NO_RECORDING = "Use page.screenshot() or console.log() to record what happens.";
const ONE_CONTEXT =
  "There is one context, and a second could not be isolated from it. Use context.newPage(), which shares its cookies, and context.clearCookies() to start afresh.";
const NO_WEBMCP = "Use locators, or call the page's own functions with page.evaluate().";
const NO_ROUTES = {
  routeFromHAR: "Use route() with route.fulfill().",
  routeWebSocket:
    'Watch a socket with page.on("websocket"), or replace WebSocket with page.addInitScript().',
};
const ONE_BROWSER = "The browser is running already: use the globals page, context and browser.";

const GAPS: Record<string, Gaps> = {
  page: {
    type: Page,
    methods: {
      ...NO_ROUTES,
      cancelPickLocator: NO_PERSON,
      pause: NO_PERSON,
      pickLocator: NO_PERSON,
    },
    objects: {
      coverage: "Use page.evaluate() with the Performance API to see what was loaded.",
      screencast: NO_RECORDING,
      webmcp: NO_WEBMCP,
    },
  },
  frame: { type: Frame, objects: { webmcp: NO_WEBMCP } },
  context: {
    type: BrowserContext,
    methods: {
      ...NO_ROUTES,
      newCDPSession: NO_CDP,
      serviceWorkers: "Use page.evaluate(() => navigator.serviceWorker.getRegistrations()).",
    },
    objects: {
      credentials: "Sign in through the page's own form.",
      debugger: NO_PERSON,
      tracing: NO_RECORDING,
    },
  },
  request: { type: APIRequestContext, objects: { tracing: NO_RECORDING } },
  browser: {
    type: Browser,
    methods: {
      bind: ONE_BROWSER,
      newBrowserCDPSession: NO_CDP,
      newContext: ONE_CONTEXT,
      newPage: ONE_CONTEXT,
      startTracing: NO_RECORDING,
      stopTracing: NO_RECORDING,
      unbind: ONE_BROWSER,
    },
  },
};

for (const [owner, { type, methods = {}, objects = {} }] of Object.entries(GAPS)) {
  for (const [name, instead] of Object.entries(methods))
    extend(type, { [name]: refusal(`${owner}.${name}`, instead) });
  for (const [name, instead] of Object.entries(objects))
    extend(type, { [name]: refusedObject(`${owner}.${name}`, instead) });
}

/** What a script that was written to run on its own would reach for. */
export const REFUSED_GLOBALS = Object.fromEntries(
  ["chromium", "firefox", "webkit"].map((name) => [name, refusedObject(name, ONE_BROWSER)]),
);
