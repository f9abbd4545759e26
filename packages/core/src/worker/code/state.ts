import { limits } from "../../contract/limits.ts";

/** The JSON of each facade's `state`. It is kept here, because a sandbox can crash and be replaced. */
const states = new Map<string, string>();

export function stateOf(facade: string): string {
  return states.get(facade) ?? "{}";
}

/** The sandbox checks the same and explains it, but is not trusted. */
export function saveState(facade: string, json: string): void {
  if (json.length > limits.stateBytes || !json.startsWith("{"))
    throw new Error("The sandbox sent a state that cannot be kept.");
  JSON.parse(json);
  states.set(facade, json);
}

export function moveState(from: string, to: string): void {
  const state = stateOf(from);
  forgetState(from);
  states.set(to, state);
}

export function forgetState(facade: string): void {
  states.delete(facade);
}
