import type { Case } from "./load-cases.ts";

const TAB_STATE =
  /go(Back|Forward)|history\.|addInitScript|setViewportSize|emulateMedia|setExtraHTTPHeaders|clock\.|beforeunload|window\.name|(mouse|keyboard)\.down|page\.close|consoleMessages|pageErrors|\.requests\(/;

/**
 * Opening a tab costs more than most cases do, so they share one. This finds those that read or
 * change what a tab keeps across navigations.
 */
export function needsOwnTab({ code, pages }: Pick<Case, "code" | "pages">): boolean {
  return TAB_STATE.test(code + JSON.stringify(pages));
}
