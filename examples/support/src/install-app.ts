import { execFile } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";

const root = join(import.meta.dirname, "../../..");

/** Runs a program as from a user's shell, with telemetry off. A failure carries all that it printed. */
export async function runIn(cwd: string, command: string[], env = {}): Promise<string> {
  const [program = "", ...args] = command;
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle)|pnpm_config_verify|NODE_(ENV|PATH)|VITEST)/.test(name),
  );
  const quiet = { NEXT_TELEMETRY_DISABLED: "1", MASTRA_TELEMETRY_DISABLED: "1" };
  const options = { cwd, env: { ...Object.fromEntries(inherited), ...quiet, ...env } };
  try {
    const { stdout, stderr } = await promisify(execFile)(program, args, options);
    return stdout + stderr;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(`${message}${stdout}`, { cause: error });
  }
}

/** Copies an example to `folder`, and installs it there with core and an adapter from tarballs. */
export async function installApp(
  example: string,
  adapter: string,
  folder: string,
  more: string[] = [],
): Promise<void> {
  const filter = (path: string): boolean => !/^(node_modules|\.\w+)$/.test(basename(path));
  cpSync(join(root, "examples", example), folder, { recursive: true, filter });
  const path = join(folder, "package.json");
  const manifest = JSON.parse(readFileSync(path, "utf8")) as { dependencies: object };
  const published = Object.entries(manifest.dependencies).filter(
    ([name]) => !name.startsWith("@stagehand-facade/"),
  );
  writeFileSync(path, JSON.stringify({ ...manifest, dependencies: Object.fromEntries(published) }));

  const tarballs = ["core", adapter].map(async (name) => {
    const tarball = join(folder, `${name}.tgz`);
    const pack = ["pnpm", "pack", "--ignore-scripts", "--out", tarball];
    await runIn(join(root, "packages", name), pack);
    return tarball;
  });
  const add = ["pnpm", "add", "--prefer-offline", "--ignore-scripts"];
  await runIn(folder, [...add, ...(await Promise.all(tarballs)), ...more]);
}
