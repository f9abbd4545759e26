import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";

export const assets = serveStatic({ root: fileURLToPath(new URL("../public", import.meta.url)) });
