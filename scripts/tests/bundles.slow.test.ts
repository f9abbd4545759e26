import { once } from "node:events";
import { chmodSync, copyFileSync, globSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { LOOPBACK_ONLY } from "../../packages/core/test/support/loopback.ts";
import { tempDir } from "../../packages/core/test/support/temp-dir.ts";
import { pack, scratchFolder } from "./packing.ts";
import { shell } from "./shell.ts";

const project = scratchFolder();
const bundles = {
  "core.cjs": "core.mjs",
  "core.mjs": "core.mjs --format=esm --minify",
  "with-ai.cjs": "with-ai.mjs",
  // `ai` needs this banner, and our packages do not.
  "with-ai.mjs": `with-ai.mjs --format=esm --banner:js='const require = process.getBuiltinModule("module").createRequire(import.meta.url);'`,
};

beforeAll(async () => {
  const app = `import { createFacade } from "@stagehand-facade/core";
    const facade = createFacade(JSON.parse(process.env.OPTIONS));
    const input = { code: "return 'answer ' + await page.evaluate(() => 6 * 7)" };
    const report = ({ content }) => (console.log(content[0].text), facade.close());`;
  writeFileSync(join(project, "core.mjs"), `${app} facade.call("run", input).then(report);`);
  writeFileSync(
    join(project, "with-ai.mjs"),
    `import { facadeTools } from "@stagehand-facade/vercel-ai";
    ${app} facadeTools(facade).run.execute(input, {}).then(report);`,
  );
  const tarballs = await pack(["core", "vercel-ai"], project);
  await shell(project, `pnpm add --ignore-scripts ${tarballs.join(" ")} ai@7.1.5 esbuild@0.28.2`);
  for (const [name, args] of Object.entries(bundles)) {
    const esbuild = `node_modules/.bin/esbuild ${args} --bundle --platform=node --outfile=out/${name}`;
    expect(await shell(project, `${esbuild} --log-level=warning 2>&1`)).toBe("");
  }
});

afterAll(() => rmSync(project, { recursive: true }));

/** Runs a bundle from a folder that holds nothing else, and gives all that it printed. */
function runAlone(name, { folder = tempDir(), browser = { args: LOOPBACK_ONLY }, env = {} } = {}) {
  copyFileSync(join(project, "out", name), join(folder, name));
  const variables = { TMPDIR: folder, OPTIONS: JSON.stringify({ browser }), ...env };
  return shell(folder, `node ${name} 2>&1`, variables);
}

test.each(Object.keys(bundles))("esbuild's %s works alone", async (name) => {
  expect(await runAlone(name)).toBe("answer 42\n");
});

test("an extension that was cleared away is unpacked again, but not into a shared folder", async () => {
  const folder = tempDir();
  await runAlone("core.cjs", { folder });
  const [unpacked] = globSync(join(folder, "stagehand-extension-*"));
  rmSync(join(unpacked, "dist/extension/service-worker.js"));
  expect(await runAlone("core.cjs", { folder })).toBe("answer 42\n");

  chmodSync(unpacked, 0o777);
  expect(await runAlone("core.cjs", { folder })).toContain("not this user's private folder");
});

test("a bundle uploads the extension to a stand-in for Browserbase", async () => {
  const uploads = [];
  const server = createServer(async (request, response) => {
    uploads.push([request.url, (await buffer(request)).includes("service-worker.js")]);
    response.writeHead(400).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  await runAlone("core.mjs", { browser: { type: "browserbase", apiKey: "made-up", baseUrl } });
  expect(uploads).toEqual([["/v1/extensions", true]]);
});

test("a missing extension folder is named in the error", async () => {
  const missing = join(tempDir(), "extension");
  const output = await shell(project, "node core.mjs", {
    OPTIONS: JSON.stringify({ browser: { args: LOOPBACK_ONLY }, showPaths: true }),
    STAGEHAND_EXTENSION_DIRECTORY_PATH: missing,
  });
  expect(output).toContain(`not in ${missing}, which STAGEHAND_EXTENSION_DIRECTORY_PATH names`);
});
