import type { Values } from "../settings/flags.ts";
import type { Settings } from "../settings/settings.ts";
import type { Handoffs } from "./handoffs.ts";

/** What the executable gives either transport. */
export interface Serving {
  values: Values;
  options: Settings;
  /** With `--live-view`. */
  handoffs: Handoffs | undefined;
  /** Gives the name of the first signal to stop. */
  stopped: Promise<string>;
}
