import { playwrightScript, type PlaywrightOptions } from "../contract/routines/playwright.ts";
import type { Routine } from "../protocol/routine-format.ts";
import { StagehandFacadeInputError } from "./errors.ts";

/**
 * The source of an ES module that does the routine's job in real Playwright.
 *
 * @example
 * await writeFile("order.mjs", toPlaywright(routine)); // node order.mjs good=Rice
 */
export function toPlaywright(routine: Routine, options?: PlaywrightOptions): string {
  const written = playwrightScript(routine, options);
  if ("problem" in written) throw new StagehandFacadeInputError("invalid_input", written.problem);
  return written.script;
}
