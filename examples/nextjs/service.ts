// The browsers live in this process, so that the web server can restart, or be many.
import { DatabaseSync } from "node:sqlite";
import { serve } from "@hono/node-server";
import {
  createFacadePool,
  facadeHandler,
  keepBrowsersFrom,
  type Step,
  type StorageState,
} from "@stagehand-facade/core";

const database = new DatabaseSync(process.env.LOGINS ?? "logins.db");
database.exec("CREATE TABLE IF NOT EXISTS logins (user TEXT PRIMARY KEY, state TEXT NOT NULL)");
const read = database.prepare("SELECT state FROM logins WHERE user = ?");
const write = database.prepare("INSERT OR REPLACE INTO logins VALUES (?, ?)");

/** A rule for the demo shop, where only the checkout can spend money. Write one for your own sites. */
function needsApproval({ kind, url }: Step): boolean {
  if (["script", "request", "tool"].includes(kind)) return true;
  return url.includes("/checkout") && !["goto", "fill", "select", "check"].includes(kind);
}

const pool = createFacadePool({
  // The demo's own settings, such as --headed.
  ...JSON.parse(process.env.FACADE_OPTIONS ?? "{}"),
  approve: (step) => (needsApproval(step) ? "wait" : true),
  storageState: {
    async load(user) {
      const row = read.get(user);
      return row && (JSON.parse(row.state as string) as StorageState);
    },
    async save(user, state) {
      write.run(user, JSON.stringify(state));
    },
  },
});

const handler = facadeHandler(pool, { token: process.env.FACADE_TOKEN ?? "" });
const port = Number(process.env.PORT ?? 8787);
serve({ fetch: handler, hostname: "127.0.0.1", port }, (address) => {
  keepBrowsersFrom(address);
  console.log(`The browser service is at http://127.0.0.1:${address.port}`);
});
for (const signal of ["SIGTERM", "SIGINT"]) {
  process.once(signal, () => void handler.drain().finally(() => process.exit()));
}
