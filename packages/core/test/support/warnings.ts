import { onTestFinished, vi } from "vitest";

/** Gives the process warnings of this test so far. */
export function watchWarnings(): () => string[] {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  return () => warn.mock.calls.map(([message]) => String(message));
}
