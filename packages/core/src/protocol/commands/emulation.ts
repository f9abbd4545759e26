import * as z from "zod/mini";
import { amount, command, options, text } from "./define.ts";

function choice<const Values extends readonly string[]>(
  values: Values,
): z.ZodMiniNullable<z.ZodMiniEnum<z.core.util.ToEnum<Values[number]>>> {
  return z.nullable(z.enum(values));
}

function degrees(limit: number): z.ZodMiniNumber<number> {
  return z.number().check(z.gte(-limit), z.lte(limit));
}

export const emulationCommands = {
  "page.emulateMedia": command()({
    page: text,
    options: options({
      media: choice(["screen", "print"]),
      colorScheme: choice(["light", "dark", "no-preference"]),
      contrast: choice(["no-preference", "more"]),
      forcedColors: choice(["active", "none"]),
      reducedMotion: choice(["reduce", "no-preference"]),
    }),
  }),
  "page.requestGC": command()({ page: text }),
  "context.setGeolocation": command()({
    geolocation: z.nullable(
      z.strictObject({
        latitude: degrees(90),
        longitude: degrees(180),
        accuracy: z.optional(amount),
      }),
    ),
  }),
  "context.grantPermissions": command()({
    permissions: z.array(text),
    options: options({ origin: text }),
  }),
  "context.clearPermissions": command()({}),
  "clock.change": command()({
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
