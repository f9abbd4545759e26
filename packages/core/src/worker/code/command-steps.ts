/** What each command of run code means: to a person who approves or watches it, and to the result. */
import { fromBase64 } from "../../protocol/bytes.ts";
import type { TargetSpec } from "../../protocol/commands/define.ts";
import type { Method, Params } from "../../protocol/commands/index.ts";
import type { Point } from "../../protocol/geometry.ts";
import type { Inspection } from "../../protocol/page-api.ts";
import { Mouse } from "../features/input/mouse.ts";
import type { Intent } from "../person/steps.ts";
import type { Subject } from "../person/subject.ts";
import { Routes } from "./network/routes.ts";
import type { Run } from "./run.ts";
import { scriptStep } from "./script-step.ts";
import { ShownDialogs } from "./topics.ts";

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

interface Meaning<M extends Method> {
  /** Without one, nobody is asked and nothing is listed. */
  step?: Describe<M>;
  /** The result then shows what changed. A script may change the page too, but most only read it. */
  changesPage?: true;
  /** Code that returns before it has ended is not warned. */
  mayStayOpen?: true;
}

/** It only reads or waits. */
const READS = { mayStayOpen: true } as const;
/** It changes only the view, the run's own set-up or its files. */
const UNASKED = {};
const acts = <M extends Method>(step: Describe<M>): Meaning<M> => ({ step });
/** Input and navigation. */
const actsOnPage = <M extends Method>(step: Describe<M>): Meaning<M> => ({
  step,
  changesPage: true,
});
/** It waits for the page, or answers it from a listener. */
const answers = <M extends Method>(step: Describe<M>): Meaning<M> => ({ step, mayStayOpen: true });

