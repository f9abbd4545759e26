import type { RunStart } from "../../protocol/run-messages.ts";
import { createExpect } from "../expect/index.ts";
import { BrowserContext } from "./context.ts";
import { mirrorPages } from "./mirror.ts";
import { pageById, setContext } from "./registry.ts";
import { REFUSED_GLOBALS } from "./unsupported.ts";

// Each of these adds one capability to the classes.
import "./bindings.ts";
import "./element-handle.ts";
import "./captures.ts";
import "./emulation.ts";
import "./highlights.ts";
import "./locator-handlers.ts";
import "./navigation.ts";
import "./page-events.ts";
import "../network/index.ts";
import "./web-storage.ts";

/** The globals through which the code drives the browser. */
export function createApi(start: RunStart): Record<string, unknown> {
  const context = new BrowserContext(start);
  setContext(context);
  mirrorPages(context, start.pages);
  return {
    ...REFUSED_GLOBALS,
    page: pageById(start.current),
    context,
    browser: context.browser(),
    expect: createExpect(),
  };
}
