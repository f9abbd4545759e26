import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { KnipConfig } from "knip";

/** The modules that core's build turns into strings, which no ordinary import leads to. */
const embedded = globSync(join(import.meta.dirname, "packages/core/{src,build}/**/*.ts")).flatMap(
  (file) =>
    [
      ...readFileSync(file, "utf8").matchAll(
        /(?:^import \w+ from "embedded:script\/|bundleScript\(")([\w/-]+)"/gm,
      ),
    ].map(([, entry]) => `src/${entry}.ts`),
);

export default {
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreBinaries: ["apt-get", "diff"],
  workspaces: {
    ".": {
      // For the executable that npm builds from git.
      ignoreDependencies: [
        "@browserbasehq/stagehand",
        "@modelcontextprotocol/.+",
        "@hono/node-server",
        "commander",
        "hono",
      ],
    },
    "packages/core": {
      entry: [
        ...new Set(embedded),
        "build/stagehand-copy/{entry,extension}.ts",
        "src/page/hidden/readers/index.ts",
      ],
      // The first is the build's own scheme. The tests serve the others to a page as files.
      ignoreDependencies: ["embedded", "react", "react-dom"],
    },
    "packages/python": {
      entry: ["tests/support/*.ts"],
    },
    bench: {
      entry: [
        "*/main.ts",
        "speed/{scale,streamed-call}.ts",
        "tokens/conversation.ts",
        "service/serve.ts",
      ],
    },
    conformance: {
      entry: [
        "playwright/cases/*.mjs",
        "playwright/serve.ts",
        "adapters/eve-agent/**",
        "adapters/mastra-app.ts",
        "model-server/loopback-fetch.ts",
        "widgets/pages/*.js",
      ],
      // The widgets' pages load these by their paths.
      ignoreDependencies: [
        "(ace-builds|ag-grid-community|chart.js|codemirror5|flatpickr|fullcalendar|jquery|jstree)",
        "(leaflet|monaco-editor|nouislider|quill|sortablejs|tabulator-tables|tom-select)",
      ],
    },
    "examples/eve": { entry: ["agent/**"] },
    "examples/mastra": { entry: ["src/mastra/index.ts"] },
    "examples/vercel-ai": { entry: ["routine.ts"] },
    "examples/support": { entry: ["src/nextjs-demo.ts"] },
    // It starts the executable by its path.
    "examples/mcp": { ignoreDependencies: ["@stagehand-facade/(core|mcp)"] },
    "examples/shop": { entry: ["public/*.js"] },
    scripts: {
      entry: [
        "src/{api-report,assemble-executable,check-*,copy-checkout,pack,run-steps}.ts",
        "tests/consumer/*",
      ],
      // The docs' snippets import most of these, and pack.ts runs the last two.
      ignoreDependencies: [
        "@(stagehand-facade|ai-sdk|anthropic-ai|cursor|hono|mastra|openai)/.+",
        "^(ai|deepagents|eve)$",
        "@arethetypeswrong/cli",
        "publint",
      ],
    },
  },
} satisfies KnipConfig;
