import { STEP_KINDS, type FacadeOptions } from "@stagehand-facade/core";

export type Approve = NonNullable<FacadeOptions["approve"]>;

/** Leaves the steps of the kinds in `--approve` to `ask`, and allows the others. */
export function approval(given: string[], ask: Approve): Approve {
  const known = ["all", ...STEP_KINDS];
  const kinds = given.map((kind) => kind.toLowerCase());
  if (!kinds.every((kind) => known.includes(kind)))
    throw new Error(`--approve must list some of ${known.join(", ")}.`);
  return (step, context) =>
    kinds.includes("all") || kinds.includes(step.kind) ? ask(step, context) : true;
}
