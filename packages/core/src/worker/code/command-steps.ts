/** What each command of run code means to the person who approves or watches it. */
import { parseEvaluationResultValue } from "embedded:playwright-utility";
import mainWorldScript from "embedded:script/page/main-world/functions";
import { fromBase64 } from "../../protocol/bytes.ts";
import type { TargetSpec } from "../../protocol/commands/define.ts";
import type { Method, Params } from "../../protocol/commands/index.ts";
import type { Inspection, Point } from "../../protocol/page-api.ts";
import { readingScripts } from "../../protocol/reading-scripts.ts";
import { Mouse } from "../features/input/mouse.ts";
import type { Intent } from "../person/steps.ts";
import type { Subject } from "../person/subject.ts";
import { Routes } from "./network/routes.ts";
import type { Run } from "./run.ts";
import { ShownDialogs } from "./topics.ts";

/** It reads, waits, or undoes what the run itself set up. Nobody is asked, and nothing is listed. */
export const READS = "reads";

/** Gives nothing where these parameters change nothing. */
type Describe<M extends Method> = (params: Params<M>, run: Run) => Intent | undefined;
type Aiming = { force?: boolean; position?: Point; scroll?: "auto" | "none" };
type States = NonNullable<Inspection["states"]>;

const USABLE: States = ["visible", "enabled"];
/** CSS that can make the page send a request, or that hides whether it does behind an escape. */
const LOADS = /url|src|image|import|\\/i;

function element(run: Run, spec: TargetSpec, states: States = [], force = false): Subject {
  return { target: run.target(spec), states: force ? [] : states };
}

function aimedAt(run: Run, spec: TargetSpec, states: States, aiming: Aiming): Subject {
  const { force, position, scroll } = aiming;
  const pointer = { force, position, scroll: scroll !== "none" };
  return { ...element(run, spec, states, force), pointer };
}

function keysTo(run: Run, spec: TargetSpec): Subject {
  return { ...element(run, spec), keys: true };
}

function focusOf(run: Run, page: string): Subject {
  return { tab: run.tab(page), at: "focus" };
}

/** By default, where the mouse is. */
function pointIn(run: Run, page: string, at?: Point): Subject {
  const tab = run.tab(page);
  return { tab, at: at ?? tab.feature(Mouse).position };
}

/** How a click differs from a plain one. */
export function manner(how: {
  button?: string;
  clickCount?: number;
  modifiers?: string[];
}): string | undefined {
  const { button = "left", clickCount = 1, modifiers = [] } = how;
  const parts = [button !== "left" && `${button} button`, clickCount > 1 && `${clickCount} times`];
  return [...modifiers, ...parts].filter(Boolean).join(", ") || undefined;
}

function names(files: Params<"element.setFiles">["files"]): string {
  return files.map((file) => (typeof file === "string" ? file : file.name)).join(", ");
}

function textOf(base64: string): string {
  return new TextDecoder().decode(fromBase64(base64));
}

function request(url: string, method: string, body?: string): Intent {
  return { kind: "request", url, value: body ? `${method} ${textOf(body)}` : method };
}

/** A change to the browser that is no script, shown as the call that makes it. */
function setting(name: string): (params: object) => Intent {
  return (params) => ({ kind: "script", code: `${name}(${JSON.stringify(params)})` });
}

function styling(css: string | undefined): Intent | undefined {
  return css && LOADS.test(css) ? { kind: "script", code: css } : undefined;
}

function capture({
  options,
}: Params<"element.screenshot" | "page.screenshot">): Intent | undefined {
  return styling([options.style, options.maskColor].filter(Boolean).join("\n"));
}

function script(params: Params<"script.evaluate">, run: Run): Intent | undefined {
  const { source, args, handles, on } = params;
  if (Object.values(readingScripts).includes(source)) return undefined;
  // Our own helpers, such as `dispatchEvent`, are shown by name and not as their bundle.
  const helper = source.startsWith(mainWorldScript) && source.slice(mainWorldScript.length);
  // The sandbox puts a function in brackets.
  const written = params.isFunction ? source.replace(/^\((.*)\)$/s, "$1") : source;
  const marks = handles.map(() => "<handle>");
  const given = args.map((arg) => parseEvaluationResultValue(arg, marks));
  const shown = given.filter((arg) => arg !== undefined);
  const tab = run.frameTabs.get(params.frame) ?? run.browser.tabs.get(params.frame);
  return {
    kind: "script",
    code: helper && /^\.\w+$/.test(helper) ? helper.slice(1) : written,
    value: shown.length > 0 ? shown.map(print).join(", ") : undefined,
    frame: tab?.frames.get(params.frame),
    subject: on?.mode === "wait" ? element(run, on.target) : undefined,
    waitMs: on?.timeout,
  };
}

