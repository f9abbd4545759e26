import { defineConfig } from "tsdown";

/** What every shell command loads. As a dozen files it would take several milliseconds longer. */
const EVERY_COMMAND =
  /src\/((common|session-folder)\/[\w-]+|settings\/(flags|kinds|parser|read-flags)|shell\/(?!login|doctor|routines)[\w-]+)\.ts$/;

export default defineConfig({
  entry: ["src/index.ts", "src/main.ts", "src/session-process.ts"],
  dts: true,
  outputOptions: { codeSplitting: { groups: [{ name: "command", test: EVERY_COMMAND }] } },
});