/** Every command is here, so that none can be added without a decision. */
export const commandSteps: { [M in Method]: Meaning<M> } = {
  "element.click": actsOnPage(({ target, options }, run) => ({
    kind: "click",
    subject: aimedAt(run, target, USABLE, options),
    value: manner(options),
  })),
  "element.tap": actsOnPage(({ target, options }, run) => ({
    kind: "click",
    subject: aimedAt(run, target, USABLE, options),
  })),
  "element.hover": actsOnPage(({ target, options }, run) => ({
    kind: "hover",
    subject: aimedAt(run, target, ["visible"], options),
  })),
  "element.setChecked": actsOnPage(({ target, checked, options }, run) => ({
    kind: "check",
    subject: aimedAt(run, target, [], options),
    value: String(checked),
  })),
  "element.drag": actsOnPage(({ target, destination, options }, run) => ({
    kind: "drag",
    subject: aimedAt(run, target, ["visible"], { ...options, position: options.sourcePosition }),
    destination: element(run, destination),
  })),
  "element.drop": actsOnPage(({ target, files, data }, run) => ({
    kind: "upload",
    subject: element(run, target, ["visible"]),
    value: [names(files), ...Object.values(data)].filter(Boolean).join(", "),
  })),
  "element.fill": actsOnPage(({ target, value, options }, run) => ({
    kind: "fill",
    subject: element(run, target, [...USABLE, "editable"], options.force),
    value,
  })),
  "element.type": actsOnPage(({ target, text }, run) => ({
    kind: "type",
    subject: keysTo(run, target),
    value: text,
  })),
  "element.press": actsOnPage(({ target, key }, run) => ({
    kind: "press",
    subject: keysTo(run, target),
    value: key,
  })),
  "element.focus": acts(({ target }, run) => ({
    kind: "hover",
    subject: element(run, target),
    value: "focus",
  })),
  "element.blur": acts(({ target }, run) => ({
    kind: "hover",
    subject: element(run, target),
    value: "blur",
  })),
  "element.selectText": acts(({ target, options }, run) => ({
    kind: "hover",
    subject: element(run, target, ["visible"], options.force),
    value: "select text",
  })),
  "element.select": actsOnPage(({ target, values, options }, run) => ({
    kind: "select",
    subject: element(run, target, USABLE, options.force),
    value: values
      .map((match) => match.label ?? match.valueOrLabel ?? match.value ?? `option ${match.index}`)
      .join(", "),
  })),
  "element.setFiles": actsOnPage(({ target, files }, run) => ({
    kind: "upload",
    subject: element(run, target),
    value: names(files),
  })),

  "keyboard.down": actsOnPage(({ page, key }, run) => ({
    kind: "press",
    subject: focusOf(run, page),
    value: key,
  })),
  // A button is pressed when the space bar comes up.
  "keyboard.up": actsOnPage(({ page, key }, run) => ({
    kind: "press",
    subject: focusOf(run, page),
    value: `${key} (release)`,
  })),
  "keyboard.press": actsOnPage(({ page, key }, run) => ({
    kind: "press",
    subject: focusOf(run, page),
    value: key,
  })),
  "keyboard.insertText": actsOnPage(({ page, text }, run) => ({
    kind: "type",
    subject: focusOf(run, page),
    value: text,
  })),
  "keyboard.type": actsOnPage(({ page, text }, run) => ({
    kind: "type",
    subject: focusOf(run, page),
    value: text,
  })),
  "mouse.move": actsOnPage(({ page, point }, run) => ({
    kind: "hover",
    subject: pointIn(run, page, point),
  })),
  "mouse.down": actsOnPage(({ page }, run) => ({
    kind: "click",
    subject: pointIn(run, page),
    value: "down",
  })),
  "mouse.up": actsOnPage(({ page }, run) => ({
    kind: "click",
    subject: pointIn(run, page),
    value: "up",
  })),
  "mouse.click": actsOnPage(({ page, point, options }, run) => ({
    kind: "click",
    subject: pointIn(run, page, point),
    value: manner(options),
  })),
  "mouse.wheel": actsOnPage(({ page, delta }, run) => ({
    kind: "scroll",
    subject: pointIn(run, page),
    value: `wheel ${delta.x}, ${delta.y}`,
  })),
  "touchscreen.tap": actsOnPage(({ page, point }, run) => ({
    kind: "click",
    subject: pointIn(run, page, point),
  })),
  "dialog.answer": answers(({ id, accept, promptText }, run) => {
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
  }),

  "frame.goto": actsOnPage(({ url }) => ({ kind: "goto", url })),
  "page.reload": actsOnPage(({ page }, run) => ({
    kind: "reload",
    frame: run.tab(page).mainFrame,
  })),
  "page.traverse": actsOnPage(({ page, delta }, run) => ({
    kind: delta < 0 ? "back" : "forward",
    frame: run.tab(page).mainFrame,
  })),
  "page.close": acts(({ page }, { browser }) => {
    const tab = browser.tabs.get(page);
    return tab && { kind: "tab", url: tab.url, value: "close the tab" };
  }),
  "browser.close": acts(() => ({ kind: "tab", value: "close the browser" })),
  "context.newPage": acts(() => ({ kind: "tab", value: "open a tab", harmless: true })),
  "browser.newContext": acts(() => ({
    kind: "tab",
    value: "open an isolated context",
    harmless: true,
  })),
  "context.close": acts(() => ({ kind: "tab", value: "close an isolated context and its tabs" })),
  "page.bringToFront": acts(() => ({ kind: "tab", value: "switch tabs", harmless: true })),

  "script.evaluate": acts(scriptStep),
  "script.evaluateHandle": acts(scriptStep),
  "script.waitForFunction": answers(scriptStep),
  "script.addInitScript": acts(({ source }) => ({ kind: "script", code: source })),
  "frame.setContent": actsOnPage(({ frame, html }, run) => ({
    kind: "script",
    frame: run.frame(frame),
    code: html,
  })),
  "binding.add": acts(({ name }) => setting("exposeFunction")({ name })),
  "page.screenshot": acts(capture),
  "element.screenshot": acts(capture),
  "element.highlight": acts(({ style }) => styling(style)),
  "clock.change": acts(setting("clock")),
  "cookies.add": acts(setting("addCookies")),
  "cookies.remove": acts(setting("clearCookies")),
  "state.set": acts(setting("setStorageState")),
  "context.setGeolocation": acts(setting("setGeolocation")),
  "context.grantPermissions": acts(setting("grantPermissions")),
  "context.clearPermissions": acts(setting("clearPermissions")),
  "network.setHeaders": acts(setting("setExtraHTTPHeaders")),
  "network.setOffline": acts(setting("setOffline")),
  "network.setCredentials": acts(setting("setHTTPCredentials")),

  "api.fetch": acts(({ url, method, body }) => request(url, method, body)),
  // The page runs, or believes, whatever it is given in place of the server's answer.
  "route.fulfill": answers(({ id, status, headers, body }, run) => ({
    kind: "script",
    url: run.part(Routes).requestOf(id)?.url,
    code: textOf(body),
    value: [status, ...headers.map(({ name, value }) => `${name}: ${value}`)].join("\n"),
  })),
  "route.continue": answers(({ id, options }, run) => {
    const paused = run.part(Routes).requestOf(id);
    if (!paused || Object.values(options).every((change) => change === undefined)) return undefined;
    return request(options.url ?? paused.url, options.method ?? paused.method, options.postData);
  }),

  "binding.remove": UNASKED,
  "binding.settle": READS,
  "cookies.get": READS,
  "download.cancel": UNASKED,
  "download.delete": UNASKED,
  "download.failure": READS,
  "download.path": READS,
  "download.read": READS,
  "download.saveAs": UNASKED,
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
  "element.scrollIntoView": UNASKED,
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
  "locatorHandler.add": UNASKED,
  "locatorHandler.done": READS,
  "locatorHandler.remove": UNASKED,
  "page.clearLog": UNASKED,
  "page.consoleMessages": READS,
  "page.emulateMedia": UNASKED,
  "page.hideHighlight": UNASKED,
  "page.pageErrors": READS,
  "page.pdf": UNASKED,
  "page.quietWait": READS,
  "page.requestGC": UNASKED,
  "page.requests": READS,
  "page.setViewportSize": UNASKED,
  readFile: UNASKED,
  "route.abort": READS,
  "route.intercept": READS,
  "script.removeInitScript": UNASKED,
  "state.get": UNASKED,
  subscribe: READS,
};
