const PIECE_CHARS = 500_000;

/** The time that Chromium takes to read one message grows with the square of its size, so long text is cut. */
export function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  for (let start = 0, end = 0; end < text.length; start = end) {
    end = start + PIECE_CHARS;
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end -= 1;
    pieces.push(text.slice(start, end));
  }
  return pieces;
}
