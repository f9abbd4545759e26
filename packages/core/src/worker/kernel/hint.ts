import { hintsFor } from "../../contract/hints.ts";
import type { Settings } from "../../protocol/wire.ts";

/** Spells an input that a note suggests, in the style of the call that is running. */
export let hint = hintsFor("json");

export function configureHints(settings: Settings): void {
  hint = hintsFor(settings.hints);
}
