/** The service's own process, as a user would write it. It tells its parent the port. */
import { serve } from "@hono/node-server";
import { createFacadePool, facadeHandler, type FacadePoolOptions } from "@stagehand-facade/core";

const { token, options } = JSON.parse(process.argv[2] ?? "") as {
  token: string;
  options: FacadePoolOptions;
};
const handler = facadeHandler(createFacadePool(options), { token });
serve({ fetch: handler, hostname: "127.0.0.1", port: 0 }, ({ port }) => process.send?.(port));
process.once("SIGTERM", () => void handler.drain().finally(() => process.exit()));
