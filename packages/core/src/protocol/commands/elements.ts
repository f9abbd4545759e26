import * as z from "zod/mini";
import type { Box } from "../geometry.ts";
import type { Verdict } from "../page-api.ts";
import type { HandleRef } from "../run-messages.ts";
import { amount, command, file, flag, options, point, target, text } from "./define.ts";

const noWaitAfter = flag;
const aiming = { force: flag, trial: flag, scroll: z.enum(["auto", "none"]), noWaitAfter };
const pointer = {
  ...aiming,
  position: point,
  modifiers: z.array(z.enum(["Alt", "Control", "ControlOrMeta", "Meta", "Shift"])),
};
export const clicking = {
  button: z.enum(["left", "right", "middle"]),
  clickCount: amount,
  delay: amount,
};
const optionMatch = options({ valueOrLabel: text, value: text, label: text, index: z.int() });
const expectedText = options({
  string: text,
  regexSource: text,
  regexFlags: text,
  matchSubstring: flag,
  ignoreCase: flag,
  normalizeWhiteSpace: flag,
});
const expectation = z.extend(
  options({
    expressionArg: text,
    expectedText: z.array(expectedText),
    expectedNumber: z.number(),
    /** The wanted state of a checkbox, or a parsed ARIA template. */
    expectedValue: z.record(text, z.unknown()),
    useInnerText: flag,
    pseudo: z.enum(["before", "after"]),
  }),
  { expression: text },
);
const none = options({});

export const elementCommands = {
  "element.click": command()({
    target,
    options: options({ ...pointer, ...clicking, steps: amount }),
  }),
  "element.hover": command()({ target, options: options(pointer) }),
  "element.tap": command()({ target, options: options(pointer) }),
  "element.setChecked": command()({
    target,
    checked: flag,
    options: options({ ...aiming, position: point }),
  }),
  "element.drag": command()({
    target,
    destination: target,
    options: options({ ...aiming, sourcePosition: point, targetPosition: point, steps: amount }),
  }),
  "element.drop": command()({
    target,
    files: z.array(file),
    data: z.record(text, text),
    options: options({ position: point }),
  }),
  "element.fill": command()({
    target,
    value: text,
    options: options({ force: flag, noWaitAfter }),
  }),
  "element.type": command()({ target, text, options: options({ delay: amount, noWaitAfter }) }),
  "element.press": command()({
    target,
    key: text,
    options: options({ delay: amount, noWaitAfter }),
  }),
  "element.focus": command()({ target, options: none }),
  "element.blur": command()({ target, options: none }),
  "element.selectText": command()({ target, options: options({ force: flag }) }),
  "element.scrollIntoView": command()({ target, options: none }),
  "element.select": command<string[]>()({
    target,
    values: z.array(optionMatch),
    options: options({ force: flag, noWaitAfter }),
  }),
  "element.setFiles": command()({
    target,
    files: z.array(file),
    options: options({ noWaitAfter }),
  }),

  "element.read": command<string | null>()({
    target,
    what: z.enum(["textContent", "innerText", "innerHTML", "inputValue"]),
    options: none,
  }),
  "element.readAll": command<string[]>()({ target, what: z.enum(["textContent", "innerText"]) }),
  "element.attribute": command<string | null>()({ target, name: text, options: none }),
  "element.is": command<boolean>()({
    target,
    state: z.enum(["visible", "enabled", "disabled", "editable", "checked"]),
    options: none,
  }),
  "element.count": command<number>()({ target }),
  "element.box": command<Box | null>()({ target, options: none }),
  "element.ariaSnapshot": command<unknown>()({
    target,
    json: flag,
    options: options({ mode: z.enum(["ai", "default"]), depth: amount, boxes: flag }),
  }),
  /** One look. Gives `null` if the element is missing. */
  "element.expect": command<Verdict | null>()({ target, expectation }),
  /** Without `style`, it hides the highlight. */
  "element.highlight": command()({ target, style: z.optional(text) }),
  "element.bestSelector": command<string>()({ target }),

  "element.waitFor": command<HandleRef | null>()({
    target,
    wantHandle: flag,
    options: options({ state: z.enum(["attached", "detached", "visible", "hidden"]) }),
  }),
  "element.waitForState": command()({
    target,
    state: z.enum(["visible", "hidden", "stable", "enabled", "disabled", "editable"]),
    options: none,
  }),
  "element.find": command<HandleRef | null>()({ target }),
  "element.findAll": command<HandleRef[]>()({ target }),
  "element.contentFrame": command<string | null>()({ handle: z.int() }),
  "element.ownerFrame": command<string | null>()({ handle: z.int() }),
};
