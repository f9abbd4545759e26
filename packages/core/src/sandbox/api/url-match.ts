export type UrlMatch = string | RegExp | ((url: URL) => boolean) | { test(url: string): boolean };

const GLOB_TOKEN = /\\(.)|(?<=\/)\*{2,}\/|\*{2,}\/|\*{2,}|\*|[{},]|./gs;

function escape(character: string): string {
  return character.replace(/[$^+.*()|\\?{}[\]]/, "\\$&");
}

/** `*` stays within a path segment, `**` crosses them, and `{a,b}` is a choice. `?` is itself. */
function globToRegExp(glob: string): RegExp {
  let inGroup = false;
  const source = glob.replaceAll(GLOB_TOKEN, (token, escaped: string | undefined, at: number) => {
    if (escaped !== undefined) return escape(escaped);
    if (token === "*") return "[^/]*";
    if (token.startsWith("**")) {
      if (!token.endsWith("/")) return ".*";
      return glob[at - 1] === "/" ? "(?:.+/)?" : ".*/";
    }
    if (token === "{" || token === "}") {
      if (inGroup === (token === "{"))
        throw new Error(`Invalid glob pattern ${JSON.stringify(glob)}: unmatched "${token}"`);
      inGroup = !inGroup;
      return inGroup ? "(?:" : ")";
    }
    return token === "," && inGroup ? "|" : escape(token);
  });
  if (inGroup) throw new Error(`Invalid glob pattern ${JSON.stringify(glob)}: unmatched "{"`);
  return new RegExp(`^${source}$`);
}

/** The browser writes a scheme and host in lower case, and gives a bare origin its slash. */
function normalise(glob: string): string {
  if (!/[*{\\]/.test(glob)) return URL.parse(glob)?.href ?? glob;
  return glob.replace(
    /^([a-z]+:\/\/[^/]*)(\/?)/i,
    (_all, origin: string, slash: string) =>
      origin.toLowerCase() + (slash || (origin.endsWith("**") ? "" : "/")),
  );
}

export function urlMatches(url: string, match: UrlMatch | undefined): boolean {
  if (match === undefined || match === "") return true;
  if (typeof match === "string") return globToRegExp(normalise(match)).test(url);
  if (match instanceof RegExp) return url.search(match) >= 0;
  if (typeof match === "function") return URL.canParse(url) && match(new URL(url));
  if (typeof match?.test === "function") return match.test(url);
  throw new Error("url parameter should be string, RegExp, URLPattern or function");
}
