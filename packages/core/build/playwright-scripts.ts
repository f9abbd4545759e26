import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { runInNewContext } from "node:vm";
import type { Plugin } from "rolldown";

/**
 * Playwright keeps the scripts that it injects into pages as string literals, which are no public
 * API. Each becomes a module here, with the exports that `protocol/embedded.d.ts` declares.
 */
const SCRIPTS: Record<string, { file: string; exports: string[] }> = {
  "embedded:playwright-injected": {
    file: "injectedScript.ts",
    exports: [
      "InjectedScript",
      "asLocator",
      "beginAriaCaches",
      "endAriaCaches",
      "escapeForTextSelector",
      "getAriaChecked",
      "getAriaDisabled",
      "getAriaExpanded",
      "getAriaLevel",
      "getAriaPressed",
      "getAriaRole",
      "getAriaSelected",
      "getByAltTextSelector",
      "getByLabelSelector",
      "getByPlaceholderSelector",
      "getByRoleSelector",
      "getByTestIdSelector",
      "getByTextSelector",
      "getByTitleSelector",
      "getElementAccessibleNameText",
      "isElementVisible",
      "parseAriaSnapshot",
      "parseSelector",
      "renderAriaSnapshotAsYaml",
      "stringifySelector",
    ],
  },
  "embedded:playwright-clock": { file: "clock.ts", exports: ["inject"] },
  "embedded:playwright-utility": {
    file: "utilityScript.ts",
    exports: ["parseEvaluationResultValue", "serializeAsCallArgument"],
  },
};

const MAC_COMMANDS = "embedded:playwright-mac-commands";
const bundle = createRequire(import.meta.url).resolve("playwright-core/lib/coreBundle");

function extract(file: string, exports: string[]): string {
  const marker = `\n// packages/injected/src/${file}\nvar ${file.replace(".ts", "")}_exports`;
  const script = [...readFileSync(bundle, "utf8").matchAll(/^\s*source\d* = ('.*');$/gm)]
    .map(([, literal]) => String(runInNewContext(literal ?? "")))
    .find((source) => source.includes(marker));
  const exported = script?.match(/^module\.exports = .*$/m);
  if (!script || exported?.index === undefined) {
    throw new Error(`Playwright's ${file} is not in ${bundle}. Was playwright-core upgraded?`);
  }
  // Without the CommonJS preamble, whatever a place does not use can be shaken out.
  const body = script.slice(exported.index + exported[0].length);
  for (const name of exports) {
    if (!new RegExp(`^(function|var) ${name}\\b`, "m").test(body)) {
      throw new Error(`Playwright's ${file} has no ${name}. Was playwright-core upgraded?`);
    }
  }
  return `${body}\nexport { ${exports.join(", ")} };`;
}

/** The table is plain data in Playwright's server, with the names of macOS, which end in a colon. */
function macCommands(): string {
  const table = /^\s*macEditingCommands = (\{[^}]+\});$/m.exec(readFileSync(bundle, "utf8"))?.[1];
  if (!table)
    throw new Error(
      `Playwright's macEditingCommands is not in ${bundle}. Was playwright-core upgraded?`,
    );
  const chords = Object.entries(runInNewContext(`(${table})`) as Record<string, string | string[]>);
  // A key's own text does the inserting.
  const commands = chords.map(([chord, names]) => [
    chord,
    [names]
      .flat()
      .filter((name) => !name.startsWith("insert"))
      .map((name) => name.replace(/:$/, "")),
  ]);
  return `export default ${JSON.stringify(Object.fromEntries(commands))};`;
}

export function playwrightScripts(): Plugin {
  return {
    name: "playwright-scripts",
    resolveId: (id) => (id in SCRIPTS || id === MAC_COMMANDS ? `\0${id}` : null),
    load(id) {
      if (id === `\0${MAC_COMMANDS}`) return macCommands();
      const script = SCRIPTS[id.slice(1)];
      return script ? extract(script.file, script.exports) : null;
    },
  };
}
