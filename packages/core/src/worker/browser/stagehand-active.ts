declare const chrome: {
  tabs: { query(filter: object): Promise<{ id?: number }[]> };
  debugger: { getTargets(): Promise<{ id: string; type: string; tabId?: number }[]> };
};

/** The ID of Stagehand's active page, which is the active tab as an extension sees it. Empty if there is none. */
export async function stagehandsActiveTarget(): Promise<string> {
  const [[tab], targets] = await Promise.all([
    chrome.tabs.query({ active: true, lastFocusedWindow: true }),
    chrome.debugger.getTargets(),
  ]);
  return (tab && targets.find(({ type, tabId }) => type === "page" && tabId === tab.id)?.id) ?? "";
}
