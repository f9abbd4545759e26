import { createHash, timingSafeEqual } from "node:crypto";
import { bodyLimit } from "hono/body-limit";
import { Hono, type Context } from "hono";
import * as z from "zod/mini";
import type { ErrorCode } from "../../contract/error-codes.ts";
import { inputError, StagehandFacadeInputError } from "../errors.ts";
import { checkKey } from "../pool/pool-types.ts";
import { ignore, sleep } from "../waits.ts";
import { methods } from "./methods.ts";
import { advertisedBy, asFacadeError, type Service } from "./service.ts";
import { watchStream } from "./watch-stream.ts";
import { ADMISSION_MS, KEY_HEADER, SERVICE_HEADER, toWireError, type Method } from "./wire.ts";

/** Only the end of a path counts, so that the handler can be mounted under any other. */
const ROUTE = /\/(?:v1\/(?:calls(?:\/[^/]+)?|files|tools|view|watch)|health|metrics)$/;
const LINES = { "content-type": "application/x-ndjson", "x-accel-buffering": "no" };

const STATUSES: Partial<Record<ErrorCode, [status: number, retryAfterSeconds?: number]>> = {
  unauthorized: [401],
  unknown_file: [404],
  unknown_request: [404],
  other_service: [409],
  request_too_large: [413],
  queue_full: [429, 1],
  service_failed: [500],
  closed: [503],
  pool_full: [503, 5],
  service_draining: [503, 1],
};

const count = z.int().check(z.nonnegative());
const callBody = z.object({
  id: z.string().check(z.regex(/^[\w-]{8,128}$/)),
  method: z.enum(Object.keys(methods) as Method[]),
  params: z.optional(z.record(z.string(), z.unknown())),
  steps: z.optional(count),
});
const viewBody = z.object({
  seen: z.object({ state: count, frame: count }),
  frames: z.optional(z.boolean()),
});

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

function keyOf({ req }: Context): string {
  let key = "";
  try {
    key = decodeURIComponent(req.header(KEY_HEADER) ?? "");
  } catch (error) {
    ignore(error);
  }
  checkKey(key);
  return key;
}

async function bodyOf<T>({ req }: Context, schema: z.ZodMiniType<T>): Promise<T> {
  const { data, error } = z.safeParse(schema, await req.json().catch(ignore));
  if (data) return data;
  const field = error?.issues[0]?.path.join(".") || "body";
  throw new StagehandFacadeInputError("invalid_input", `The request's ${field} is malformed.`);
}

export function createRoutes(
  service: Service,
  { token, maxRequestBytes }: { token: string; maxRequestBytes: number },
): (request: Request) => Promise<Response> {
  const { pool, metrics } = service;
  const expected = digest(token);
  const app = new Hono({ getPath: ({ url }) => ROUTE.exec(new URL(url).pathname)?.[0] ?? "/" });
  const limited = bodyLimit({
    maxSize: maxRequestBytes,
    onError: () => Promise.reject(inputError("request_too_large", { limit: maxRequestBytes })),
  });

  app.onError((thrown) => {
    const error = asFacadeError(thrown);
    const [status, retryAfter] = STATUSES[error.code] ?? [400];
    metrics.refused(error.code);
    const headers = new Headers(retryAfter ? { "retry-after": String(retryAfter) } : {});
    if (status === 401) headers.set("www-authenticate", "Bearer");
    return Response.json({ error: toWireError(error) }, { status, headers });
  });

  app.get("/health", (c) => (service.draining ? c.text("draining\n", 503) : c.text("ok\n")));

  app.use(async ({ req }, next) => {
    const given = /^Bearer +(.+)$/i.exec(req.header("authorization") ?? "")?.[1] ?? "";
    if (!timingSafeEqual(digest(given), expected)) throw inputError("unauthorized");
    await next();
  });

  app.get("/metrics", (c) =>
    c.body(metrics.text(pool.usage?.()), 200, { "content-type": "text/plain; version=0.0.4" }),
  );

  app.get("/v1/tools", (c) => c.json(advertisedBy(pool)));

  app.post("/v1/calls", limited, async (c) => {
    const body = await bodyOf(c, callBody);
    if ((c.req.header(SERVICE_HEADER) ?? service.id) !== service.id)
      throw inputError("other_service");
    const entry = service.submit(keyOf(c), body);
    const answered = new AbortController();
    await Promise.race([entry.admitted, sleep(ADMISSION_MS, answered.signal)]).finally(() =>
      answered.abort(),
    );
    return c.body(entry.read(body.steps ?? 0), 200, LINES);
  });

  app.delete("/v1/calls/:id", (c) => {
    service.abort(keyOf(c), c.req.param("id"));
    return c.body(null, 204);
  });

  app.put("/v1/files", async (c) => {
    const { body, headers, signal } = c.req.raw;
    const file = {
      name: c.req.query("name") ?? "",
      size: Number(headers.get("content-length")),
      stream: () => body ?? new Blob([]).stream(),
    };
    return c.json(await service.during(pool.for(keyOf(c)).addFile(file, { signal })));
  });

  app.get("/v1/files", (c) => pool.for(keyOf(c)).serveFile(c.req.query("name") ?? ""));

  app.post("/v1/view", limited, async (c) => {
    const { seen, frames } = await bodyOf(c, viewBody);
    return c.json(await pool.for(keyOf(c)).view.next(seen, { frames, signal: c.req.raw.signal }));
  });

  app.get("/v1/watch", async (c) => {
    const facade = await pool.get(keyOf(c), { signal: c.req.raw.signal });
    return c.body(watchStream(facade, c.req.query("frames") !== "false"), 200, LINES);
  });

  app.all("*", () => {
    throw new StagehandFacadeInputError("unknown_request", "The service has no such route.");
  });

  return async (request) => {
    const response = await app.fetch(request);
    response.headers.set(SERVICE_HEADER, service.id);
    response.headers.set("cache-control", "no-store");
    return response;
  };
}
