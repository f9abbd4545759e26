/** Writes the steps of a routine as statements for Playwright. */
import { ANY_TEXT, VALUE } from "../../protocol/wording.ts";
import { PLACEHOLDER, type Filter } from "./placeholders.ts";
import type {
  RoutineEffect,
  RoutineElement,
  RoutinePlace,
  RoutineStep,
} from "../../protocol/routine-format.ts";

const FILTERED: Record<Filter, (value: string) => string> = {
  url: (value) => `encodeURIComponent(${value})`,
  quoted: (value) => `${value}.replace(/["'\`$\\\\]/g, "\\\\$&")`,
  regex: (value) => `${value}.replace(/[\\\\^$.*+?()[\\]{}|/]/g, "\\\\$&")`,
  plain: (value) => value,
  number: (value) => `Number(${value})`,
};
const BY_REF = /locator\(\s*(["'`])aria-ref=(\{\{@\w+\}\})\1/g;

function inputOf(name: string, filter: Filter | undefined): string {
  return filter ? FILTERED[filter](`inputs.${name}`) : `inputs.${name}`;
}

/** An expression for a value whose texts may have placeholders. */
function js(value: unknown, secrets: string[] = []): string {
  if (Array.isArray(value)) return `[${value.map((each) => js(each, secrets)).join(", ")}]`;
  if (typeof value === "object" && value !== null) {
    const fields = Object.entries(value).filter(([, each]) => each !== undefined);
    const key = (name: string): string =>
      /^[A-Za-z]\w*$/.test(name) ? name : `[${JSON.stringify(name)}]`;
    return `{ ${fields.map(([name, each]) => `${key(name)}: ${js(each, secrets)}`).join(", ")} }`;
  }
  if (typeof value !== "string") return JSON.stringify(value) ?? "undefined";
  const parts: string[] = [];
  let at = 0;
  for (const found of value.matchAll(new RegExp(`${PLACEHOLDER.source}|%(\\w+)%`, "g"))) {
    const [whole, name, filter, secret] = found;
    if (secret && !secrets.includes(secret)) continue;
    const inserted = secret
      ? `secret("${secret}")`
      : name
        ? inputOf(name, filter as Filter)
        : '"{{"';
    parts.push(JSON.stringify(value.slice(at, found.index)), inserted);
    at = found.index + whole.length;
  }
  parts.push(JSON.stringify(value.slice(at)));
  return parts.filter((part) => part !== '""').join(" + ") || '""';
}

function scopeOf({ frame }: RoutineElement): string {
  if (!frame) return "page";
  const outer = scopeOf(frame);
  const frames = `${outer}.locator("iframe")`;
  const titled = `${frames}.and(${outer}.getByTitle(${js(frame.name)}).or(${outer}.getByLabel(${js(frame.name)})))`;
  return `${frame.name ? titled : `${frames}.filter({ visible: true })`}.contentFrame()`;
}

function controlOf(element: RoutineElement, scope: string): string | undefined {
  const { name, hint, target, record = [], holds = [], aria } = element;
  const isRow = !name && !hint && record.length + holds.length > 0;
  const role = aria?.role ?? element.role;
  const spoken = isRow ? "" : (aria?.name ?? name);
  let control: string;
  if (role && spoken) control = `${scope}.getByRole(${js(role)}, { name: label(${js(spoken)}) })`;
  else if (hint) {
    const marks = ["data-testid", "data-action", "id", "class"].map((mark) =>
      hint
        .split("-")
        .map((word) => `[${mark}*=${JSON.stringify(word)} i]`)
        .join(""),
    );
    control = `${scope}.locator(${js(marks.join(", "))}).filter({ visible: true })`;
    if (role) control = `${scope}.getByRole(${js(role)}).and(${control})`;
  } else if (role) control = `${scope}.getByRole(${js(role)})`;
  else if (!name) return undefined;
  else
    control = `${scope}.getByText(label(${js(name)})).or(${scope}.getByLabel(label(${js(name)}))).filter({ visible: true })`;
  if (!target) return control;
  return `${control}.and(${scope}.locator(\`[${role === "link" ? "href" : "name"}=\${JSON.stringify(${js(target)})}]\`))`;
}

function locatorOf(element: RoutineElement): string {
  const { record = [], holds = [], near = [], role } = element;
  const scope = scopeOf(element);
  const control = controlOf(element, scope);
  // A field's value is no text of the page.
  const texts = [...record, ...holds, ...near].filter(
    (text) => text !== ANY_TEXT && !text.startsWith(VALUE),
  );
  const found =
    texts.length > 0
      ? `inRow(${scope}, ${control}, ${js(texts)})`
      : (control ?? `${scope}.getByRole(${js(role)})`);
  // Links that lead to one address were taken for one.
  return role === "link" ? `${found}.first()` : found;
}

function codeOf(
  { code = "", elements = {}, args, stopAfter }: RoutineStep,
  secrets: string[],
): string[] {
  if (stopAfter !== undefined)
    throw new Error("its code failed half way, and Playwright cannot end it there");
  const values = new Map<string, string>();
  const mark = (name: string, value: string): string => (values.set(name, value), `«${name}»`);
  const plain = code.replaceAll(BY_REF, "getByRef($1$2$1");
  if (plain.includes("aria-ref={{@")) throw new Error("its code has an ID inside a selector");
  const body = plain
    .replaceAll(PLACEHOLDER, (whole, name?: string, filter?: Filter) => {
      if (!name) return "{{";
      return name.startsWith("@") ? name.slice(1) : mark(whole.slice(2, -2), inputOf(name, filter));
    })
    .replaceAll(/%(\w+)%/g, (whole, name: string) =>
      secrets.includes(name) ? mark(whole, `secret("${name}")`) : whole,
    );
  const refs = Object.entries(elements).map(
    ([name, element]) => `${JSON.stringify(name)}: ${locatorOf(element)}`,
  );
  const given = [...values].map(([name, value]) => `${JSON.stringify(name)}: ${value}`);
  const names = `page, context, browser, state, args${/\bexpect\b/.test(code) ? ", expect" : ""}`;
  // The inner function lets the code declare these names again.
  const task = `async ({ ${names} }) => (async () => {\n${body}\n  })()`;
  const callee = given.length > 0 ? `withValues(${task}, { ${given.join(", ")} })` : `(${task})`;
  return [
    ...(refs.length > 0 ? [`page.getByRef = (name) => ({ ${refs.join(", ")} })[name];`] : []),
    `value = (await ${callee}({ ${names.replace("args", () => `args: ${js(args, secrets)}`)} })) ?? value;`,
  ];
}

function actionOf(step: RoutineStep, secrets: string[]): string[] {
  const { op, element, to, via = [], ...fields } = step;
  const given = fields as Record<string, string & number & string[]>;
  const { x, y, dx, dy, ms, text, url, modifiers } = given;
  const it = element ? locatorOf(element) : 'page.locator("body")';
  const position = x === undefined ? undefined : { x, y };
  const options = (each: object): string => js(each).replace(/^\{ +\}$/, "");
  const list = (name: string): string => js([given[name]].flat());
  const shown = (words: string): string =>
    `page.getByText(${js(words)}).filter({ visible: true }).first()`;
  switch (op) {
    case "click":
      return [
        `await ${it}.click(${options({ button: given["button"], clickCount: given["count"], modifiers, position })});`,
      ];
    case "hover":
      return [`await ${it}.hover(${options({ position })});`];
    case "fill": {
      const value = js(given["value"], secrets);
      const old = `(await ${it}.evaluate((field) => field.value ?? field.innerText))`;
      return [
        `await ${it}.fill(${given["replace"] ? `${old}.replace(${js(given["replace"])}, () => ${value})` : value});`,
      ];
    }
    case "type":
      return element
        ? [`await ${it}.press("End");`, `await ${it}.pressSequentially(${js(text, secrets)});`]
        : [`await page.keyboard.type(${js(text, secrets)});`];
    case "press":
      return Array.from(
        { length: given["count"] ?? 1 },
        () => `await ${element ? it : "page.keyboard"}.press(${JSON.stringify(given["key"])});`,
      );
    case "highlight":
      return [`await ${it}.getByText(${js(text)}).first().selectText();`];
    case "select":
      return [`await choose(${element ? scopeOf(element) : "page"}, ${it}, ${list("values")});`];
    case "check":
      return [`await ${it}.setChecked(${js(given["checked"] ?? true)});`];
    case "upload":
      return [`await upload(${it}, ${list("files")});`];
    case "scroll":
      if ((dx ?? dy) === undefined && element) return [`await ${it}.scrollIntoViewIfNeeded();`];
      return [
        ...(element ? [`await ${it}.hover(${options({ position })});`] : []),
        `await page.mouse.wheel(${dx ?? 0}, ${dy ?? (dx ? 0 : 600)});`,
      ];
    case "drag": {
      const place = (each: Partial<RoutinePlace>): string =>
        `{ on: ${each.element && locatorOf(each.element)}, x: ${js(each.x)}, y: ${js(each.y)} }`;
      const places = [{ element, x, y }, ...via, to ?? { x: dx ?? 0, y: dy ?? 0 }];
      return [`await drag(page, [${places.map(place).join(", ")}], ${ms ?? 0});`];
    }
    case "wait":
      if ((text ?? given["gone"]) === undefined) return [`await page.waitForTimeout(${ms});`];
      return [
        ...(text ? [`await shows(() => page, ${js([text])});`] : []),
        ...(given["gone"] ? [`await ${shown(given["gone"])}.waitFor({ state: "hidden" });`] : []),
      ];
    case "goto":
      return [
        ...(given["newTab"] ? ["page = await context.newPage();"] : []),
        `await page.goto(${js(url)});`,
      ];
    case "back":
      return ["await page.goBack();"];
    case "forward":
      return ["await page.goForward();"];
    case "reload":
      return ["await page.reload();"];
    case "tab": {
      const tab = `await until("a tab", () => context.pages().find((tab) => isAt(tab, ${js(url)})))`;
      return [given["close"] ? `await (${tab}).close();` : `page = ${tab};`];
    }
    case "handoff":
      return [`await person(${js(text)});`];
    default:
      throw new Error("Playwright has no such action");
  }
}

function checksOf(op: string, { url, shows = [], downloads = [] }: RoutineEffect): string[] {
  const saving = downloads.length > 0 ? ["await saveDownloads();"] : [];
  if (/^(goto|back|forward|reload)$/.test(op)) return saving;
  if (shows.length > 0) return [`await shows(() => page, ${js(shows)});`, ...saving];
  return url ? [`await until(${js(url)}, () => isAt(page, ${js(url)}));`, ...saving] : saving;
}

/** Throws, with the reason, if Playwright cannot do the step. */
export function statementsOf(step: RoutineStep, secrets: string[]): string[] {
  const { op, element, expect = {} } = step;
  const edits = element?.richText && /^(fill|type|press)$/.test(op);
  const { dialog, promptText } = step as { dialog?: string; promptText?: string };
  const accepts = dialog ? dialog === "accept" : promptText !== undefined;
  const answer = `dialog.accept(${promptText === undefined ? "dialog.defaultValue()" : js(promptText)})`;
  return [
    ...(accepts && expect.dialogs ? [`page.once("dialog", (dialog) => ${answer});`] : []),
    ...(op === "code" ? codeOf(step, secrets) : actionOf(step, secrets)),
    ...(edits ? ["await page.waitForTimeout(1000); // For the editor to hand its text over."] : []),
    ...checksOf(op, expect),
  ];
}
