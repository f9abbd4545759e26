import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { parseSync, Visitor } from "oxc-parser";

const SHARED = ["protocol", "contract"];
const CORE = "packages/core/src/";

export function specifiers(file: string, source: string): string[] {
  const found: string[] = [];
  const add = ({ source }: { source: { type: string; value?: unknown } | null }): void => {
    if (typeof source?.value === "string") found.push(source.value);
  };
  new Visitor({
    ImportDeclaration: add,
    ImportExpression: add,
    ExportAllDeclaration: add,
    ExportNamedDeclaration: add,
    TSImportType: add,
  }).visit(parseSync(file, source).program);
  return found;
}

/** Core's entry point runs in the host. */
function placeOf(file: string): string {
  const [folder = "", ...rest] = file.slice(CORE.length).split("/");
  return rest.length === 0 ? "host" : folder;
}

function coreRule(file: string, specifier: string, target?: string): string | undefined {
  const place = placeOf(file);
  if (target === undefined) {
    if (specifier.startsWith("@stagehand-facade/")) return "core imports no package of ours";
    // A bare "buffer" is the npm package, which is bundled for the browser.
    const isNode = isBuiltin(specifier) && specifier !== "buffer";
    const hostOnly = isNode || specifier.startsWith("@browserbasehq/");
    return hostOnly && place !== "host" ? "only host may import Node or Stagehand" : undefined;
  }
  if (target.startsWith(CORE) && [place, ...SHARED].includes(placeOf(target))) return undefined;
  return `${place} may import only itself, protocol and contract`;
}

function adapterRule(file: string, specifier: string, target?: string): string | undefined {
  const own = `${file.split("/", 2).join("/")}/`;
  const reachesIn = target
    ? !target.startsWith(own)
    : /^(@stagehand-facade\/[^/]+\/(?!package\.json$)|@browserbasehq\/)/.test(specifier);
  return reachesIn ? "an adapter may import only core's public entry" : undefined;
}

/** What is wrong with the imports of `file`, a path from the root under `packages/`. */
export function importProblems(file: string, source: string): string[] {
  const rule = file.startsWith(CORE) ? coreRule : adapterRule;
  return specifiers(file, source).flatMap((specifier) => {
    const isPath = specifier.startsWith(".");
    const broken = rule(file, specifier, isPath ? posix.join(file, "..", specifier) : undefined);
    return broken ? [`${file} imports "${specifier}", but ${broken}.`] : [];
  });
}
