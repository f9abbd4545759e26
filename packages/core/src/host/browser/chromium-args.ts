import type { LocalBrowser } from "../options/browser-options.ts";

/** Without this, the extension cannot be loaded. */
const REQUIRED = "--enable-unsafe-extension-debugging";
const ALLOW_ORIGINS = "--remote-allow-origins=";

/** Stagehand expects these of a browser. A test compares them with its own launcher's. */
const AS_STAGEHAND = [
  // Nothing is fetched or reported in the background.
  "--disable-background-networking",
  "--disable-client-side-phishing-detection",
  "--disable-component-extensions-with-background-pages",
  "--disable-component-update",
  "--disable-default-apps",
  "--disable-domain-reliability",
  "--disable-sync",
  "--force-fieldtrials=*BackgroundTracing/default/",
  "--metrics-recording-only",
  // A tab that nobody looks at runs at full speed.
  "--disable-background-timer-throttling",
  "--disable-backgrounding-occluded-windows",
  "--disable-ipc-flooding-protection",
  "--disable-renderer-backgrounding",
  // Nothing waits for a person, or disturbs one.
  "--disable-hang-monitor",
  "--disable-prompt-on-repost",
  "--mute-audio",
  "--no-default-browser-check",
  "--no-first-run",
  "--password-store=basic",
  "--propagate-iph-for-testing",
  "--use-mock-keychain",
];

/**
 * Code that was written for Playwright counts on what it launches with: no popup blocker, and a
 * mouse, without which `@media (hover: hover)` keeps a server's browser from opening hover menus.
 */
const AS_PLAYWRIGHT = [
  "--disable-popup-blocking",
  "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
];

/** With no class given, Chromium starts a process after some minutes to measure the machine for its own models. */
const PERFORMANCE_CLASS = "--optimization-guide-performance-class=8";

const ENABLE = "--enable-features=";
const DISABLE = "--disable-features=";

/** Pages may offer tools of their own. */
const PAGE_TOOLS = ["WebMCP", "WebMCPTesting", "DevToolsWebMCPSupport"];

const OFF_IN_STAGEHAND = [
  "AutofillServerCommunication",
  "CalculateNativeWinOcclusion",
  "CertificateTransparencyComponentUpdater",
  "DialMediaRouteProvider",
  "InterestFeedContentSuggestions",
  "MediaRouter",
  "OptimizationHints",
  "PrivacySandboxSettings4",
  "RenderDocument",
  "Translate",
];

/** As in Playwright, going back loads a page afresh. Every navigation is cheaper for it, too. */
const PAGE_CACHE = "BackForwardCache";

/** Even a headless Chromium loads the address bar's popups, with a third of its start's work. */
const ADDRESS_BAR_POPUPS = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"];

/** With this, what a page does after a click waits for a frame, and so would the next click. */
const TASK_DEFERRAL = "DeferRendererTasksAfterInput";

/** With these, an `http:` address is tried over https first, and may end on a warning page. */
const HTTPS_FIRST = ["HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades"];

/** An idle browser would keep a process ready for a site that it may never open. */
const SPARE_RENDERER = "SpareRendererForSitePerProcess";

const OFF = [
  ...OFF_IN_STAGEHAND,
  PAGE_CACHE,
  TASK_DEFERRAL,
  ...ADDRESS_BAR_POPUPS,
  ...HTTPS_FIRST,
  SPARE_RENDERER,
];

/**
 * The default arguments with the caller's own, for any Chromium that is started for a facade.
 * `origin` is the extension's, which connects to its own browser. No page may.
 * `features` are further ones to enable by default.
 */
export function chromiumArgs(
  {
    args = [],
    ignoreDefaultArgs = [],
    viewport = { width: 1280, height: 800 },
  }: Pick<LocalBrowser, "args" | "ignoreDefaultArgs" | "viewport">,
  origin: string,
  features: string[] = [],
): string[] {
  const ignores = (begins: string): boolean =>
    Array.isArray(ignoreDefaultArgs)
      ? ignoreDefaultArgs.some((arg) => arg.startsWith(begins))
      : ignoreDefaultArgs;
  const ignored = Array.isArray(ignoreDefaultArgs) ? ignoreDefaultArgs : [];
  const defaults =
    ignoreDefaultArgs === true
      ? []
      : [
          ...AS_STAGEHAND,
          ...AS_PLAYWRIGHT,
          PERFORMANCE_CLASS,
          `--window-size=${viewport.width},${viewport.height}`,
        ];
  // Chromium heeds only the last list of each kind, so the caller's is joined to ours.
  const listed = (flag: string): string[] =>
    args.filter((arg) => arg.startsWith(flag)).flatMap((arg) => arg.slice(flag.length).split(","));
  const on = ignores(ENABLE) ? [] : [...PAGE_TOOLS, ...features];
  // A feature that is in both lists is off, so the caller's request for one must take it out of ours.
  const off = ignores(DISABLE) ? [] : OFF.filter((name) => !listed(ENABLE).includes(name));
  const lists = { [ALLOW_ORIGINS]: [origin], [ENABLE]: on, [DISABLE]: off };
  return [
    ...[REQUIRED, ...defaults].filter((arg) => !ignored.includes(arg)),
    ...args.filter((arg) => !Object.keys(lists).some((flag) => arg.startsWith(flag))),
    ...Object.entries(lists).map(([flag, ours]) => flag + [...ours, ...listed(flag)].join(",")),
  ];
}
