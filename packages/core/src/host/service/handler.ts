import { check, group, optionError, rule, whole } from "../options/rules.ts";
import { isFacadePool, type FacadePool } from "../pool/pool-types.ts";
import { Service } from "./service.ts";

export interface FacadeHandlerOptions {
  /** What every client must send. Whoever has it can use every key's browser. */
  token: string;
  /** The largest request, files apart. 8 MiB by default. */
  maxRequestBytes?: number | undefined;
  /** How many calls one key may have running or queued. 16 by default. */
  maxQueued?: number | undefined;
}

export interface FacadeHandler {
  (request: Request): Promise<Response>;
  /**
   * Refuses new calls, waits up to `timeoutMs` (25,000 by default) for those under way, and then
   * closes the pool, which saves every login.
   */
  drain(options?: { timeoutMs?: number | undefined }): Promise<void>;
}

const optionsSchema = group(
  { maxRequestBytes: whole(1_000, Number.MAX_SAFE_INTEGER), maxQueued: whole(1, 10_000) },
  {
    token: rule(
      "at least 16 characters of ASCII, with no space or line break",
      (value) => typeof value === "string" && /^[!-~]{16,}$/.test(value),
    ),
  },
);

/**
 * Serves a pool to `connectFacadePool`. Mount it under any path of any web-standard server.
 *
 * @example
 * const handler = facadeHandler(createFacadePool(), { token: process.env.FACADE_TOKEN });
 * const server = serve({ fetch: handler, port: 8931 }); // From @hono/node-server.
 * process.once("SIGTERM", () => handler.drain().finally(() => server.close()));
 */
export function facadeHandler(pool: FacadePool, options: FacadeHandlerOptions): FacadeHandler {
  if (!isFacadePool(pool)) throw optionError("pool", "must come from createFacadePool()");
  check(optionsSchema, options ?? {});
  const { token, maxRequestBytes = 8 * 1024 * 1024, maxQueued = 16 } = options;
  const service = new Service(pool, maxQueued);
  // Imported late, so that a program with no service does not load Hono.
  const routes = import("./routes.ts").then(({ createRoutes }) =>
    createRoutes(service, { token, maxRequestBytes }),
  );
  return Object.assign(async (request: Request) => (await routes)(request), {
    drain: ({ timeoutMs = 25_000 }: { timeoutMs?: number | undefined } = {}) =>
      service.drain(timeoutMs),
  });
}
