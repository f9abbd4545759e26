import type { LocalBrowser } from "../options/browser-options.ts";

/**
 * Code that was written for Playwright counts on what it launches with: no popup blocker, and a
 * mouse, without which `@media (hover: hover)` keeps a server's browser from opening hover menus.
 */
const AS_PLAYWRIGHT = [
  "--disable-popup-blocking",
  "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
];

const DISABLE = "--disable-features=";

/** Chromium heeds only its last list, so ours must hold Stagehand's. A test compares them. */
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

/** What a browser that we launch gets after Stagehand's own arguments. */
export function chromiumArgs({ args = [], ignoreDefaultArgs = [] }: LocalBrowser): string[] {
  const listsFeatures = (arg: string): boolean => arg.startsWith(DISABLE);
  const ignored = Array.isArray(ignoreDefaultArgs)
    ? ignoreDefaultArgs.some(listsFeatures)
    : ignoreDefaultArgs;
  const features = [
    ...(ignored ? [] : [...OFF_IN_STAGEHAND, PAGE_CACHE, ...ADDRESS_BAR_POPUPS]),
    ...args.filter(listsFeatures).map((arg) => arg.slice(DISABLE.length)),
  ];
  // A feature that is in both lists is off, so the caller's request for one must take it out of ours.
  const wanted = args.flatMap((arg) => /^--enable-features=(.*)/.exec(arg)?.[1]?.split(",") ?? []);
  return [
    ...AS_PLAYWRIGHT,
    ...args.filter((arg) => !listsFeatures(arg)),
    DISABLE + features.filter((name) => !wanted.includes(name)).join(","),
  ];
}
