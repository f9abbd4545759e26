import manifest from "../../package.json" with { type: "json" };

/** Negative if `one` is older. `localeCompare` would cost every command the start of Intl. */
export function compareVersions(one: string, other: string): number {
  const theirs = other.split(".");
  const gaps = one.split(".").map((part, index) => parseInt(part) - parseInt(theirs[index] ?? "0"));
  return gaps.find(Boolean) ?? 0;
}

/** What is wrong with this version of Node, if anything. */
export function nodeProblem(version = process.versions.node): string | undefined {
  const oldest = manifest.engines.node.replace(">=", "");
  if (compareVersions(version, oldest) >= 0) return undefined;
  return `Node ${version} is too old. Install Node ${oldest} or later, and start stagehand-facade with it.`;
}
