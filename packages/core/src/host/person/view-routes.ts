import bundle from "embedded:bundle";
import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import * as z from "zod/mini";
import { personInputs, type ViewUpdate } from "../../protocol/person.ts";
import { messageOf } from "../errors.ts";
import { onAbort } from "../waits.ts";
import type { LiveViewSession } from "./live-view-session.ts";

/** A page that hears nothing for much longer than this knows that its connection is dead. */
const POLL_MS = 10_000;
const BODY_BYTES = 1024 * 1024;
/** Any port, since a tunnel's need not be ours. A name that an attacker points at loopback is refused. */
const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  // With no referrer at all, a browser would send the page's own requests with the origin "null".
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

const answerSchema = z.object({
  id: z.int(),
  approve: z.boolean(),
  reason: z.optional(z.string()),
});

type Reply = [status: number, body: string | object];

function isToken(given: string, token: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(token));
}

/** Gives nothing for a body that is too long, or no JSON. */
async function readJson(request: IncomingMessage): Promise<unknown> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of request as AsyncIterable<Buffer>) {
    if ((size += piece.length) <= BODY_BYTES) pieces.push(piece);
  }
  try {
    return size > BODY_BYTES ? undefined : JSON.parse(Buffer.concat(pieces).toString());
  } catch {
    return undefined;
  }
}

async function act(viewSession: LiveViewSession, name: string, body: unknown): Promise<Reply> {
  const malformed: Reply = [400, `The request is malformed, or over ${BODY_BYTES} bytes.`];
  if (name === "take-over") await viewSession.takeOver();
  else if (name === "hand-back") await viewSession.handBack();
  else if (name === "input") {
    const { data: inputs } = z.safeParse(personInputs, body);
    if (!inputs) return malformed;
    if (!viewSession.held) return [409, "Take over first."];
    await viewSession.input(inputs);
  } else if (name === "answer") {
    const { data } = z.safeParse(answerSchema, body);
    if (!data) return malformed;
    const verdict = data.approve || { deny: data.reason?.trim() || "A person said no" };
    if (!viewSession.answer(data.id, verdict))
      return [409, "That step no longer waits for an answer."];
  } else return [404, "Not found."];
  return [200, {}];
}

/** The live view's page and what it calls. `onWaiting` counts the pages that wait for news. */
export function viewRoutes(
  viewSession: LiveViewSession,
  token: string,
  closing: AbortSignal,
  onWaiting: (change: 1 | -1) => void,
): RequestListener {
  async function next(query: URLSearchParams, response: ServerResponse): Promise<ViewUpdate> {
    const seen = { state: Number(query.get("state")), frame: Number(query.get("frame")) };
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), POLL_MS);
    const stopListening = onAbort(closing, () => stop.abort());
    response.once("close", () => stop.abort());
    onWaiting(1);
    try {
      const update = closing.aborted
        ? undefined
        : await viewSession.next(seen, query.has("frames"), stop.signal);
      if (update && !closing.aborted) return update;
      const { tabs, steps, problem } = viewSession.state;
      return { seen, state: { phase: "ended", tabs, steps, problem } };
    } finally {
      onWaiting(-1);
      clearTimeout(timer);
      stopListening();
    }
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<Reply> {
    const { host = "", origin = `http://${host}` } = request.headers;
    if (!LOOPBACK.test(host) || origin !== `http://${host}`)
      return [403, "The live view answers only its own page, on loopback."];
    const url = URL.parse(`http://view${request.url}`);
    const [, given = "", name] = url?.pathname.split("/") ?? [];
    if (!url || !isToken(given, token)) return [404, "No live view has this address."];
    if (request.method === "GET" && name === "next")
      return [200, await next(url.searchParams, response)];
    if (closing.aborted) return [410, "This live view has ended."];
    if (request.method === "POST") return act(viewSession, name ?? "", await readJson(request));
    if (name) return [404, "Not found."];
    response.setHeader("content-type", "text/html; charset=utf-8");
    return [200, bundle.sources.viewer];
  }

  return (request, response) =>
    void route(request, response)
      .catch((error: unknown): Reply => [502, messageOf(error)])
      .then(([status, body]) => {
        const isText = typeof body === "string";
        const type = isText ? "text/plain; charset=utf-8" : "application/json";
        if (!response.hasHeader("content-type")) response.setHeader("content-type", type);
        response.writeHead(status, HEADERS).end(isText ? body : JSON.stringify(body));
      });
}
