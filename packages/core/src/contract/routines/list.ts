import type { Routine } from "../../protocol/routine-format.ts";

/** Routines as a model is told of them. The recorded values may be a person's, so it is not told those. */
export function listRoutines(routines: Record<string, Routine>): string {
  return Object.entries(routines)
    .map(([name, { inputs, description }]) => {
      const about = description ? `: ${description}` : "";
      return `${name}(${Object.keys(inputs).join(", ")})${about}`;
    })
    .join("; ");
}
