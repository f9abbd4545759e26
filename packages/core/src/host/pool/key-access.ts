import type { AbortOptions } from "../call/results.ts";
import type { Facade, FacadeCaller } from "../facade-types.ts";
import type { FileShelf } from "../files/file-shelf.ts";

/** What a pool knows of one key. */
export interface KeyAccess {
  /** The key's facade, once there is a place for it. */
  open(options?: AbortOptions): Promise<Facade>;
  /** The key's facade, if it has one. */
  current(): Facade | undefined;
  /** The same, if it has one within `ms`. This asks for no place. */
  awaited(ms: number, signal: AbortSignal | undefined): Promise<Facade | undefined>;
  /** Its files, which need no browser and outlast one. */
  shelf(): Promise<FileShelf>;
  advertised(): Pick<FacadeCaller, "toolDefinitions" | "instructions">;
  closed(): boolean;
  release(): Promise<void>;
}
