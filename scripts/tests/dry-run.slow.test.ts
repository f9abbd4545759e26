import { globSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { tempDir } from "../../packages/core/test/support/temp-dir.ts";
import { publicPackages, readManifest, root } from "../src/workspace.ts";
import { shell } from "./shell.ts";

test("a dry run of a release gives every package and its changelog, at one version", async () => {
  const out = tempDir();
  const before = readManifest("packages/core").version;
  await shell(root, "scripts/release dry-run", { RELEASE_DIR: out });
  expect(readManifest("packages/core").version).toBe(before);

  const version = /core-(.+)\.tgz/.exec(globSync("*-core-*.tgz", { cwd: out })[0])[1];
  const pending = globSync(".changeset/*.md", { cwd: root }).length > 0;
  expect(version !== before).toBe(pending);
  if (before === "0.0.0") expect(version).toBe("0.1.0");

  const names = publicPackages().map(({ folder }) => basename(folder));
  const changelogs = [...names, "python"].map((name) => `CHANGELOG-${name}.md`);
  expect(readdirSync(out).toSorted()).toEqual(
    [
      ...changelogs,
      ...names.map((name) => `stagehand-facade-${name}-${version}.tgz`),
      `stagehand_facade-${version}.tar.gz`,
      `stagehand_facade-${version}-py3-none-any.whl`,
    ].toSorted(),
  );
  for (const file of changelogs) {
    expect(readFileSync(join(out, file), "utf8")).toContain(`## ${version}\n`);
  }
  for (const name of names.filter((each) => each !== "core")) {
    const manifest = await shell(out, `tar -xzOf *-${name}-${version}.tgz package/package.json`);
    for (const [peer, range] of Object.entries(JSON.parse(manifest).peerDependencies)) {
      if (peer.startsWith("@stagehand-facade/")) expect(range).toBe(`^${version}`);
    }
  }
});
