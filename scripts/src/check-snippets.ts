import { spawnSync } from "node:child_process";
import { globSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { codeBlocks } from "./markdown.ts";
import { report, root } from "./workspace.ts";

const snippets = globSync("**/*.md", { cwd: root, exclude: ["**/node_modules"] }).flatMap((page) =>
  codeBlocks(readFileSync(join(root, page), "utf8"))
    .filter(({ language }) => language === "ts" || language === "typescript")
    .map((block) => ({ page, ...block })),
);

const folder = mkdtempSync(join(tmpdir(), "facade-snippets-"));
try {
  // This package depends on everything that a snippet may import.
  symlinkSync(join(root, "scripts/node_modules"), join(folder, "node_modules"));
  for (const [index, { code, offset }] of snippets.entries()) {
    // The padding makes the compiler's line numbers those of the page.
    writeFileSync(join(folder, `${index}.mts`), "\n".repeat(offset) + code);
  }
  const compilerOptions = { types: ["node"], typeRoots: [join(root, "node_modules/@types")] };
  const config = { extends: join(root, "tsconfig.base.json"), compilerOptions };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));

  const tsc = join(root, "node_modules/.bin/tsc");
  const { status, stdout, stderr } = spawnSync(tsc, ["--pretty", "false"], {
    cwd: folder,
    encoding: "utf8",
  });
  const errors = `${stdout}${stderr}`.replaceAll(
    /^(\d+)\.mts/gm,
    (file, index: string) => snippets[Number(index)]?.page ?? file,
  );
  report(status === 0 ? [] : [errors], `${snippets.length} snippets type-check.`);
} finally {
  rmSync(folder, { recursive: true });
}
