import * as z from "zod/mini";
import type { FilePayload } from "../page-api.ts";
import type { ConsoleEntry, ErrorData, HandleRef } from "../run-messages.ts";
import { amount, command, context, flag, options, point, text } from "./define.ts";
import { preferences } from "./emulation.ts";
import { clicking } from "./elements.ts";

const page = text;
const frame = text;
const waitUntil = z.enum(["commit", "domcontentloaded", "load", "networkidle"]);
const history = options({ filter: z.enum(["all", "since-navigation"]) });
const pixels = z.int().check(z.nonnegative());
const size = z.object({ width: pixels, height: pixels });
const { button, clickCount, delay } = clicking;

/** `loaderId` names the new document, if there is one. */
type Arrival = { loaderId?: string };

export const pageCommands = {
  subscribe: command()({ topic: text, on: flag }),
  readFile: command<FilePayload>()({ path: text }),
  "browser.close": command()({}),
  "browser.newContext": command<string>()({
    options: options({
      viewport: z.nullable(size),
      screen: size,
      deviceScaleFactor: z.number().check(z.positive()),
      isMobile: flag,
      hasTouch: flag,
      userAgent: text,
      locale: text,
      timezoneId: text,
      ...preferences,
    }),
  }),
  "context.newPage": command<string>()({ context, options: options({ background: flag }) }),
  "context.close": command()({ context: text }),

  "page.close": command()({ page, options: options({ runBeforeUnload: flag, reason: text }) }),
  "page.bringToFront": command()({ page }),
  "page.setViewportSize": command()({
    page,
    size,
  }),
  "page.hideHighlight": command()({ page }),
  "page.quietWait": command()({ page, ms: amount }),
  "page.reload": command<Arrival>()({ page, options: options({ waitUntil }) }),
  "page.traverse": command<Arrival>()({ page, delta: z.int(), options: options({ waitUntil }) }),
  "page.consoleMessages": command<ConsoleEntry[]>()({ page, options: history }),
  "page.pageErrors": command<ErrorData[]>()({ page, options: history }),
  "page.clearLog": command()({ page, log: z.enum(["messages", "errors"]) }),

  "frame.goto": command<Arrival>()({
    frame,
    url: text,
    options: options({ waitUntil, referer: text }),
  }),
  "frame.setContent": command()({ frame, html: text, options: options({ waitUntil }) }),
  "frame.content": command<string>()({ frame, options: options({ includeShadow: flag }) }),
  "frame.title": command<string>()({ frame }),
  "frame.element": command<HandleRef>()({ frame }),

  /** Without `accept`, the dialog gets the answer for one that nobody handles. */
  "dialog.answer": command()({
    id: z.int(),
    accept: z.optional(flag),
    promptText: z.optional(text),
  }),

  "keyboard.down": command()({ page, key: text }),
  "keyboard.up": command()({ page, key: text }),
  "keyboard.insertText": command()({ page, text }),
  "keyboard.press": command()({ page, key: text, options: options({ delay }) }),
  "keyboard.type": command()({ page, text, options: options({ delay }) }),
  "mouse.move": command()({ page, point, options: options({ steps: amount }) }),
  "mouse.down": command()({ page, options: options({ button, clickCount }) }),
  "mouse.up": command()({ page, options: options({ button, clickCount }) }),
  "mouse.click": command()({ page, point, options: options(clicking) }),
  "mouse.wheel": command()({ page, delta: point }),
  "touchscreen.tap": command()({ page, point }),
};
