import * as z from "zod/mini";
import type { ApiResponseData, Header, Sizes } from "../network.ts";
import { amount, command, context, flag, options, text } from "./define.ts";

const id = z.int();
const headers = z.array(z.strictObject({ name: text, value: text }));
const credentials = z.strictObject({ username: text, password: text, origin: z.optional(text) });

export type Credentials = z.infer<typeof credentials>;

/** Every body is in base64. */
export const networkCommands = {
  // What these three find is sent as `exchange` events, ahead of the reply.
  "page.requests": command<number[]>()({ page: text }),
  "frame.response": command()({ frame: text, loaderId: text }),
  "exchange.wait": command()({ id, for: z.enum(["response", "end"]) }),
  "exchange.headers": command<Header[]>()({ id, of: z.enum(["request", "response"]) }),
  "exchange.body": command<string>()({ id }),
  "exchange.sizes": command<Sizes>()({ id }),

  "route.intercept": command()({ contexts: z.array(z.nullable(text)), pages: z.array(text) }),
  "route.abort": command()({ id, errorCode: text }),
  "route.continue": command()({
    id,
    options: options({ url: text, method: text, headers, postData: text }),
  }),
  "route.fulfill": command()({ id, status: z.int(), headers, body: text }),

  "api.fetch": command<ApiResponseData>()({
    context,
    url: text,
    method: text,
    headers,
    body: z.optional(text),
    options: options({ maxRedirects: amount, maxRetries: amount }),
  }),

  "network.setHeaders": command()({ context, page: z.optional(text), headers }),
  "network.setOffline": command()({ context, offline: flag }),
  "network.setCredentials": command()({ context, credentials: z.array(credentials) }),

  "download.failure": command<string | null>()({ id }),
  "download.path": command<string>()({ id }),
  "download.read": command<string>()({ id }),
  "download.saveAs": command()({ id, path: text }),
  "download.cancel": command()({ id }),
  "download.delete": command()({ id }),
};