/** Whatever the code passed must be seen, and JSON alone would drop or refuse some of it. */
function print(value: unknown): string {
  const seen = new Set<unknown>();
  return JSON.stringify(value, (_key, item: unknown) => {
    if (typeof item === "bigint" || item instanceof RegExp || item instanceof Error)
      return String(item);
    if (typeof item !== "object" || item === null) return item;
    if (seen.has(item)) return "<as above>";
    seen.add(item);
    return item;
  });
}

/** Every command is here, so that none can be added without a decision. */
export const commandSteps: { [M in Method]: typeof READS | Describe<M> } = {
  "element.click": ({ target, options }, run) => ({
    kind: "click",
    subject: aimedAt(run, target, USABLE, options),
    value: manner(options),
  }),
  "element.tap": ({ target, options }, run) => ({
    kind: "click",
    subject: aimedAt(run, target, USABLE, options),
  }),
  "element.hover": ({ target, options }, run) => ({
    kind: "hover",
    subject: aimedAt(run, target, ["visible"], options),
  }),
  "element.setChecked": ({ target, checked, options }, run) => ({
    kind: "check",
    subject: aimedAt(run, target, [], options),
    value: String(checked),
  }),
  "element.drag": ({ target, destination, options }, run) => ({
    kind: "drag",
    subject: aimedAt(run, target, ["visible"], { ...options, position: options.sourcePosition }),
    destination: element(run, destination),
  }),
  "element.drop": ({ target, files, data }, run) => ({
    kind: "upload",
    subject: element(run, target, ["visible"]),
    value: [names(files), ...Object.values(data)].filter(Boolean).join(", "),
  }),
  "element.fill": ({ target, value, options }, run) => ({
    kind: "fill",
    subject: element(run, target, [...USABLE, "editable"], options.force),
    value,
  }),
  "element.type": ({ target, text }, run) => ({
    kind: "type",
    subject: keysTo(run, target),
    value: text,
  }),
  "element.press": ({ target, key }, run) => ({
    kind: "press",
    subject: keysTo(run, target),
    value: key,
  }),
  "element.focus": ({ target }, run) => ({
    kind: "hover",
    subject: element(run, target),
    value: "focus",
  }),
  "element.blur": ({ target }, run) => ({
    kind: "hover",
    subject: element(run, target),
    value: "blur",
  }),
  "element.selectText": ({ target, options }, run) => ({
    kind: "hover",
    subject: element(run, target, ["visible"], options.force),
    value: "select text",
  }),
  "element.select": ({ target, values, options }, run) => ({
    kind: "select",
    subject: element(run, target, USABLE, options.force),
    value: values
      .map((match) => match.label ?? match.valueOrLabel ?? match.value ?? `option ${match.index}`)
      .join(", "),
  }),
  "element.setFiles": ({ target, files }, run) => ({
    kind: "upload",
    subject: element(run, target),
    value: names(files),
  }),

  "keyboard.down": ({ page, key }, run) => ({
    kind: "press",
    subject: focusOf(run, page),
    value: key,
  }),
  // A button is pressed when the space bar comes up.
  "keyboard.up": ({ page, key }, run) => ({
    kind: "press",
    subject: focusOf(run, page),
    value: `${key} (release)`,
  }),
  "keyboard.press": ({ page, key }, run) => ({
    kind: "press",
    subject: focusOf(run, page),
    value: key,
  }),
  "keyboard.insertText": ({ page, text }, run) => ({
    kind: "type",
    subject: focusOf(run, page),
    value: text,
  }),
  "keyboard.type": ({ page, text }, run) => ({
    kind: "type",
    subject: focusOf(run, page),
    value: text,
  }),
  "mouse.move": ({ page, point }, run) => ({ kind: "hover", subject: pointIn(run, page, point) }),
  "mouse.down": ({ page }, run) => ({ kind: "click", subject: pointIn(run, page), value: "down" }),
  "mouse.up": ({ page }, run) => ({ kind: "click", subject: pointIn(run, page), value: "up" }),
  "mouse.click": ({ page, point, options }, run) => ({
    kind: "click",
    subject: pointIn(run, page, point),
    value: manner(options),
  }),
  "mouse.wheel": ({ page, delta }, run) => ({
    kind: "scroll",
    subject: pointIn(run, page),
    value: `wheel ${delta.x}, ${delta.y}`,
  }),
  "touchscreen.tap": ({ page, point }, run) => ({
    kind: "click",
    subject: pointIn(run, page, point),
  }),
  "dialog.answer"({ id, accept, promptText }, run) {
    const dialog = run.part(ShownDialogs).list[id];
    // An alert has only one answer, and leaving a page is what happens if nobody answers.
    if (!accept || (dialog?.type !== "confirm" && dialog?.type !== "prompt")) return undefined;
    dialog.hold();
    return {
      kind: "click",
      frame: dialog.tab.mainFrame,
      element: { role: "dialog", name: dialog.message },
      value: promptText ?? "OK",
    };
  },

  "frame.goto": ({ url }) => ({ kind: "goto", url }),
  "page.reload": ({ page }, run) => ({ kind: "reload", frame: run.tab(page).mainFrame }),
  "page.traverse": ({ page, delta }, run) => ({
    kind: delta < 0 ? "back" : "forward",
    frame: run.tab(page).mainFrame,
  }),
  "page.close"({ page }, { browser }) {
    const tab = browser.tabs.get(page);
    return tab && { kind: "tab", url: tab.url, value: "close the tab" };
  },
  "browser.close": () => ({ kind: "tab", value: "close the browser" }),
  "context.newPage": () => ({ kind: "tab", value: "open a tab", harmless: true }),
  "browser.newContext": () => ({ kind: "tab", value: "open an isolated context", harmless: true }),
  "context.close": () => ({ kind: "tab", value: "close an isolated context and its tabs" }),
  "page.bringToFront": () => ({ kind: "tab", value: "switch tabs", harmless: true }),

  "script.evaluate": script,
  "script.evaluateHandle": script,
  "script.waitForFunction": script,
  "script.addInitScript": ({ source }) => ({ kind: "script", code: source }),
  "frame.setContent": ({ frame, html }, run) => ({
    kind: "script",
    frame: run.frame(frame),
    code: html,
  }),
  "binding.add": ({ name }) => setting("exposeFunction")({ name }),
  "page.screenshot": capture,
  "element.screenshot": capture,
  "element.highlight": ({ style }) => styling(style),
  "clock.change": setting("clock"),
  "cookies.add": setting("addCookies"),
  "cookies.remove": setting("clearCookies"),
  "state.set": setting("setStorageState"),
  "context.setGeolocation": setting("setGeolocation"),
  "context.grantPermissions": setting("grantPermissions"),
  "context.clearPermissions": setting("clearPermissions"),
  "network.setHeaders": setting("setExtraHTTPHeaders"),
  "network.setOffline": setting("setOffline"),
  "network.setCredentials": setting("setHTTPCredentials"),

  "api.fetch": ({ url, method, body }) => request(url, method, body),
  // The page runs, or believes, whatever it is given in place of the server's answer.
  "route.fulfill": ({ id, status, headers, body }, run) => ({
    kind: "script",
    url: run.part(Routes).requestOf(id)?.url,
    code: textOf(body),
    value: [status, ...headers.map(({ name, value }) => `${name}: ${value}`)].join("\n"),
  }),
  "route.continue"({ id, options }, run) {
    const paused = run.part(Routes).requestOf(id);
    if (!paused || Object.values(options).every((change) => change === undefined)) return undefined;
    return request(options.url ?? paused.url, options.method ?? paused.method, options.postData);
  },

  "binding.remove": READS,
  "binding.settle": READS,
  "cookies.get": READS,
  "download.cancel": READS,
  "download.delete": READS,
  "download.failure": READS,
  "download.path": READS,
  "download.read": READS,
  "download.saveAs": READS,
  "element.ariaSnapshot": READS,
  "element.attribute": READS,
  "element.bestSelector": READS,
  "element.box": READS,
  "element.contentFrame": READS,
  "element.count": READS,
  "element.expect": READS,
  "element.find": READS,
  "element.findAll": READS,
  "element.is": READS,
  "element.ownerFrame": READS,
  "element.read": READS,
  "element.readAll": READS,
  "element.scrollIntoView": READS,
  "element.waitFor": READS,
  "element.waitForState": READS,
  "exchange.body": READS,
  "exchange.headers": READS,
  "exchange.sizes": READS,
  "exchange.wait": READS,
  "frame.content": READS,
  "frame.element": READS,
  "frame.response": READS,
  "frame.title": READS,
  "handle.dispose": READS,
  "handle.properties": READS,
  "locatorHandler.add": READS,
  "locatorHandler.done": READS,
  "locatorHandler.remove": READS,
  "page.clearLog": READS,
  "page.consoleMessages": READS,
  "page.emulateMedia": READS,
  "page.hideHighlight": READS,
  "page.pageErrors": READS,
  "page.pdf": READS,
  "page.quietWait": READS,
  "page.requestGC": READS,
  "page.requests": READS,
  "page.setViewportSize": READS,
  readFile: READS,
  "route.abort": READS,
  "route.intercept": READS,
  "script.removeInitScript": READS,
  "state.get": READS,
  subscribe: READS,
};
