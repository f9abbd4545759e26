import type { Browser } from "../browser/model.ts";

/** All that a page contributes to a snapshot or a diff passes here: whole, and before IDs are added. */
export function admit(browser: Browser, text: string): string {
  return browser.secrets.redact(text).toWellFormed();
}
