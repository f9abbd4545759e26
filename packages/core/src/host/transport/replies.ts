import * as z from "zod/mini";
import { limits } from "../../contract/limits.ts";
import { STEP_KINDS } from "../../protocol/steps.ts";
import type { ToolCall } from "../../contract/tool-inputs.ts";
import type { FrameIn, Outcome, Reply } from "../../protocol/wire.ts";
import type { ResultFor } from "../call/call-record.ts";
import { debugFromWorker, debugging } from "../debug.ts";
import { inputError } from "../errors.ts";
import { decodedBytes, isBase64 } from "../files/base64.ts";

const base64 = z.string().check(z.refine(isBase64));
const count = z.int().check(z.nonnegative());
const image = { data: base64, mimeType: z.enum(["image/png", "image/jpeg"]) };

const step = z.object({
  kind: z.enum(STEP_KINDS),
  url: z.string(),
  element: z.optional(z.object({ role: z.string(), name: z.string() })),
  value: z.optional(z.string()),
  code: z.optional(z.string()),
  dialog: z.optional(z.literal("accept")),
});
const stepRecord = z.object({
  id: count,
  words: z.string(),
  state: z.enum(["asking", "running", "done", "failed", "denied", "stale", "person"]),
  by: z.optional(z.enum(["hook", "view"])),
});

const frameSchema = z.union([
  z.object({ missing: z.literal(true) }),
  z.object({ text: z.string(), more: z.boolean() }),
]);

const replySchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("ask"),
    ask: z.discriminatedUnion("for", [
      z.object({ for: z.literal("approval"), step }),
      z.object({ for: z.literal("steps"), steps: z.array(step) }),
      z.object({ for: z.literal("secret"), name: z.string() }),
      z.object({ for: z.literal("handoff"), text: z.string(), url: z.string() }),
      z.object({ for: z.literal("handback") }),
      z.object({ for: z.literal("upload"), path: z.string(), offset: count }),
      z.object({ for: z.literal("file"), path: z.string() }),
      z.object({ for: z.literal("pdfReader"), name: z.string() }),
      z.object({
        for: z.literal("downloadPart"),
        id: z.guid(),
        name: z.string(),
        offset: count,
        base64,
        last: z.boolean(),
      }),
    ]),
  }),
  z.object({
    kind: z.literal("outcome"),
    value: z.optional(z.unknown()),
    failure: z.optional(
      z.object({
        kind: z.enum(["input", "syntax", "execution", "timeout", "aborted", "lost"]),
        code: z.string(),
        message: z.string(),
        name: z.optional(z.string()),
        stack: z.optional(z.string()),
        completed: z.optional(count),
        expected: z.optional(z.string()),
        found: z.optional(z.string()),
      }),
    ),
    content: z.optional(
      z.array(
        z.discriminatedUnion("type", [
          z.object({ type: z.literal("text"), text: z.string() }),
          z.object({ type: z.literal("image"), ...image }),
        ]),
      ),
    ),
    artifacts: z.optional(
      z.array(
        z.object({
          path: z.string(),
          format: z.enum(["png", "jpeg", "webp", "pdf", "json", "any"]),
          base64,
          copyOf: z.optional(z.string()),
        }),
      ),
    ),
    warnings: z.optional(z.array(z.string())),
    closeRequested: z.optional(z.boolean()),
    trace: z.optional(
      z.object({
        input: z.string(),
        url: z.string(),
        title: z.string(),
        notices: z.array(z.string()),
        picture: z.optional(base64),
        steps: z.optional(z.array(stepRecord)),
      }),
    ),
  }),
]);

const debugSchema = z.object({
  debug: z.optional(z.array(z.object({ area: z.string(), text: z.string() }))),
});

const actionsSchema = z.object({ completed: count, url: z.string() });
const screenshotSchema = z.object(image);

export function malformed(reason: string): Error {
  return inputError("malformed_reply", { reason });
}

function parse<T>(schema: z.ZodMiniType<T>, value: unknown, name: string): T {
  const parsed = z.safeParse(schema, value);
  if (parsed.success) return parsed.data;
  throw malformed(`bad ${String(parsed.error.issues[0]?.path[0] ?? name)}`);
}

export function parseFrame(value: unknown): FrameIn {
  const parsed = z.safeParse(frameSchema, value);
  if (!parsed.success) throw malformed("bad frame");
  return parsed.data;
}

export function parseReply(text: string): Reply {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw malformed("not JSON");
  }
  if (debugging) debugFromWorker(z.safeParse(debugSchema, json).data?.debug);
  return parse(replySchema, json, "reply");
}

function checkSize(bytes: number, limit: number): void {
  if (bytes > limit) throw inputError("value_too_large", { bytes, limit });
}

/** Checks that an outcome answers this call, and measures its value again. */
export function checkOutcome(outcome: Outcome, call: ToolCall, resultFor: ResultFor): void {
  const { value, failure, content } = outcome;
  if (failure) return;
  if (resultFor === "model") {
    if (!content?.length) throw malformed("bad content");
  } else if (call.tool === "snapshot") {
    if (typeof value !== "string") throw malformed("bad value");
  } else if (call.tool === "screenshot") {
    const parsed = z.safeParse(screenshotSchema, value);
    if (!parsed.success) throw malformed("bad value");
    checkSize(decodedBytes(parsed.data.data), limits.fileBytes);
  } else if ("actions" in call.input) {
    if (!z.safeParse(actionsSchema, value).success) throw malformed("bad value");
  } else if (!("code" in call.input)) {
    if (typeof value !== "object" || value === null) throw malformed("bad value");
  } else if (value !== undefined) {
    checkSize(Buffer.byteLength(JSON.stringify(value)), limits.valueBytes);
  }
}
