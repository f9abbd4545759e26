import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";
import { rolldown, type Plugin } from "rolldown";
import { esmExternalRequirePlugin } from "rolldown/plugins";

const stagehand = import.meta.resolve("@browserbasehq/stagehand");
const archive = readFileSync(new URL("assets/stagehand-extension.zip", stagehand));
const out = join(import.meta.dirname, "../../dist/stagehand-copy");

/** Has Stagehand look for its extension where `extension.ts` unpacks it. */
const relocate: Plugin = {
  name: "relocate-extension",
  transform: {
    filter: { id: fileURLToPath(stagehand) },
    handler(code) {
      const from = JSON.stringify(join(import.meta.dirname, "extension.ts"));
      const line = `const packageRoot = new URL("../", import.meta.url);`;
      if (!code.includes(line)) throw new Error("Stagehand finds its extension in a new way.");
      return code.replace(line, () => `import { packageRoot } from ${from};`);
    },
  },
};

function licences(moduleIds: string[]): string {
  const folders = moduleIds
    .filter((id) => isAbsolute(id))
    .flatMap((id) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []);
  const sections = [...new Set(folders)].map((folder) => {
    const { name, version, license, author } = JSON.parse(
      readFileSync(join(folder, "package.json"), "utf8"),
    ) as { name: string; version: string; license: string; author?: string | { name: string } };
    const texts = readdirSync(folder)
      .filter((file) => /^(licen[cs]e|notice)\b/i.test(file))
      .map((file) => readFileSync(join(folder, file), "utf8").trim());
    const by = typeof author === "object" ? author.name : author;
    return [`# ${name} ${version} (${license}${by ? `, by ${by}` : ""})`, ...texts].join("\n\n");
  });
  return `index.mjs holds code from these packages.\n\n${sections.toSorted().join("\n\n")}\n`;
}

const build = await rolldown({
  input: join(import.meta.dirname, "entry.ts"),
  platform: "node",
  plugins: [
    relocate,
    // With only imports left, the file can go into an ES module or a CommonJS bundle.
    esmExternalRequirePlugin({ external: [/^node:/, ...builtinModules] }),
  ],
  // node-fetch can do without both, and the second has Node and esbuild print warnings.
  resolve: {
    alias: { encoding: false, "whatwg-url": false },
    conditionNames: ["node", "module", "import", "default"],
  },
  transform: {
    target: "es2024",
    define: {
      EXTENSION_ARCHIVE: JSON.stringify(archive.toString("base64")),
      EXTENSION_HASH: `"${createHash("sha256").update(archive).digest("hex").slice(0, 12)}"`,
    },
  },
});
const { output } = await build.generate({
  codeSplitting: false,
  minify: true,
  keepNames: true,
  comments: false,
});
await build.close();

const [{ code, moduleIds }] = output;
mkdirSync(out, { recursive: true });
writeFileSync(join(out, "index.mjs"), code);
writeFileSync(join(out, "LICENSES.txt"), licences(moduleIds));
