import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

function playwrightCore(): string {
  let from = import.meta.filename;
  for (const name of ["@playwright/test", "playwright", "playwright-core"])
    from = createRequire(from).resolve(`${name}/package.json`);
  return from;
}

const manifest = playwrightCore();
const types = readFileSync(path.join(path.dirname(manifest), "types/types.d.ts"), "utf8");

export const playwrightVersion: string = JSON.parse(readFileSync(manifest, "utf8")).version;

export interface TypedMember {
  name: string;
  isMethod: boolean;
  /** The names of the parameters before `options`, and the options, if it takes any. */
  takes?: { before: string[]; options: string[] };
}

/** Cuts a list of declarations at each `separator` that is in no bracket. */
function split(text: string, separator: RegExp): string[] {
  const parts = [""];
  let depth = 0;
  for (const token of text.match(/=>|[^]/g) ?? []) {
    if ("([{<".includes(token)) depth++;
    if (")]}>".includes(token)) depth--;
    if (depth < 0) break;
    if (depth === 0 && separator.test(token)) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

const nameOf = (declaration: string): string =>
  /^(?:readonly )?([\w$]*)/.exec(declaration)?.[1] ?? "";
const isCurrent = (declaration: string): boolean => nameOf(declaration) !== "";
const inside = (text: string, bracket: string, separator: RegExp): string[] =>
  split(text.slice(text.indexOf(bracket) + 1), separator).filter(isCurrent);

/** Without comments. What is deprecated starts with a mark instead of its name. */
const code = types.replaceAll(/\/\*\*[^]*?\*\/|^\s*\/\/.*/gm, (comment) =>
  comment.includes("@deprecated") ? "!" : "",
);

/** The declarations of an interface, or of an object type that is written in place. */
function declarations(type: string): string[] {
  if (type.startsWith("{")) return inside(type, "{", /[;,]/);
  const head = new RegExp(`^(?:export )?interface ${nameOf(type)}\\b.*$`, "m").exec(code);
  if (!head) throw new Error(`Playwright's types have no interface ${type}.`);
  return inside(code.slice(head.index), "{", /;/);
}

function optionsOf(declaration: string): TypedMember["takes"] {
  const parameters = inside(declaration, "(", /,/);
  const at = parameters.findIndex((each) => nameOf(each) === "options");
  if (at < 0) return undefined;
  const options = declarations(parameters[at]?.replace(/^\w+\??: /, "") ?? "").map(nameOf);
  return { before: parameters.slice(0, at).map(nameOf), options };
}

/** The methods and properties of one of Playwright's interfaces that are not deprecated, and its events. */
export function typedMembers(type: string): { members: TypedMember[]; events: string[] } {
  const all = declarations(type);
  const members = [...new Set(all.map(nameOf))].sort().map((name) => {
    // Of several overloads, the last is the most general.
    const declaration = all.findLast((each) => nameOf(each) === name) ?? "";
    const isMethod = /^[\w$]+[(<]/.test(declaration);
    return { name, isMethod, takes: isMethod ? optionsOf(declaration) : undefined };
  });
  const events = all.flatMap((each) => /^on\(event: '(\w+)'/.exec(each)?.[1] ?? []);
  return { members, events: events.sort() };
}
