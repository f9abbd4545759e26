import page from "embedded:viewer";
import type { ErrorCode } from "../../contract/error-codes.ts";
import type { ViewRequest } from "../../protocol/person.ts";
import { isFacadeError, StagehandFacadeInputError } from "../errors.ts";
import { isFacadePool, type FacadePool } from "../pool/pool-types.ts";
import type { ViewChannel } from "./types.ts";

export interface LiveViewHandlerOptions {
  /** The app's sign-in: whose browser this request may see and use. Without a key it is refused. */
  keyOf: (request: Request) => string | null | undefined | Promise<string | null | undefined>;
}

const BODY_BYTES = 1024 * 1024;

const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "frame-ancestors 'self'",
  "cross-origin-resource-policy": "same-origin",
  // Tells the page that a refusal is ours, and not a gateway's.
  "live-view": "1",
  // With no referrer at all, a browser would send the page's own requests with the origin "null".
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

/** An error's own message is for a model or a developer, and may name what a visitor must not learn. */
const REFUSALS: Partial<Record<ErrorCode, [status: number, text: string]>> = {
  pool_full: [503, "Every browser is in use. Try again in a moment."],
  request_too_large: [413, "That is too much to send at once."],
  unknown_call: [409, "That no longer waits for an answer."],
};

export function plainReply(status: number, text: string, type = "text/plain"): Response {
  return new Response(text, {
    status,
    headers: { ...HEADERS, "content-type": `${type}; charset=utf-8` },
  });
}

/** Behind a proxy the request's address is not the one that the browser used, so its own word comes first. */
function isFromElsewhere({ headers, url }: Request): boolean {
  const site = headers.get("sec-fetch-site");
  if (site) return site !== "same-origin";
  const origin = headers.get("origin");
  if (origin === null) return false;
  const hosts = [new URL(url).host, headers.get("host"), headers.get("x-forwarded-host")];
  return !URL.canParse(origin) || !hosts.includes(new URL(origin).host);
}

async function readRequest({ body }: Request): Promise<ViewRequest> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, stream) {
      if ((size += piece.length) <= BODY_BYTES) stream.enqueue(piece);
    },
  });
  const text = await new Response(body?.pipeThrough(limit)).text();
  if (size > BODY_BYTES) throw new StagehandFacadeInputError("request_too_large", "");
  try {
    return Object(JSON.parse(text)) as ViewRequest;
  } catch {
    throw new StagehandFacadeInputError("invalid_input", "The command is malformed.");
  }
}

async function answer(request: Request, view: ViewChannel): Promise<Response> {
  const body = await readRequest(request);
  if (body.type !== "next") {
    await view.act(body);
    return Response.json({}, { headers: HEADERS });
  }
  const seen = { state: Number(body.seen?.state) || 0, frame: Number(body.seen?.frame) || 0 };
  const options = { frames: body.frames !== false, signal: request.signal };
  return Response.json(await view.next(seen, options), { headers: HEADERS });
}

/** The page, and all that it sends, have one address. So it needs no route below its own. */
export async function serveView(request: Request, view: ViewChannel): Promise<Response> {
  if (request.method === "GET" || request.method === "HEAD")
    return plainReply(200, page, "text/html");
  if (isFromElsewhere(request)) return plainReply(403, "The live view answers only its own page.");
  if (request.method !== "POST") return plainReply(405, "The live view takes GET and POST.");
  try {
    return await answer(request, view);
  } catch (error) {
    if (request.signal.aborted) return plainReply(499, "");
    if (!isFacadeError(error)) throw error;
    if (error.code === "invalid_input") return plainReply(400, error.message);
    const unreachable = `The browser cannot be reached (${error.code}).`;
    return plainReply(...(REFUSALS[error.code] ?? [502, unreachable]));
  }
}

/**
 * Serves each user the live view of their own browser, for a local or a connected pool. Give it the
 * `GET` and `POST` of any one address, and put that address in an `<iframe>`.
 *
 * @example
 * const view = liveViewHandler(pool, { keyOf: async (request) => (await signedIn(request))?.id });
 * export { view as GET, view as POST };
 */
export function liveViewHandler(
  pool: FacadePool,
  options: LiveViewHandlerOptions,
): (request: Request) => Promise<Response> {
  const keyOf = options?.keyOf;
  if (!isFacadePool(pool) || typeof keyOf !== "function")
    throw new StagehandFacadeInputError(
      "invalid_option",
      "liveViewHandler takes a pool, and { keyOf }, which gives the key of a request's user.",
    );
  return async (request) => {
    const key = await keyOf(request);
    if (typeof key !== "string" || !key) return plainReply(401, "Sign in to see this browser.");
    return await serveView(request, pool.for(key).view);
  };
}
