import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { parseSync, Visitor } from "oxc-parser";

const SHARED = ["protocol", "contract"];
const CORE = "packages/core/src/";
const WORKER = `${CORE}worker/`;
/** The worker's folders, lowest first. A file may import from its own layer and those below. */
const LAYERS = [
  ["kernel"],
  ["browser"],
  ["features"],
  ["elements"],
  ["guards"],
  ["snapshot", "screenshot"],
  ["person"],
  ["code"],
  ["tools"],
  ["rpc"],
];

const MCP = "packages/mcp/src/";
/** The folders of the executable's package, and the others that each may import. */
const MCP_PARTS: Record<string, string[]> = {
  common: [],
  settings: ["common"],
  "session-folder": ["common", "settings"],
  server: ["common", "settings"],
  shell: ["common", "settings", "session-folder"],
  background: ["common", "settings", "session-folder"],
};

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

/** The files of ours that `file` names, also for types or a later `import()`. */
export function ownImports(file: string, source: string): string[] {
  return specifiers(file, source)
    .filter((specifier) => specifier.startsWith("."))
    .map((specifier) => posix.join(file, "..", specifier));
}

/** Core's entry point runs in the host. */
function placeOf(file: string): string {
  const [folder = "", ...rest] = file.slice(CORE.length).split("/");
  return rest.length === 0 ? "host" : folder;
}

/** The worker's entry points stand above every layer. A folder that is no layer gives -1. */
function layerOf(file: string): number {
  const [folder = "", ...rest] = file.slice(WORKER.length).split("/");
  return rest.length === 0 ? LAYERS.length : LAYERS.findIndex((names) => names.includes(folder));
}

function layerRule(file: string, target: string): string | undefined {
  const [from, to] = [layerOf(file), layerOf(target)];
  if (from < 0 || to < 0) return `the worker's only folders are ${LAYERS.flat().join(", ")}`;
  if (to <= from) return undefined;
  return `the worker's ${LAYERS[from]?.join(" and ")} layer may reach a higher one only through an event or an interface`;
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
  if (file.startsWith(WORKER) && target.startsWith(WORKER)) return layerRule(file, target);
  if (place === "protocol" && placeOf(target) !== place) return "protocol may import only itself";
  if (target.startsWith(CORE) && [place, ...SHARED].includes(placeOf(target))) return undefined;
  return `${place} may import only itself, protocol and contract`;
}

/** Only the entry points, which are in no folder, put the parts together. */
function mcpRule(file: string, target: string): string | undefined {
  const [from, to = ""] = [file, target].map(
    (path) => /^([^/]+)\//.exec(path.slice(MCP.length))?.[1],
  );
  if (from === undefined || from === to || MCP_PARTS[from]?.includes(to)) return undefined;
  return `${from} may import only ${["itself", ...(MCP_PARTS[from] ?? [])].join(", ")}`;
}

function adapterRule(file: string, specifier: string, target?: string): string | undefined {
  if (file.startsWith(MCP) && target?.startsWith(MCP)) return mcpRule(file, target);
  const own = `${file.split("/", 2).join("/")}/`;
  const reachesIn = target
    ? !target.startsWith(own)
    : /^(@stagehand-facade\/[^/]+\/(?!package\.json$|client$)|@browserbasehq\/)/.test(specifier);
  return reachesIn ? "an adapter may import only core's public entries" : undefined;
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
