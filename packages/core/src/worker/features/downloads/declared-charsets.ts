const REMEMBERED = 1_000;

export function charsetIn(contentType: string): string | undefined {
  return /(?:;\s*charset=)"?([\w.:-]+)/i.exec(contentType)?.[1];
}

/** The charset that each download's server declared, which the saved file does not keep. */
export class DeclaredCharsets {
  readonly #byName = new Map<string, string>();

  keep(path: string, charset: string | undefined): void {
    const name = path.split(/[/\\]/).at(-1) ?? "";
    this.#byName.delete(name);
    if (charset) this.#byName.set(name, charset);
    for (const old of [...this.#byName.keys()].slice(0, -REMEMBERED)) this.#byName.delete(old);
  }

  of(name: string): string | undefined {
    return this.#byName.get(name);
  }
}
