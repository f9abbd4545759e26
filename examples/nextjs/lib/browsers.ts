import { createFacadePool, type FacadePool } from "@stagehand-facade/core";

const kept = globalThis as { browsers?: FacadePool };

/**
 * A browser for each chat, closed once it has been idle. A hot reload runs this module again, so the
 * pool is kept outside it. The variable holds the demo's own settings, such as --headed.
 */
export const browsers = (kept.browsers ??= createFacadePool(
  JSON.parse(process.env.FACADE_OPTIONS ?? "{}"),
));
