import { ownFile } from "../common/contract.ts";
import { fs, path } from "../common/node.ts";

const NAME = "stagehand-facade";

export function skillText(): string {
  return fs.readFileSync(ownFile("SKILL.md"), "utf8");
}

/** Gives the file's path. The Agent Skills format wants it in a folder with the skill's name. */
export function installSkill(skills: string): string {
  const given = path.resolve(skills);
  const folder = path.basename(given) === NAME ? given : path.join(given, NAME);
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, "SKILL.md"), skillText());
  return path.join(folder, "SKILL.md");
}
