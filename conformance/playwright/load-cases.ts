import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Pages } from "./site.ts";

const DIRECTORY = path.join(import.meta.dirname, "cases");

interface WrittenCase {
  name: string;
  pages: Pages;
  code: string;
  /** It mostly waits out timers, so only `scripts/test all` runs it. */
  slow?: boolean;
  /** Playwright taps only in a context that has this. */
  hasTouch?: boolean;
}

export interface Case extends WrittenCase {
  area: string;
  /** `<area>/<name>` */
  id: string;
}

export function expectedFile(area: string): string {
  return path.join(DIRECTORY, `${area}.expected.json`);
}

/** What real Playwright returned, by case name. */
export function readExpected(area: string): Record<string, unknown> {
  const file = expectedFile(area);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

export async function loadCases(): Promise<Case[]> {
  const cases = new Map<string, Case>();
  const files = readdirSync(DIRECTORY).filter((name) => name.endsWith(".mjs"));
  for (const file of files.sort()) {
    const area = path.basename(file, ".mjs");
    const module: { default: WrittenCase[] } = await import(
      pathToFileURL(path.join(DIRECTORY, file)).href
    );
    for (const item of module.default) {
      const id = `${area}/${item.name}`;
      if (cases.has(id)) throw new Error(`Two cases are called "${id}". Rename one.`);
      cases.set(id, { ...item, area, id });
    }
  }
  return [...cases.values()];
}
