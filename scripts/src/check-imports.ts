import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { importProblems } from "./import-rules.ts";
import { report, root } from "./workspace.ts";

const files = globSync("packages/*/src/**/*.ts", { cwd: root }).filter(
  (file) => !file.endsWith(".test.ts"),
);
report(
  files.flatMap((file) => importProblems(file, readFileSync(join(root, file), "utf8"))),
  `The imports of ${files.length} files go the right way.`,
);
