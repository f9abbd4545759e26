import { execFileSync } from "node:child_process";
import { existsSync, globSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { basename, dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { specifiers } from "./import-rules.ts";
import { readManifest, root } from "./workspace.ts";

const core = join(root, "packages/core");
const read = (path: string): string => readFileSync(path, "utf8");

/** Character maps, decoders and fonts come with PDF.js, under licences of their own. */
const PDF_DATA_LICENCES = [
  "cmaps/LICENSE",
  "standard_fonts/LICENSE_FOXIT",
  ...["JBIG2", "OPENJPEG", "PDFJS_JBIG2", "PDFJS_OPENJPEG"].map((name) => `wasm/LICENSE_${name}`),
];

/** Its package has no licence file, so this is what its manifest says. */
const CFWORKER_LICENCE =
  "Copyright Jeremy Danyow. Under the MIT licence, whose terms are those in LICENSE.";

const RULE = "=".repeat(80);
const PREFACE = `Stagehand Facade's bundle (facade-bundle.json, and the modules that embed it) contains code from
the packages below. The rest is under the MIT licence in LICENSE.

Playwright's injected and utility scripts (Apache-2.0) are taken from playwright-core at build time.
They are modified: their exports are changed, unused code is removed, and the rest is minified.`;

/** The folders of the packages that the build takes in, and of what those depend on. */
function bundledPackages(): Set<string> {
  const locate = (name: string, from: string): string =>
    dirname(realpathSync(findPackageJSON(name, join(from, "package.json")) ?? ""));
  const names = globSync("src/{worker,sandbox,page,protocol,contract,host}/**/*.ts", { cwd: core })
    .filter((file) => !/\.(test|d)\.ts$/.test(file))
    .flatMap((file) => specifiers(file, read(join(core, file))))
    // devtools-protocol has only types, and the build takes Playwright's scripts without an import.
    .filter((name) => !/^(\.|embedded:|devtools-protocol|node:|#)/.test(name))
    .filter((name) => !(name in (readManifest(core).dependencies ?? {})));
  const folders = new Set([...names, "playwright-core"].map((name) => locate(name, core)));
  for (const folder of folders) {
    for (const name in readManifest(folder).dependencies) folders.add(locate(name, folder));
  }
  return folders;
}

/** What core's NOTICE must say: the licence of everything in the bundle. */
export function noticeText(): string {
  const sections = [...bundledPackages()].map((folder) => {
    const { name } = readManifest(folder);
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)\b/i.test(file));
    if (name === "pdfjs-dist") files.push(...PDF_DATA_LICENCES);
    // It has its licence in its README.
    if (name === "isarray") files.push("README.md");
    if (name === "@cfworker/json-schema") return `${RULE}\n${name}\n${RULE}\n\n${CFWORKER_LICENCE}`;
    if (files.length === 0) throw new Error(`${name} is bundled, and has no licence file.`);
    const texts = files
      .toSorted()
      .map((file) => read(join(folder, file)).replaceAll("\r", "").trimEnd());
    return [`${RULE}\n${name}\n${RULE}`, ...texts].join("\n\n");
  });
  return `${[PREFACE, ...sections.toSorted()].join("\n\n")}\n`;
}

/** The names in a tarball or a wheel, and all of its contents as one text. */
function unpack(archive: string): { names: string[]; text: string } {
  if (archive.endsWith(".whl")) {
    const files = unzipSync(readFileSync(archive));
    return { names: Object.keys(files), text: Buffer.concat(Object.values(files)).toString() };
  }
  const tar = (flags: string): string =>
    execFileSync("tar", [flags, archive], { encoding: "utf8", maxBuffer: 2 ** 28 });
  return { names: tar("-tzf").split("\n"), text: tar("-xzOf") };
}

/** Every package carries our licence, and one that holds the bundle carries its notice too. */
export function archiveProblems(archive: string): string[] {
  if (!existsSync(archive)) return [`${archive} was not built.`];
  const { names, text } = unpack(archive);
  const { sha256 } = JSON.parse(read(join(core, "dist/facade-bundle.json"))) as { sha256: string };
  const needed = { LICENSE: root, ...(text.includes(sha256) && { NOTICE: core }) };
  const problems = Object.entries(needed)
    .filter(
      ([name, folder]) =>
        !names.some((path) => basename(path) === name) || !text.includes(read(join(folder, name))),
    )
    .map(([name]) => `${basename(archive)} lacks ${name}.`);
  if (/facade-core-|stagehand_facade/.test(basename(archive)) && !text.includes(sha256)) {
    problems.push(`${basename(archive)} lacks the current bundle.`);
  }
  return problems;
}
