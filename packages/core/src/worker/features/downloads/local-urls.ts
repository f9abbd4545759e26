import { limits } from "../../../contract/limits.ts";
import { toBase64 } from "../../../protocol/bytes.ts";
import type { Browser } from "../../browser/browser.ts";
import type { Frame } from "../../browser/frame.ts";
import type { CdpSession } from "../../kernel/cdp.ts";
import { ignore } from "../../kernel/errors.ts";
import { ENCODE_BLOB } from "../network/encode-blob.ts";
import { evaluateIn } from "../network/hidden-page.ts";
import { OWN_REQUEST } from "../network/traffic.ts";
import { TOO_LARGE, type Content } from "./download.ts";

const FETCH_BLOB = `((url) => fetch(url.split("#")[0] + "${OWN_REQUEST}").then((it) => it.blob()))`;

/** Pages revoke a blob's address straight after the click, so it is opened during the click. */
const HOLD_BLOBS = `globalThis.facadeBlobs ??= (() => {
  const held = new Map();
  const hold = (url) => {
    if (!url?.startsWith?.("blob:") || held.has(url)) return;
    held.set(url, ${FETCH_BLOB}(url).catch(() => {}));
    setTimeout(() => held.delete(url), 30000);
  };
  globalThis.navigation?.addEventListener("navigate", (event) => {
    held.linkName = event.downloadRequest ?? held.linkName;
    hold(event.destination.url);
  });
  addEventListener("click", (event) => event.composedPath().forEach((it) => hold(it.href)), true);
  return held;
})(), 0`;

const REVOKED = { failure: "the page withdrew its data before it could be read" };

/** Reads downloads that no server sends: those of `blob:` and `data:` addresses. */
export class LocalUrls {
  readonly #browser: Browser;
  /** The world of Stagehand's content script, which the page's content security policy does not bind. */
  readonly #worlds = new WeakMap<Frame, { session: CdpSession; uniqueId: string }>();

  constructor(browser: Browser) {
    this.#browser = browser;
    browser.on("session", ({ tab, session }) => {
      session.on("Runtime.executionContextCreated", ({ context }) => {
        const { frameId = "", isDefault } = (context.auxData ?? {}) as {
          frameId?: string;
          isDefault?: boolean;
        };
        const frame = tab.frames.get(frameId);
        if (!frame || isDefault || context.origin !== location.origin) return;
        this.#worlds.set(frame, { session, uniqueId: context.uniqueId });
        evaluateIn(session, HOLD_BLOBS, context.uniqueId).catch(ignore);
      });
    });
  }

  /** The `download` attribute of the link that was last followed in a frame. */
  async linkName(frame: Frame): Promise<string | undefined> {
    const world = this.#worlds.get(frame);
    const read = "globalThis.facadeBlobs?.linkName";
    return (
      world && evaluateIn<string | undefined>(world.session, read, world.uniqueId).catch(ignore)
    );
  }

  async read(url: string, frame: Frame): Promise<Content> {
    if (url.startsWith("blob:")) return this.#readBlob(url, frame);
    try {
      const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
      return bytes.length > limits.fileBytes ? TOO_LARGE : { base64: toBase64(bytes) };
    } catch {
      return { failure: "its data: address is malformed" };
    }
  }

  async #readBlob(url: string, frame: Frame): Promise<Content> {
    const address = JSON.stringify(url);
    const read = `Promise.resolve(globalThis.facadeBlobs?.get(${address}))
      .then((blob) => blob ?? ${FETCH_BLOB}(${address}))
      .then((blob) => ${ENCODE_BLOB}(blob, ${limits.fileBytes}))`;
    // A popup that was opened for the download has no document, and its opener has the blob.
    const { origin } = new URL(url);
    const related = [...this.#browser.tabs.values()]
      .flatMap((tab) => [...tab.frames.values()])
      .filter((other) => URL.parse(other.url)?.origin === origin);
    const attempts = [...new Set([frame, ...related])].map((each) => {
      const attempt = async (world?: { session: CdpSession; uniqueId: string }): Promise<unknown> =>
        world ? evaluateIn(world.session, read, world.uniqueId) : Promise.reject(new Error(url));
      return () => attempt(this.#worlds.get(each)).catch(() => attempt(each.worlds.utility));
    });
    for (const attempt of attempts) {
      const base64 = await attempt().catch(ignore);
      if (base64 === null) return TOO_LARGE;
      if (typeof base64 === "string") return { base64 };
    }
    return REVOKED;
  }
}
