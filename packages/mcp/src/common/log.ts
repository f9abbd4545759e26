/** One line of JSON on stderr, since stdout may carry the protocol. */
export function log(entry: { event: string; [field: string]: unknown }): void {
  process.stderr.write(`${JSON.stringify(entry)}\n`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For a `catch` whose failure nobody else will hear of. */
export function logFailure(doing: string): (error: unknown) => undefined {
  return (error) => {
    log({ event: "error", doing, message: messageOf(error) });
  };
}

const debugging = /(^|[\s,])(\*|stagehand-facade(:?\*|:ignored))([\s,]|$)/.test(
  process.env["DEBUG"] ?? "",
);

/** For a `catch` whose failure is harmless, or is told elsewhere. It goes to core's debug log. */
export function ignored(doing: string): (error: unknown) => undefined {
  return (error) => {
    if (!debugging) return;
    const line = `${doing}: ${messageOf(error)}`.replaceAll(/\p{Cc}+/gu, " ");
    process.stderr.write(`${new Date().toISOString()} stagehand-facade:ignored ${line}\n`);
  };
}
