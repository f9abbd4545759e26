import { inputError, StagehandFacadeInputError } from "../errors.ts";
import type { Facade } from "../facade-types.ts";
import { checkKey, POOL_BRAND, type FacadePool } from "../pool/pool-types.ts";
import { SERVICE_HEADER, type Advertised } from "../service/wire.ts";
import { Connection, type ConnectOptions } from "./connection.ts";
import { remoteFacade } from "./remote-facade.ts";
import { RemoteKey } from "./remote-key.ts";

const KNOWN_KEYS = 10_000;
/** A wrong address should be told soon, and one stale connection is no wrong address. */
const CONNECT_RETRY_MS = 2_000;
const CONNECT_MS = 30_000;

/**
 * A pool whose browsers are at a service. It needs nothing but `fetch`, and holds nothing that the
 * next request would miss, so each process of an app may connect on its own.
 *
 * @example
 * const pool = await connectFacadePool({ url: "http://browsers:8931", token });
 * await pool.for("ann").call("snapshot", {});
 */
export async function connectFacadePool(options: ConnectOptions): Promise<FacadePool> {
  const connection = new Connection({ ...options });
  const signal = AbortSignal.timeout(CONNECT_MS);
  const retryMs = Math.min(connection.retryMs, CONNECT_RETRY_MS);
  const { service, shared } = await connection
    .repeat("tools", { retryMs, signal }, async (response) => {
      const id = response.headers.get(SERVICE_HEADER);
      if (!id) throw inputError("service_unreachable", { reason: "something else answers there" });
      return { service: id, shared: (await response.json()) as Advertised };
    })
    .catch((error: unknown) => {
      if (!signal.aborted) throw error;
      throw inputError("service_unreachable", { reason: `no answer in ${CONNECT_MS} ms` });
    });
  const keys = new Map<string, RemoteKey>();

  function remote(key: string): RemoteKey {
    checkKey(key);
    if (!key.isWellFormed())
      throw new StagehandFacadeInputError("invalid_key", "A key must be well-formed Unicode.");
    const known = keys.get(key) ?? new RemoteKey(connection, key, service);
    keys.delete(key);
    keys.set(key, known);
    const [oldest] = keys.keys();
    if (keys.size > KNOWN_KEYS && oldest) keys.delete(oldest);
    return known;
  }

  const facadeOf = (key: string): Facade =>
    remoteFacade(
      connection,
      () => remote(key),
      () => keys.get(key)?.state.advertised ?? shared,
    );
  /** `get` gives the same facade each time, as a local pool does while the browser lasts. */
  const given = new WeakMap<RemoteKey, Facade>();
  const close = async (): Promise<void> => connection.close();
  const pool: FacadePool = {
    call: (key, name, input, callOptions) => facadeOf(key).call(name, input, callOptions),
    for: facadeOf,
    async get(key, abortOptions) {
      const known = remote(key);
      await known.call("open", {}, abortOptions);
      const facade = given.get(known) ?? facadeOf(key);
      given.set(known, facade);
      return facade;
    },
    claim: async (key, owner) => remote(key).call("claim", { owner }),
    release: (key) => facadeOf(key).close(),
    close,
    [Symbol.asyncDispose]: close,
    toolDefinitions: () => structuredClone(shared.tools),
    instructions: () => shared.instructions,
  };
  return Object.assign(pool, { [POOL_BRAND]: true });
}
