import type { RoutineInputs } from "../../protocol/routine-format.ts";
import type { Facade } from "../facade-types.ts";
import { copyInput } from "../call/copy-input.ts";
import { failedResult } from "../call/failed-result.ts";
import { inputError } from "../errors.ts";
import { fileResponse } from "../files/file-response.ts";
import { ignore } from "../waits.ts";
import type { KeyAccess } from "./key-access.ts";
import { keyView } from "./key-view.ts";

/** Stands for whichever facade a key has when it is called. */
export function keyFacade(key: KeyAccess): Facade {
  const gone = (): ReturnType<Facade["call"]> =>
    Promise.resolve(
      failedResult(inputError(key.closed() ? "closed" : "unknown_call"), key.closed()),
    );
  // Input is copied before the wait for a place, as a facade copies it before its queue.
  return {
    async call(name, input, options) {
      const copy = copyInput(input);
      try {
        return await (await key.open(options)).call(name, copy, options);
      } catch (error) {
        return failedResult(error, key.closed());
      }
    },
    resume: (id, verdict, options) => key.current()?.resume(id, verdict, options) ?? gone(),
    cancel: (id) => key.current()?.cancel(id) ?? gone(),
    async run(code, options) {
      const args = copyInput(options?.args);
      return (await key.open(options)).run(code, { ...options, args });
    },
    async runActions(actions, options) {
      const copy = copyInput(actions) as typeof actions;
      return (await key.open(options)).runActions(copy, options);
    },
    routine: async ({ ...options } = {}) => (await key.open(options)).routine(options),
    async replay(routine, options) {
      const [copy, inputs] = [
        copyInput(routine) as typeof routine,
        copyInput(options?.inputs) as RoutineInputs,
      ];
      return (await key.open(options)).replay(copy, { ...options, inputs });
    },
    snapshot: async ({ ...options } = {}) => (await key.open(options)).snapshot(options),
    screenshot: async ({ ...options } = {}) => (await key.open(options)).screenshot(options),
    toolDefinitions: () => key.advertised().toolDefinitions(),
    instructions: () => key.advertised().instructions(),
    addFile: async (file, options) => (await key.shelf()).add(file, options?.signal),
    getFile: async (name) => (await key.shelf()).get(name),
    serveFile: async (name) => fileResponse(await (await key.shelf()).get(name)),
    saveStorageState: async (path) => (await key.open()).saveStorageState(path),
    liveView: async (options) => (await key.open()).liveView(options),
    view: keyView(key),
    async *watch(options) {
      yield* (await key.open(options)).watch(options);
    },
    sendInput: async (...inputs) => (await key.open()).sendInput(...inputs),
    get sessionLoss() {
      return key.current()?.sessionLoss;
    },
    get session() {
      return key.current()?.session;
    },
    warm: () => key.open().then((facade) => facade.warm(), ignore),
    diagnose: async () => (await key.open()).diagnose(),
    close: () => key.release(),
    [Symbol.asyncDispose]: () => key.release(),
  };
}
