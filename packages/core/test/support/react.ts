import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** Script tags that load the real React. */
export const REACT = ["react", "react-dom"]
  .map((name) =>
    join(
      dirname(createRequire(import.meta.url).resolve(`${name}/package.json`)),
      `umd/${name}.production.min.js`,
    ),
  )
  .map((path) => `<script>${readFileSync(path, "utf8")}</script>`)
  .join("");
