import manifest from "../../package.json" with { type: "json" };

/** What is wrong with this version of Node, if anything. */
export function nodeProblem(version = process.versions.node): string | undefined {
  const oldest = manifest.engines.node.replace(">=", "");
  if (version.localeCompare(oldest, "en", { numeric: true }) >= 0) return undefined;
  return `Node ${version} is too old. Install Node ${oldest} or later, and start stagehand-facade with it.`;
}
