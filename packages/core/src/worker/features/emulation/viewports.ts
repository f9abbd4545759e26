import type { Protocol } from "devtools-protocol";
import type { DeviceSettings } from "../../../protocol/wire.ts";
import type { Browser, Tab } from "../../browser/model.ts";
import { ignore } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";

const IS_HEADLESS = navigator.userAgent.includes("HeadlessChrome");
const PORTRAIT = { type: "portraitPrimary", angle: 0 } as const;
const LANDSCAPE = { type: "landscapePrimary", angle: 90 } as const;
/** In an override, a size of zero leaves the window's own. */
const UNSIZED = { width: 0, height: 0 };

function metricsOf(
  size: { width: number; height: number },
  { screen = size, deviceScaleFactor = 0, isMobile = false }: DeviceSettings = {},
): Protocol.Emulation.SetDeviceMetricsOverrideRequest {
  const orientation = size.width > size.height ? LANDSCAPE : PORTRAIT;
  return {
    ...size,
    screenWidth: screen.width,
    screenHeight: screen.height,
    deviceScaleFactor,
    mobile: isMobile,
    screenOrientation: isMobile ? orientation : undefined,
  };
}

/** Keeps each tab's viewport size at hand, because `page.viewportSize()` is synchronous. */
export class Viewports {
  /** A phone lays out a page that was made for desktops wider than itself, so it is not measured. */
  readonly #mobileSizes = new WeakMap<Tab, { width: number; height: number }>();

  constructor(browser: Browser) {
    browser.on("session", ({ tab, session }) => {
      // As in Playwright. Otherwise every scrolling box is narrower than a script expects.
      if (IS_HEADLESS) session.post("Emulation.setScrollbarsHidden", { hidden: true });
      if (session !== tab.session) return;
      const { viewport, device } = tab.context.emulation(browser.settings);
      if (viewport ?? device?.deviceScaleFactor)
        session.post("Emulation.setDeviceMetricsOverride", metricsOf(viewport ?? UNSIZED, device));
      if (viewport && device?.isMobile) this.#mobileSizes.set(tab, viewport);
      this.#measure(tab).catch(ignore);
      session.on("Page.frameResized", () => void this.#measure(tab).catch(ignore));
    });
  }

  async resize(
    progress: Progress,
    tab: Tab,
    size: { width: number; height: number },
  ): Promise<void> {
    const { device } = tab.context.emulation(tab.browser.settings);
    const metrics = metricsOf(size, { ...device, screen: size });
    if (metrics.mobile) this.#mobileSizes.set(tab, size);
    await progress.race(tab.session.send("Emulation.setDeviceMetricsOverride", metrics));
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
    tab.viewport = this.#mobileSizes.get(tab) ?? { width: Number(width), height: Number(height) };
    tab.report("resized", tab);
  }
}
