import * as z from "zod/mini";
import { amount, command, flag, options, target, text } from "./define.ts";

const look = {
  animations: z.enum(["disabled", "allow"]),
  caret: z.enum(["hide", "initial"]),
  mask: z.array(target),
  maskColor: text,
  omitBackground: flag,
  path: text,
  quality: z.number(),
  scale: z.enum(["css", "device"]),
  style: text,
  type: z.enum(["png", "jpeg", "webp"]),
};
const clip = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
const length = z.union([text, amount]);

/** Each gives its file in base64. */
export const captureCommands = {
  "page.screenshot": command<string>()({
    page: text,
    options: options({ ...look, clip, fullPage: flag }),
  }),
  "element.screenshot": command<string>()({ target, options: options(look) }),
  "page.pdf": command<string>()({
    page: text,
    options: options({
      displayHeaderFooter: flag,
      footerTemplate: text,
      format: text,
      headerTemplate: text,
      height: length,
      landscape: flag,
      margin: options({ top: length, right: length, bottom: length, left: length }),
      outline: flag,
      pageRanges: text,
      path: text,
      preferCSSPageSize: flag,
      printBackground: flag,
      scale: amount,
      tagged: flag,
      width: length,
    }),
  }),
};
