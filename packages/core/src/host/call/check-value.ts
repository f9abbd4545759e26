import { inputError, StagehandFacadeInputError } from "../errors.ts";
import type { StandardSchema } from "./results.ts";

const SHOWN_ISSUES = 5;

/** Refuses a schema before any code has run for it. */
export function checkSchema(schema: StandardSchema | undefined): void {
  if (schema === undefined || typeof schema?.["~standard"]?.validate === "function") return;
  const message = "schema must be a Standard Schema, such as one of Zod, Valibot or ArkType.";
  throw new StagehandFacadeInputError("invalid_input", `${message} Nothing ran.`);
}

/** A run's value as `schema` gives it back. */
export async function checkValue<Value>(
  value: unknown,
  schema: StandardSchema<Value> | undefined,
): Promise<Value> {
  if (!schema) return value as Value;
  const result = await schema["~standard"].validate(value);
  if (!result.issues) return result.value;
  const issues = result.issues.slice(0, SHOWN_ISSUES).map(({ message, path = [] }) => {
    const keys = path.map((part) => String(typeof part === "object" ? part.key : part));
    return keys.length > 0 ? `${keys.join(".")}: ${message}` : message;
  });
  throw inputError("invalid_value", { reason: issues.join("; ") });
}
