import type { Protocol } from "devtools-protocol";
import type { Browser } from "../../browser/browser.ts";
import type { Tab } from "../../browser/tab.ts";
import { ignore } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";

const IS_HEADLESS = navigator.userAgent.includes("HeadlessChrome");

function metricsOf(size: {
  width: number;
  height: number;
}): Protocol.Emulation.SetDeviceMetricsOverrideRequest {
  return {
    ...size,
    screenWidth: size.width,
    screenHeight: size.height,
    deviceScaleFactor: 0,
    mobile: false,
  };
}

/** Keeps each tab's viewport size at hand, because `page.viewportSize()` is synchronous. */
export class Viewports {
  constructor(browser: Browser) {
    browser.on("session", ({ tab, session }) => {
      // As in Playwright. Otherwise every scrolling box is narrower than a script expects.
      if (IS_HEADLESS) session.post("Emulation.setScrollbarsHidden", { hidden: true });
      if (session !== tab.session) return;
      const { viewport } = browser.settings;
      if (viewport) session.post("Emulation.setDeviceMetricsOverride", metricsOf(viewport));
      this.#measure(tab).catch(ignore);
      session.on("Page.frameResized", () => void this.#measure(tab).catch(ignore));
    });
  }

  async resize(
    progress: Progress,
    tab: Tab,
    size: { width: number; height: number },
  ): Promise<void> {
    await progress.race(tab.session.send("Emulation.setDeviceMetricsOverride", metricsOf(size)));
    // The page's resize listeners run with its next frame.
    const world = await tab.mainFrame.world(progress);
    await world.call(progress, "nextFrame", undefined).catch(ignore);
    await progress.race(this.#measure(tab));
  }

  async #measure(tab: Tab): Promise<void> {
    const { result } = await tab.session.send("Runtime.evaluate", {
      expression: "({width:innerWidth,height:innerHeight})",
      returnByValue: true,
    });
    const { width, height } = (result.value ?? {}) as { width?: unknown; height?: unknown };
    tab.viewport = { width: Number(width), height: Number(height) };
    tab.report("resized", tab);
  }
}
