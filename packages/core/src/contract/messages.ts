/** Text that a host may have to write itself, by error code. `{name}` marks a placeholder. */
export const messages = {
  /** How any failure is shown to the model. Some clients hide `isError`, so the text says it. */
  failure: "Failed ({code}): {message}",
  syntax_error:
    "The code does not parse as the body of an async function: {reason}. Nothing ran. Fix it and run it again.",
  run_timeout:
    "The run was stopped after {ms} ms. What it had done stays done. Take a snapshot, then go on in smaller steps.",
  capture_timeout:
    "The {tool} did not finish in {ms} ms, and this page's IDs are void. Take a snapshot again, or go to a lighter page.",
  aborted: "The call was aborted. What it had done stays done. Take a snapshot before going on.",
  session_lost:
    "The browser session is lost ({cause}) and no further call can work. Stop and report what was done.",
  closed: "The browser was closed and no further call can work. Stop and report what was done.",
} as const;

export function fill(template: string, values: Record<string, string | number>): string {
  return template.replaceAll(/\{(\w+)\}/g, (mark, name: string) => String(values[name] ?? mark));
}
