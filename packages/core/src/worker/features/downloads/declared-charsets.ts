import { LRUCache } from "lru-cache";

const REMEMBERED = 1_000;

export function charsetIn(contentType: string): string | undefined {
  return /(?:;\s*charset=)"?([\w.:-]+)/i.exec(contentType)?.[1];
}

/** The charset that each download's server declared, which the saved file does not keep. */
export class DeclaredCharsets {
  readonly #byName = new LRUCache<string, string>({ max: REMEMBERED });

  keep(path: string, charset: string | undefined): void {
    const name = path.split(/[/\\]/).at(-1) ?? "";
    this.#byName.set(name, charset || undefined);
  }

  of(name: string): string | undefined {
    return this.#byName.get(name);
  }
}
