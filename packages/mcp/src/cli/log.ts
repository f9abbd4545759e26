/** One line of JSON on stderr, since stdout may carry the protocol. */
export function log(entry: { event: string; [field: string]: unknown }): void {
  process.stderr.write(`${JSON.stringify(entry)}\n`);
}
