const BORDER =
  "Playwright leaves the border and padding of a cross-origin `<iframe>` out of its boxes and positions, and can miss the element. The facade counts them.";

/**
 * Cases that are known to differ from Playwright, by `<area>/<name>`, each with its reason. They
 * still run, and one that matches fails the suite until its entry is removed.
 */
export const SKIPS: Record<string, string> = {
  "embedding/a cross-origin frame scaled, with a border and padding": BORDER,
  "embedding/boxes and positions inside frames": BORDER,
  "embedding/the errors of a detached cross-origin frame":
    "Using a cross-origin frame that was removed throws `Frame was detached`, as for any other frame. Playwright says that the page was closed.",
  "quirks/a bigint and minus zero as text":
    "A console message shows `5n` and `-0`, where Playwright shows `undefined` and `0`.",
  "quirks/bytes through evaluate":
    "A `Buffer` argument and an `ArrayBuffer` result keep their bytes. Playwright turns them into plain objects.",
  "quirks/files for a text input":
    "`setInputFiles()` on an input that takes no files throws. Playwright does nothing.",
  "scripts/waitForFunction with a promise of false":
    "`waitForFunction()` with an async function waits until its result is truthy. Playwright returns the first result, whatever it is.",
};

/** With those that differ only in a browser that `createFacade` did not launch. */
export const ALL_SKIPS: Record<string, string> = {
  ...SKIPS,
  "history/going back runs the page afresh":
    "`goBack()` can bring a page back from the back/forward cache as it was left, unless `createFacade` launched the browser. Playwright loads the page again.",
  "quirks/a popup without a gesture":
    "A popup that no action asked for is blocked, unless `createFacade` launched the browser or it has `--disable-popup-blocking`.",
  "quirks/hover media queries match":
    "On a machine without a mouse, `@media (hover: hover)` does not match, unless `createFacade` launched the browser.",
};
