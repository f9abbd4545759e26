import * as z from "zod/mini";
import { amount, command, context, options, text } from "./define.ts";

function choice<const Values extends readonly string[]>(
  values: Values,
): z.ZodMiniNullable<z.ZodMiniEnum<z.core.util.ToEnum<Values[number]>>> {
  return z.nullable(z.enum(values));
}

function degrees(limit: number): z.ZodMiniNumber<number> {
  return z.number().check(z.gte(-limit), z.lte(limit));
}

/** What a context, or one of its pages, can be told of its user's preferences. */
export const preferences = {
  colorScheme: choice(["light", "dark", "no-preference"]),
  contrast: choice(["no-preference", "more"]),
  forcedColors: choice(["active", "none"]),
  reducedMotion: choice(["reduce", "no-preference"]),
};

export const emulationCommands = {
  "page.emulateMedia": command()({
    page: text,
    options: options({ media: choice(["screen", "print"]), ...preferences }),
  }),
  "page.requestGC": command()({ page: text }),
  "context.setGeolocation": command()({
    context,
    geolocation: z.nullable(
      z.strictObject({
        latitude: degrees(90),
        longitude: degrees(180),
        accuracy: z.optional(amount),
      }),
    ),
  }),
  "context.grantPermissions": command()({
    context,
    permissions: z.array(text),
    options: options({ origin: text }),
  }),
  "context.clearPermissions": command()({ context }),
  "clock.change": command()({
    context,
    change: z.enum([
      "fastForward",
      "install",
      "pauseAt",
      "resume",
      "runFor",
      "setFixedTime",
      "setSystemTime",
    ]),
    ms: z.number(),
  }),
};
