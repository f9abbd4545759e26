import { fileURLToPath } from "node:url";
import { esmExternalRequirePlugin } from "rolldown/plugins";
import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/index.ts", "src/client.ts"],
  dts: true,
  // The bundle is written first, and is inlined so that a user's own bundler cannot lose it.
  clean: ["dist/*.mjs", "dist/*.d.mts"],
  // A `require` would break a user's bundle, whether that is CommonJS or an ES module.
  plugins: [esmExternalRequirePlugin({ external: ["tty", "util"] })],
  alias: {
    "jsonc-parser": "jsonc-parser/lib/esm/main.js",
    "supports-color": fileURLToPath(new URL("build/no-module.ts", import.meta.url)),
    "embedded:bundle": fileURLToPath(new URL("dist/facade-bundle.json", import.meta.url)),
    "embedded:viewer": fileURLToPath(new URL("dist/viewer.json", import.meta.url)),
    "embedded:pdf-reader": fileURLToPath(new URL("dist/facade-pdf-reader.json", import.meta.url)),
  },
  // `mastra build` tries each bundled package with an empty stand-in for zod, which would throw.
  deps: { neverBundle: "#stagehand-copy", alwaysBundle: /^zod\// },
  outputOptions: { paths: { "#stagehand-copy": "./stagehand-copy/index.mjs" } },
});
