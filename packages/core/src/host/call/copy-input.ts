/** Stands for input that cannot be written as JSON. */
export const NOT_JSON = Symbol("not JSON");

/** The input as it is now, so that a caller who reuses the object cannot change a waiting call. */
export function copyInput(input: unknown): unknown {
  if (input === NOT_JSON) return input;
  try {
    const json = JSON.stringify(input) as string | undefined;
    return json === undefined ? undefined : JSON.parse(json);
  } catch {
    return NOT_JSON;
  }
}
