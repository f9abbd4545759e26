import type { ToolDefinition } from "../../contract/tools.ts";
import type { AbortOptions, CallOptions, CallResult } from "../call/results.ts";
import { StagehandFacadeInputError } from "../errors.ts";
import type { Facade } from "../facade-types.ts";

export const POOL_BRAND = Symbol.for("stagehand-facade.pool");

/** How full a pool is. */
export interface PoolUsage {
  /** The places that keys hold, out of `max`. */
  browsers: number;
  max: number;
  /** The browsers with a call under way, not counting one that waits to be resumed. */
  busy: number;
  /** The keys that wait for a place. */
  waiting: number;
}

/**
 * One facade, and so one browser, for each key.
 *
 * @example
 * const pool: FacadePool = createFacadePool({ max: 4 }); // Or await connectFacadePool({ url, token }).
 * await pool.for("ann").call("snapshot", {});
 */
export interface FacadePool extends AsyncDisposable {
  /** `call` on the key's facade. It never throws. */
  call(key: string, name: string, input?: unknown, options?: CallOptions): Promise<CallResult>;
  /** Stands for the key's facade, whichever that is at the time of a call. It starts nothing. */
  for(key: string): Facade;
  /** The key's facade, once there is a place for it. Ask each time: an idle or lost one is replaced. */
  get(key: string, options?: AbortOptions): Promise<Facade>;
  /**
   * For a key that a user can choose: whether it is `owner`'s. A key belongs to whoever claims it first.
   * That is kept with its saved login, or else until `release`. It starts no browser.
   *
   * @example
   * if (!(await pool.claim(chatId, user))) return new Response(null, { status: 403 });
   */
  claim(key: string, owner: string): Promise<boolean>;
  /** Whether the key has a facade now, or waits for one. Only a pool in this process can tell. */
  has?(key: string): boolean;
  /** Closes the key's facade, frees its place, and forgets the files that were added for it. */
  release(key: string): Promise<void>;
  /** Closes every facade, or for a connected pool only the connection. Later calls fail. */
  close(): Promise<void>;
  toolDefinitions(): ToolDefinition[];
  instructions(): string;
  /** Only a pool in this process has it. A service gives the same as metrics. */
  usage?(): PoolUsage;
}

/** Tells a pool from a facade, even one from another copy of this package. */
export function isFacadePool(value: unknown): value is FacadePool {
  return typeof value === "object" && value !== null && POOL_BRAND in value;
}

export function checkKey(key: unknown): void {
  if (typeof key === "string" && key !== "") return;
  throw new StagehandFacadeInputError("invalid_key", "A pool's key must be a non-empty string.");
}
