/** A tool's result in a conversation. */
export interface PastResult {
  tool: string;
  /** The model's arguments. */
  input: unknown;
  text: string;
  hasImages: boolean;
  /** The results of parallel calls have the same. Only the order of these numbers matters. */
  turn: number;
}

/** On a page that is never left, an outline is out of date after this many turns. */
const FRESH_TURNS = 8;
/** An edit costs the prompt cache from there on, so what is out of date waits this long for company. */
const BATCH_TURNS = 4;
/** A batch that saves less is not worth that cost. */
const BATCH_CHARS = 4_000;
/** A screenshot costs about as many tokens as this much text. */
const IMAGE_CHARS = 5_000;

const FOLDED = "(Old outline dropped.)";
const IMAGE_FOLDED = "(Old picture dropped.)";
/** The worker quotes any line of a page or a value that starts like these. */
const ACCOUNT = /^(?:Changes:|Now showing:|Page: |File: )/m;
const RUN_ACCOUNT = /^(?:Changes:|Now showing:|Page: )/m;
const PAGE_TOOLS = /^Note: The page offers tools\./m;
const KEPT_LINE = /^(?:Page|URL|Note): /;
const ABOUT_OUTLINE = /^Note: (?:About )?\d+ (?:more )?lines?\b|^Note: A modal is open/;
/** A tab that shows a PDF has pages, as a file does. */
const PDF_PAGE = /^\[p\d+\] /m;

/** The inputs that leave a snapshot whole. With any other, it adds to earlier ones. */
const WHOLE: Record<string, unknown> = { includeIframes: true, interactive: false, diff: false };

interface Folding {
  text: string;
  saves: number;
  /** What it makes out of date. */
  replaces?: "pictures" | "all" | undefined;
  isPicture?: true;
}

function givenIn(input: unknown): [string, unknown][] {
  return Object.entries(input ?? {}).filter(([, value]) => value !== null && value !== "");
}

function foldPicture({ input, text, hasImages }: PastResult): Folding | undefined {
  if (!hasImages || givenIn(input).some(([name]) => name === "file")) return undefined;
  const folded = `${text}\n${IMAGE_FOLDED}`;
  return { text: folded, saves: IMAGE_CHARS, replaces: "pictures", isPicture: true };
}

function foldOutline({ tool, input, text, hasImages }: PastResult): Folding | undefined {
  const start = text.search(tool === "run" ? RUN_ACCOUNT : ACCOUNT);
  if (start < 0 || text.split("\n").includes(FOLDED)) return undefined;
  const account = text.slice(start);
  if (account.startsWith("File:") || PDF_PAGE.test(account)) return undefined;
  const tools = account.search(PAGE_TOOLS);
  const [outline, after] = tools < 0 ? [account] : [account.slice(0, tools), account.slice(tools)];
  const kept = outline
    .split("\n")
    .filter((line) => KEPT_LINE.test(line) && !ABOUT_OUTLINE.test(line));
  const folded = text.slice(0, start) + [...kept, FOLDED, ...(after ? [after] : [])].join("\n");
  const isWhole =
    tool === "run"
      ? account.startsWith("Page:")
      : givenIn(input).every(([name, value]) => WHOLE[name] === value);
  // A picture that code returned is its value.
  const saves = hasImages ? 0 : text.length - folded.length;
  return { text: folded, saves, replaces: isWhole ? "all" : undefined };
}

function foldingOf(result: PastResult): Folding | undefined {
  if (result.tool === "screenshot") return foldPicture(result);
  return result.tool === "run" || result.tool === "snapshot" ? foldOutline(result) : undefined;
}

/**
 * Keeps a long conversation small. For each result, oldest first, it gives the text that is to
 * replace its text and images, or `undefined` to leave it. Outlines and screenshots that are out of
 * date go. Values, failures, notes and files stay.
 *
 * It folds in batches, at least five turns apart, so that a provider's prompt cache holds between
 * them. It keeps no state, and takes a history that it has folded before as well as a whole one.
 *
 * @example
 * const texts = foldResults(results);
 * const sent = results.map((result, index) => texts[index] ?? result.text);
 */
export function foldResults(results: readonly PastResult[]): (string | undefined)[] {
  const texts: (string | undefined)[] = results.map(() => undefined);
  let waiting: (Folding & { index: number; staleAt: number })[] = [];
  const turns = Map.groupBy(results.entries(), ([, { turn }]) => turn);
  for (const [now, entries] of [...turns.values()].entries()) {
    const foldings = entries.flatMap(([index, result]) => {
      const folding = foldingOf(result);
      return folding ? { ...folding, index, staleAt: now + FRESH_TURNS } : [];
    });
    for (const { replaces } of foldings) {
      for (const old of waiting) {
        if (replaces === "all" || (replaces && old.isPicture))
          old.staleAt = Math.min(old.staleAt, now);
      }
    }
    const stale = waiting.filter(({ staleAt }) => staleAt <= now);
    const isDue = stale.some(({ staleAt }) => now - staleAt >= BATCH_TURNS);
    if (isDue && stale.reduce((sum, { saves }) => sum + saves, 0) >= BATCH_CHARS) {
      for (const { index, text } of stale) texts[index] = text;
      waiting = waiting.filter(({ staleAt }) => staleAt > now);
    }
    waiting.push(...foldings.filter(({ saves }) => saves > 0));
  }
  return texts;
}
