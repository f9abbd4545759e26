import { fileURLToPath } from "node:url";
import { rolldown, type Plugin } from "rolldown";
import { pdfWords } from "./pdf-words.ts";
import { playwrightScripts } from "./playwright-scripts.ts";

const SCRIPT = "embedded:script/";

/** `import text from "embedded:script/page/main-world/values"` gives that entry, bundled, as a string. */
function embeddedScripts(): Plugin {
  return {
    name: "embedded-scripts",
    resolveId: (id) => (id.startsWith(SCRIPT) ? `\0${id}` : null),
    async load(id) {
      if (!id.startsWith(`\0${SCRIPT}`)) return null;
      return `export default ${JSON.stringify(await bundleScript(id.slice(SCRIPT.length + 1)))};`;
    },
  };
}

/** Bundles `src/<entry>.ts` into one JavaScript expression, whose value is the entry's exports. */
export async function bundleScript(entry: string): Promise<string> {
  const build = await rolldown({
    input: fileURLToPath(new URL(`../src/${entry}.ts`, import.meta.url)),
    platform: "browser",
    plugins: [playwrightScripts(), embeddedScripts(), pdfWords()],
    // PDF.js uses `import.meta` only in Node.
    checks: { eval: false, emptyImportMeta: false },
    // A host compiles the callbacks in Node to hand them to the SDK, so Node 22 must parse them.
    transform: { target: "es2024" },
  });
  const { output } = await build.generate({
    format: "iife",
    name: "entry",
    exports: "named",
    // Some scripts run among a page's own globals, where `Symbol` may be anything.
    generatedCode: { symbols: false },
    minify: process.env["FACADE_MINIFY"] !== "0",
    comments: false,
  });
  await build.close();
  // A script with no exports is given no variable.
  return `(()=>{${output[0].code}\n${output[0].exports.length > 0 ? "return entry" : ""}})()`;
}
