/** Unlike `decodeURIComponent`, this takes a bare `%` as a password's own. */
export function percentDecoded(text: string): string {
  return text.replaceAll(/(?:%[\da-f]{2})+/gi, (run) => {
    try {
      return decodeURIComponent(run);
    } catch {
      // These are no character's bytes, so they were never an escape.
      return run;
    }
  });
}
