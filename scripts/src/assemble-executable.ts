import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root } from "./workspace.ts";

// npm installs only the root of a git repository, so the root carries core and the MCP server,
// laid out so that Node finds them by name. Their dependencies are the root's own.
const FILES = {
  core: ["package.json", "dist", "NOTICE"],
  mcp: ["package.json", "dist", "bin.js", "SKILL.md"],
};

rmSync(join(root, "dist"), { recursive: true, force: true });
for (const [name, files] of Object.entries(FILES)) {
  for (const file of files) {
    const target = join(root, "dist/node_modules/@stagehand-facade", name, file);
    cpSync(join(root, "packages", name, file), target, { recursive: true });
  }
}
