import type { ViewUpdate } from "../../protocol/person.ts";
import { checkSchema, checkValue } from "../call/check-value.ts";
import { failedResult } from "../call/failed-result.ts";
import type { AbortOptions, CallOptions, CallResult, ResultFile } from "../call/results.ts";
import { inputError, isFacadeError, StagehandFacadeInputError } from "../errors.ts";
import type { Facade } from "../facade-types.ts";
import { fileResponse } from "../files/file-response.ts";
import type { ScreenUpdate } from "../person/types.ts";
import { fromWireError, type Advertised, type Ending, type Method } from "../service/wire.ts";
import { pause, type Connection } from "./connection.ts";
import { readLines } from "./read-lines.ts";
import type { RemoteKey } from "./remote-key.ts";

const REWATCH_MS = 100;

function localOnly(what: string, advice: string): Error {
  const message = `${what} needs a browser in this process. With a service, ${advice}.`;
  return new StagehandFacadeInputError("invalid_option", message);
}

const filePath = (name: string): string => `files?${new URLSearchParams({ name }).toString()}`;

/** A key's facade at a service. `remote` throws if the key is no key. */
export function remoteFacade(
  connection: Connection,
  remote: () => RemoteKey,
  advertised: () => Advertised,
): Facade {
  const value = async <Value>(
    method: Method,
    params?: object,
    options?: CallOptions,
  ): Promise<Value> => await remote().call<Value>(method, params, options);

  async function result(
    method: Method,
    params: object,
    options?: CallOptions,
  ): Promise<CallResult> {
    try {
      const key = remote();
      const given = await key.call<CallResult>(method, params, options);
      if (key.notice) given.content.unshift({ type: "text", text: key.notice });
      key.notice = undefined;
      return given;
    } catch (error) {
      return failedResult(error, isFacadeError(error, "closed"));
    }
  }

  const file = async <T>(
    name: string,
    options: AbortOptions | undefined,
    read: (response: Response) => T | Promise<T>,
  ): Promise<T> =>
    await connection.repeat(filePath(name), { key: remote().key, signal: options?.signal }, read);

  return {
    call: (name, input, options) => result("call", { name, input }, options),
    resume: (id, verdict, options) => result("resume", { id, verdict }, options),
    cancel: (id) => result("cancel", { id }),
    async run(code, options) {
      checkSchema(options?.schema);
      return checkValue(
        await value("run", { code, args: options?.args }, options),
        options?.schema,
      );
    },
    runActions: (actions, options) => value("runActions", { actions }, options),
    routine: ({ inputs, signal } = {}) => value("routine", { inputs }, { signal }),
    replay: (routine, options) => value("replay", { routine, inputs: options?.inputs }, options),
    snapshot: ({ signal, ...input } = {}) => value("snapshot", input, { signal }),
    screenshot: ({ signal, ...input } = {}) => value("screenshot", input, { signal }),
    // Frameworks edit schemas in place.
    toolDefinitions: () => structuredClone(advertised().tools),
    instructions: () => advertised().instructions,

    async addFile(given, options) {
      if (typeof given?.name !== "string" || typeof given.stream !== "function")
        throw inputError("file_refused", { name: "The file", reason: "it is no File with a name" });
      // A stream can be read only once.
      const content =
        given instanceof Blob ? { body: given } : { body: given.stream(), retryMs: 0 };
      const sending = { method: "PUT", key: remote().key, signal: options?.signal, ...content };
      return await connection.repeat(
        filePath(given.name),
        sending,
        (response) => response.json() as Promise<ResultFile>,
      );
    },
    getFile: (name, options) =>
      file(name, options, async (response) => {
        const { type } = describe(name, response);
        return new File([await response.blob()], describe(name, response).name, { type });
      }),
    serveFile: (name, options) =>
      file(name, options, (response) =>
        fileResponse({
          ...describe(name, response),
          stream: () => response.body ?? new Blob([]).stream(),
        }),
      ),
    async saveStorageState(path) {
      if (path !== undefined) throw localOnly("A path", "save the state that this gives");
      return await value("saveStorageState");
    },

    liveView: () => Promise.reject(localOnly("liveView()", "use liveViewHandler(pool, { keyOf })")),
    view: {
      async next(seen, { frames, signal } = {}) {
        const body = JSON.stringify({ seen, frames });
        const sending = { method: "POST", key: remote().key, body, signal };
        return await connection.repeat(
          "view",
          sending,
          (response) => response.json() as Promise<ViewUpdate>,
        );
      },
      act: (command) => value("act", { command }),
    },
    async *watch({ frames = true, signal } = {}) {
      const over = (): boolean => connection.closed.aborted || signal?.aborted === true;
      while (!over()) {
        try {
          const sending = { key: remote().key, signal };
          const response = await connection.repeat(`watch?frames=${frames}`, sending, (it) => it);
          for await (const line of readLines<Ending | { type: "update"; update: ScreenUpdate }>(
            response,
          )) {
            if (line.type === "update") yield line.update;
            else if (line.error) throw fromWireError(line.error);
            else return;
          }
        } catch (error) {
          // A stream that broke is asked for again.
          if (isFacadeError(error) && !over()) throw error;
        }
        await pause(REWATCH_MS, signal ?? connection.closed);
      }
    },
    sendInput: (...inputs) => value("sendInput", { inputs }),

    get sessionLoss() {
      return remote().state.sessionLoss;
    },
    get session() {
      return remote().state.session;
    },
    async warm() {
      await Promise.allSettled([value("warm")]);
    },
    diagnose: () => value("diagnose"),
    close: () => value("release"),
    [Symbol.asyncDispose]: () => value("release"),
  };
}

/** A gateway that compresses the file changes its length. */
function describe(
  name: string,
  { headers }: Response,
): { name: string; type: string; size?: number } {
  const length = !headers.has("content-encoding") && headers.get("content-length");
  return {
    name: name.slice(name.lastIndexOf("/") + 1),
    type: headers.get("content-type") ?? "",
    ...(length && { size: Number(length) }),
  };
}
