import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

const DECLARATION = /^ {2}(?:(\/\*\*[\s\S]*?\*\/)\n {2})?([\w$]+)(?:\(event: '(\w+)'|[(<:])/gm;

function playwrightCore(): string {
  let from = import.meta.filename;
  for (const name of ["@playwright/test", "playwright", "playwright-core"])
    from = createRequire(from).resolve(`${name}/package.json`);
  return from;
}

const manifest = playwrightCore();
const types = readFileSync(path.join(path.dirname(manifest), "types/types.d.ts"), "utf8");

export const playwrightVersion: string = JSON.parse(readFileSync(manifest, "utf8")).version;

/** The methods and properties of one of Playwright's interfaces that are not deprecated, and its events. */
export function typedMembers(name: string): { members: string[]; events: string[] } {
  const body = new RegExp(`^export interface ${name}\\b.*\\{\\n([\\s\\S]*?)^\\}`, "m").exec(types);
  if (!body?.[1]) throw new Error(`Playwright's types have no interface ${name}.`);
  const [members, events] = [new Set<string>(), new Set<string>()];
  for (const [, comment = "", member = "", event] of body[1].matchAll(DECLARATION)) {
    if (comment.includes("@deprecated")) continue;
    members.add(member);
    if (member === "on" && event) events.add(event);
  }
  return { members: [...members].sort(), events: [...events].sort() };
}
