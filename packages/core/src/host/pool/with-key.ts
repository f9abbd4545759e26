import type { FacadeOptions } from "../options/options.ts";
import type { Secret } from "../person/types.ts";

function secretWithKey(secret: Secret, key: string): Secret {
  const read = "value" in secret && secret.value;
  if (typeof read !== "function") return secret;
  return { ...secret, value: (context) => read({ ...context, key }) };
}

/** The same options, with every hook told whose browser it is about. */
export function withKey(options: FacadeOptions, key: string): FacadeOptions {
  const { approve, onHandoff, onCloseRequested, onSessionLost, onRunReport, secrets } = options;
  return {
    ...options,
    approve: approve && ((step, context) => approve(step, { ...context, key })),
    onHandoff: onHandoff && ((handoff, context) => onHandoff(handoff, { ...context, key })),
    onCloseRequested: onCloseRequested && (() => onCloseRequested({ key })),
    onSessionLost: onSessionLost && ((loss) => onSessionLost({ ...loss, key })),
    onRunReport: onRunReport && ((report) => onRunReport({ ...report, key })),
    secrets:
      secrets &&
      Object.fromEntries(
        Object.entries(secrets).map(([name, secret]) => [name, secretWithKey(secret, key)]),
      ),
  };
}
