import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cyclesIn } from "./import-cycles.ts";
import { importProblems, ownImports } from "./import-rules.ts";
import { report, root } from "./workspace.ts";

const files = globSync("packages/*/src/**/*.ts", { cwd: root })
  .filter((file) => !file.endsWith(".test.ts"))
  .map((file) => ({ file, source: readFileSync(join(root, file), "utf8") }));
const graph = new Map(files.map(({ file, source }) => [file, ownImports(file, source)]));
report(
  [
    ...files.flatMap(({ file, source }) => importProblems(file, source)),
    ...cyclesIn(graph).map((cycle) => `These import in a circle: ${cycle.join(" → ")}.`),
  ],
  `The imports of ${files.length} files go the right way, with no circle.`,
);
