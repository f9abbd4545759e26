/** The ID of the control with this name. `near` picks the line, where several have that name. */
export function idOf(snapshot: string, name: string, near = ""): string {
  const escaped = name.replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const pattern = new RegExp(`\\[(\\d+-\\d+)\\] \\w+ "${escaped}"`);
  const line = snapshot.split("\n").find((each) => each.includes(near) && pattern.test(each));
  const id = line && pattern.exec(line)?.[1];
  if (!id) throw new Error(`No "${name}" near "${near}" in:\n${snapshot}`);
  return id;
}

/** An outline without its header, and with its IDs blanked, because they depend on earlier tests. */
export function bodyOf(snapshot: string): string {
  return snapshot
    .split("\n")
    .slice(2)
    .join("\n")
    .replaceAll(/\[\d+-\d+\]/g, "[ID]");
}

export function times(count: number, write: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => write(index)).join("");
}
