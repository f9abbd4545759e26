function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The share of the visible words that a snapshot has, each counted as often as it is on the page. */
export function coverage(visible: string, snapshot: string): number {
  // An ID, a role or an escape must not stand in for a word of the page.
  const text = snapshot.replaceAll(/\[\d+-\d+\] \w+|\\[nt]/g, " ");
  const counts = new Map<string, number>();
  for (const word of wordsOf(text)) counts.set(word, (counts.get(word) ?? 0) + 1);
  const words = wordsOf(visible);
  const kept = words.filter(
    (word) => (counts.set(word, (counts.get(word) ?? 0) - 1).get(word) ?? -1) >= 0,
  );
  return kept.length / words.length;
}
