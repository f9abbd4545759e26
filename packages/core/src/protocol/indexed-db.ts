/** An origin's `indexedDB` in Playwright's storage state. */

/** Neither, where keys are given apart from their values. */
export interface SavedKeyPath {
  keyPath?: string;
  keyPathArray?: string[];
}

/** What JSON cannot hold is in Playwright's encoding. */
export type SavedRecord = Partial<Record<`${"key" | "value"}${"" | "Encoded"}`, unknown>>;

export interface SavedStore extends SavedKeyPath {
  name: string;
  autoIncrement: boolean;
  records: SavedRecord[];
  indexes: (SavedKeyPath & { name: string; multiEntry: boolean; unique: boolean })[];
}

export interface SavedDatabase {
  name: string;
  version: number;
  stores: SavedStore[];
}

export interface ReadDatabase {
  database: SavedDatabase;
  /** What the records that were left out held, such as "a Blob". */
  leftOut: string[];
}
