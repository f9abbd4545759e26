/** Run code for the members that no action serves. What a model wrote goes in only as JSON. */

const json = (value: unknown): string => JSON.stringify(value ?? null);

export const evaluate = (text: string): string => `return await page.evaluate(${json(text)})`;

export const holdKeys = (keys: string[], ms: number): string => `
  const held = [];
  try {
    for (const key of ${json(keys)}) {
      await page.keyboard.down(key);
      held.unshift(key);
    }
    await page.waitForTimeout(${json(ms)});
  } finally {
    for (const key of held) await page.keyboard.up(key);
  }`;

/** The region is in the pixels of a screenshot of that width, which may have been scaled down. */
export const crop = (region: number[], shownWidth: number | undefined): string => `
  const scale = page.viewportSize()?.width / ${json(shownWidth)};
  const [x, y, right, bottom] = ${json(region)}.map((px) => px * (isFinite(scale) ? scale : 1));
  return await page.screenshot({ clip: { x, y, width: right - x, height: bottom - y } })`;

export const READ_CONSOLE = `
  const messages = (await page.consoleMessages()).map((it) => "[" + it.type() + "] " + it.text());
  const errors = (await page.pageErrors()).map((it) => "[uncaught] " + it.message);
  await page.clearConsoleMessages();
  await page.clearPageErrors();
  return [...messages, ...errors].join("\\n") || "No console output."`;

/** Requests cannot be cleared, so `state` has the start of each tab's last one that was read. */
export const readNetwork = (tab: string): string => `
  const read = (state.networkRead ??= {});
  const since = read[${json(tab)}] ?? 0;
  const lines = [];
  for (const request of await page.requests()) {
    const { startTime, responseEnd } = request.timing();
    if (startTime > 0 && startTime <= since) continue;
    read[${json(tab)}] = Math.max(read[${json(tab)}] ?? 0, startTime);
    const response = request.existingResponse();
    const outcome = request.failure()?.errorText ?? response?.status() ?? "pending";
    const time = responseEnd >= 0 && Math.round(responseEnd) + " ms";
    const type = response?.headers()["content-type"];
    lines.push([request.method(), request.url(), outcome, type, time].filter(Boolean).join(" "));
  }
  return lines.join("\\n") || "No requests."`;
