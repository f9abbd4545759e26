/** Whether this is where Stagehand's `newPage()` starts. Code there would have the extension's APIs. */
export function isStagehandBlank(url: string): boolean {
  return url.startsWith("chrome-extension:") && url === new URL("/blank.html", location.href).href;
}
