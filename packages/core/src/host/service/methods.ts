import * as z from "zod/mini";
import type { Action } from "../../contract/input-types.ts";
import type { Routine, RoutineInputs } from "../../protocol/routine-format.ts";
import { personInputs, type ViewCommand } from "../../protocol/person.ts";
import type { CallOptions } from "../call/results.ts";
import { StagehandFacadeInputError } from "../errors.ts";
import type { Facade } from "../facade-types.ts";
import type { Verdict } from "../person/types.ts";
import type { FacadePool } from "../pool/pool-types.ts";
import type { Method } from "./wire.ts";

type Perform = (
  facade: Facade,
  params: Record<string, unknown>,
  options: CallOptions,
  place: { pool: FacadePool; key: string },
) => unknown;

/**
 * All that a client can do. The facade checks each parameter as it does a local caller's, and none
 * of them is an option or a path, so a client can loosen no rule.
 */
export const methods: Record<Method, Perform> = {
  call: (facade, { name, input }, options) => facade.call(name as string, input, options),
  resume: (facade, { id, verdict }, options) =>
    facade.resume(id as string, verdict as Verdict, options),
  cancel: (facade, { id }) => facade.cancel(id as string),
  run: (facade, { code, args }, options) => facade.run(code as string, { ...options, args }),
  runActions: (facade, { actions }, options) => facade.runActions(actions as Action[], options),
  routine: (facade, { inputs }, { signal }) =>
    facade.routine({ inputs: inputs as RoutineInputs, signal }),
  replay: (facade, { routine, inputs }, options) =>
    facade.replay(routine as Routine, { ...options, inputs: inputs as RoutineInputs }),
  snapshot: (facade, input, { signal }) => facade.snapshot({ ...input, signal }),
  screenshot: (facade, input, { signal }) => facade.screenshot({ ...input, signal }),
  saveStorageState: (facade) => facade.saveStorageState(),
  diagnose: (facade) => facade.diagnose(),
  open: () => undefined,
  warm: (facade) => facade.warm(),
  claim: (_facade, { owner }, _options, { pool, key }) => pool.claim(key, owner as string),
  release: (facade) => facade.close(),
  act: (facade, { command }) => facade.view.act(command as ViewCommand),
  sendInput(facade, { inputs }) {
    const { data } = z.safeParse(personInputs, inputs);
    if (!data) throw new StagehandFacadeInputError("invalid_input", "The input is malformed.");
    return facade.sendInput(...data);
  },
};
