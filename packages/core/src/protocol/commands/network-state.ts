import * as z from "zod/mini";
import type { Cookie, StorageState } from "../network.ts";
import { command, context, flag, options, text } from "./define.ts";

export const givenCookie = z.looseObject({
  name: text,
  value: text,
  url: z.optional(text),
  domain: z.optional(text),
  path: z.optional(text),
  expires: z.optional(z.number()),
  httpOnly: z.optional(flag),
  secure: z.optional(flag),
  sameSite: z.optional(z.enum(["Strict", "Lax", "None"])),
  partitionKey: z.optional(text),
  _crHasCrossSiteAncestor: z.optional(flag),
});

/** Loose, because what a newer Playwright wrote is kept. */
export const givenState = z.looseObject({
  cookies: z.optional(z.array(givenCookie)),
  origins: z.optional(
    z.array(
      z.looseObject({
        origin: text,
        localStorage: z.optional(z.array(z.object({ name: text, value: text }))),
      }),
    ),
  ),
});

export type GivenCookie = z.infer<typeof givenCookie>;
export type GivenState = z.infer<typeof givenState>;

export const stateCommands = {
  "cookies.get": command<Cookie[]>()({ context, urls: z.array(text) }),
  "cookies.add": command()({ context, cookies: z.array(givenCookie) }),
  /** Without `cookies`, all of them. */
  "cookies.remove": command()({ context, cookies: z.optional(z.array(givenCookie)) }),
  "state.get": command<StorageState>()({
    context,
    options: options({ path: text, indexedDB: flag }),
  }),
  "state.set": command()({ context, state: givenState }),
};
