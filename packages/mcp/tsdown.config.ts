import { defineConfig } from "tsdown";

/** What every shell command loads. As a dozen files it would take several milliseconds longer. */
const EVERY_COMMAND =
  /src\/(node|contract|results|cli\/(flags|kinds|read-command)|shell\/(?!login)[\w-]+|session\/(client|place|protocol|record|socket))\.ts$/;

export default defineConfig({
  entry: ["src/index.ts", "src/main.ts", "src/session-process.ts"],
  dts: true,
  outputOptions: { codeSplitting: { groups: [{ name: "command", test: EVERY_COMMAND }] } },
});
