/** Each whole line of a reply, as JSON. `onData` is called whenever anything arrives. */
export async function* readLines<Line>(
  { body }: Response,
  onData?: () => void,
): AsyncGenerator<Line> {
  const reader = body?.getReader() as ReadableStreamDefaultReader<Uint8Array> | undefined;
  if (!reader) return;
  const decoder = new TextDecoder();
  let start = "";
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      onData?.();
      const lines = decoder.decode(piece.value, { stream: true }).split("\n");
      lines[0] = start + lines[0];
      start = lines.pop() ?? "";
      for (const line of lines) yield JSON.parse(line) as Line;
    }
  } finally {
    // A stream that has failed has thrown its reason already.
    void Promise.allSettled([reader.cancel()]);
  }
}
