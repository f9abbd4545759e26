import type { RunStart } from "../../protocol/run-messages.ts";
import { createExpect } from "../expect/index.ts";
import { relayDownloads } from "../network/download.ts";
import { relayRequests } from "../network/request-events.ts";
import { relayRoutes } from "../network/routing.ts";
import { relayWebSockets } from "../network/web-socket.ts";
import { Browser } from "./browser.ts";
import { answerBindingCalls } from "./injections.ts";
import { runLocatorHandlers } from "./locator-handlers.ts";
import { mirrorPages } from "./mirror.ts";
import { relayPageEvents } from "./page-events.ts";
import { pageById } from "./registry.ts";
import { REFUSED_GLOBALS } from "./unsupported.ts";

/** The globals through which the code drives the browser. */
export function createApi(start: RunStart): Record<string, unknown> {
  const browser = new Browser(start);
  mirrorPages(start.pages);
  relayPageEvents();
  relayRequests();
  relayRoutes();
  relayDownloads();
  relayWebSockets();
  answerBindingCalls();
  runLocatorHandlers();
  const page = pageById(start.current);
  return { ...REFUSED_GLOBALS, page, context: page.context(), browser, expect: createExpect() };
}
