import type { Limits } from "../realm/link.ts";

/** Options as the code gave them. The worker checks those that it is sent. */
export type Options = Limits & Record<string, unknown>;

/** Parts what the sandbox applies from what goes to the worker. */
export function split(
  given: Options | null | undefined,
  defaultTimeout: number,
): { limits: Limits; options: never } {
  if (given && typeof given !== "object")
    throw new Error(`options: expected object, got ${typeof given}`);
  const { timeout, signal, ...options } = given ?? {};
  return { limits: { timeout: timeout ?? defaultTimeout, signal }, options: options as never };
}

/** For a method that the sandbox carries out alone, so that no option is silently ignored. */
export function allowOptions(
  api: string,
  given: object | null | undefined,
  known: readonly string[],
): void {
  const unknown = Object.entries(given ?? {}).find(
    ([key, value]) => value !== undefined && !known.includes(key),
  );
  if (!unknown) return;
  const hint =
    known.length > 0 ? `The options that work are ${known.join(", ")}.` : "Leave it out.";
  throw new Error(`${api}: the option "${unknown[0]}" is not supported. ${hint}`);
}
