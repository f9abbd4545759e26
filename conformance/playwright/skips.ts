/**
 * Cases that are known to differ from Playwright, by `<area>/<name>`, each with its reason. They
 * still run, and one that matches fails the suite until its entry is removed.
 */
export const SKIPS: Record<string, string> = {};
