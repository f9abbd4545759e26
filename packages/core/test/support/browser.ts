import { Stagehand, localBrowser } from "@browserbasehq/stagehand";
import { afterAll, afterEach, beforeAll } from "vitest";
import { chromiumArgs } from "../../src/host/browser/chromium-args.ts";
import { StagehandFacadeTools } from "../../src/index.ts";
import { LOOPBACK_ONLY } from "./loopback.ts";
import { serve, type Route, type Site } from "./site.ts";

type Options = ConstructorParameters<typeof StagehandFacadeTools>[1];

export { LOOPBACK_ONLY };

/** Stagehand's own features, less the address bar's popups, which only slow a start. */
const QUICK_START = chromiumArgs({ args: ["--enable-features=BackForwardCache"] }, "*").filter(
  (arg) => arg.startsWith("--disable-features="),
);

export async function launchStagehand() {
  const browser = await localBrowser.launch({
    headless: true,
    args: [...LOOPBACK_ONLY, ...QUICK_START],
  });
  const stagehand = await Stagehand.create({ browser, logging: { level: "off" } });
  return { stagehand, browser };
}

let inNewContexts = false;

/** Declares tests in which `open` leaves a tab of a new, isolated context current. */
export async function withNewContexts(declare: () => unknown) {
  inNewContexts = true;
  try {
    await declare();
  } finally {
    inNewContexts = false;
  }
}

/** For a test that works through the browser's owner, who has no part in an isolated context. */
export const isInNewContext = () => inNewContexts;

/** One real browser for a whole test file. Each test gets a fresh tab, site and facade from `open`. */
export function useBrowser(isolated = inNewContexts) {
  let launched: Awaited<ReturnType<typeof launchStagehand>>;
  const opened: { site: Site; tools: StagehandFacadeTools }[] = [];

  beforeAll(async () => {
    launched = await launchStagehand();
  });
  afterEach(async () => {
    for (const { site, tools } of opened.splice(0)) {
      site.close();
      await tools.close();
    }
  });
  afterAll(() => launched.browser.close());

  /** Serves `routes` (or one page of HTML), and opens "/" in the only tab. */
  return async function open(routes: string | Record<string, Route>, options: Options = {}) {
    const { stagehand, browser } = launched;
    const site = await serve(typeof routes === "string" ? { "/": routes } : routes);
    const stale = await browser.context.pages();
    const page = await browser.context.newPage();
    await Promise.all([browser.context.clearCookies(), ...stale.map((tab) => tab.close())]);
    await page.goto(`${site.origin}/`, { waitUntil: "load" });
    const tools = new StagehandFacadeTools(stagehand, { keeperPage: false, ...options });
    opened.push({ site, tools });
    if (isolated)
      await tools.run(
        `await (await (await browser.newContext()).newPage()).goto("${site.origin}/")`,
      );

    /** The text that the model would be shown. */
    const text = async (name: string, input?: unknown) =>
      (await tools.call(name, input)).content
        .map((part) => (part.type === "text" ? part.text : ""))
        .join("\n");
    return { tools, site, stagehand, browser, text };
  };
}
