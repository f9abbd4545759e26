import { limits } from "../../../contract/limits.ts";
import { textToBase64 } from "../../../protocol/bytes.ts";
import type { Browser, Frame } from "../../browser/model.ts";
import { ignore } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { ENCODE_BLOB } from "../hidden-pages/encode-blob.ts";
import { Interception, type Paused } from "../network/interception.ts";

const PDF_TYPE = /^\s*(?:application|text)\/pdf\s*(?:;|$)/i;

const FETCH_OWN = `async () => {
  const response = await fetch(location.href, { cache: "force-cache" });
  if (!response.ok) throw new Error("The server answered " + response.status + ".");
  return ${ENCODE_BLOB}(await response.blob(), ${limits.fileBytes});
}`;

export function showsPdf(frame: Frame): boolean {
  return PDF_TYPE.test(frame.mimeType);
}

/**
 * Copies each PDF on its way to the browser's viewer, which gives nothing back. Asking the server
 * again would not do: the PDF may answer a form, or its link may work only once.
 */
export class PdfBodies {
  /** `base64` is `null` for a file that is too large. */
  readonly #bodies = new WeakMap<Frame, { loaderId?: string; base64: string | null }[]>();

  constructor(browser: Browser) {
    browser.feature(Interception).readBody = (paused) => this.#copy(paused);
    browser.on("navigated", ({ frame, newDocument }) => {
      if (newDocument && this.#bodies.has(frame)) this.#bodies.set(frame, this.#shownIn(frame));
    });
  }

  /** The file that a frame shows, in base64, or `null` if it is over the limit. */
  async of(progress: Progress, frame: Frame): Promise<string | null> {
    const [copy] = this.#shownIn(frame);
    if (copy) return copy.base64;
    // A blob, a service worker's answer, or a tab that is older than our connection.
    const world = await frame.world(progress);
    return (await world.callFunction(progress, FETCH_OWN, [], true)).value as string | null;
  }

  #shownIn(frame: Frame): { base64: string | null }[] {
    return (this.#bodies.get(frame) ?? []).filter(({ loaderId }) => loaderId === frame.loaderId);
  }

  #copy({ tab, session, event }: Paused): Promise<void> | undefined {
    const { requestId, frameId, networkId: loaderId, responseStatusCode: status = 0 } = event;
    const header = (wanted: string): string =>
      event.responseHeaders?.find(({ name }) => name.toLowerCase() === wanted)?.value ?? "";
    const frame = tab.frames.get(frameId);
    const isShown = loaderId && !/^\s*attachment/i.test(header("content-disposition"));
    if (!frame || !isShown || status >= 300 || !PDF_TYPE.test(header("content-type"))) return;

    const keep = (base64: string | null): void =>
      void this.#bodies.set(frame, [...this.#shownIn(frame), { loaderId, base64 }]);
    if (Number(header("content-length")) > limits.fileBytes) return Promise.resolve(keep(null));
    return session.send("Fetch.getResponseBody", { requestId }).then(({ body, base64Encoded }) => {
      const base64 = base64Encoded ? body : textToBase64(body);
      keep(base64.length * 0.75 > limits.fileBytes + 2 ? null : base64);
    }, ignore);
  }
}
