import { createFacadePool } from "@stagehand-facade/core";

/** eve does not say when a session ends, so the pool closes a browser once it has been idle. */
export const browsers = createFacadePool({
  // The demo's own settings, such as --headed.
  optionsFor: () => JSON.parse(process.env["FACADE_OPTIONS"] ?? "{}"),
});
