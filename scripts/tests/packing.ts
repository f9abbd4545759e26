import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../src/workspace.ts";
import { shell } from "./shell.ts";

/** A folder outside the workspace, for a whole file's tests. The caller removes it. */
export function scratchFolder() {
  return realpathSync(mkdtempSync(join(tmpdir(), "facade-installs-")));
}

/** Packs the packages as they are built, without the release's checks, and gives their tarballs. */
export function pack(names: string[], folder: string) {
  return Promise.all(
    names.map(async (name) => {
      const OUT = join(folder, `${name}.tgz`);
      await shell(join(root, "packages", name), `pnpm pack --ignore-scripts --out "$OUT"`, { OUT });
      return OUT;
    }),
  );
}
