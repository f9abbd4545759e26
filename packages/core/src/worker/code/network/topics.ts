import type { Download } from "../../features/downloads/download.ts";
import { Downloads } from "../../features/downloads/downloads.ts";
import type { Run } from "../run.ts";
import { ShownRequests } from "./shown-requests.ts";
import { ShownSockets } from "./shown-sockets.ts";

/** The downloads that the code has been shown, by their index. */
export class ShownDownloads {
  readonly list: Download[] = [];

  get(id: number): Download {
    const download = this.list[id];
    if (!download) throw new Error("There is no such download.");
    return download;
  }
}

export const networkTopics: Record<string, (run: Run) => () => void> = {
  request: (run) => run.part(ShownRequests).subscribe("request"),
  response: (run) => run.part(ShownRequests).subscribe("response"),
  requestfinished: (run) => run.part(ShownRequests).subscribe("requestfinished"),
  requestfailed: (run) => run.part(ShownRequests).subscribe("requestfailed"),
  webSocket: (run) => run.part(ShownSockets).subscribe(),
  download: (run) =>
    run.browser.feature(Downloads).on("download", (download) => {
      const id = run.part(ShownDownloads).list.push(download) - 1;
      const { tab, url, name } = download;
      run.emit("download", { id, page: tab.id, url, suggestedFilename: name });
    }),
};
