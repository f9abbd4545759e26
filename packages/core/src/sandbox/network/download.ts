import type * as playwright from "playwright-core";
import type { NetworkEvents } from "../../protocol/network.ts";
import { pages, type KnownPage } from "../api/registry.ts";
import { onEvent, send } from "../realm/link.ts";
import { ByteStream } from "./byte-stream.ts";
import { decode } from "./payloads.ts";

class Download implements playwright.Download {
  readonly #page: KnownPage;
  readonly #data: NetworkEvents["download"];

  constructor(page: KnownPage, data: NetworkEvents["download"]) {
    this.#page = page;
    this.#data = data;
  }

  page(): KnownPage {
    return this.#page;
  }

  url(): string {
    return this.#data.url;
  }

  suggestedFilename(): string {
    return this.#data.suggestedFilename;
  }

  failure(): Promise<string | null> {
    return send("download.failure", "download.failure", { id: this.#data.id });
  }

  path(): Promise<string> {
    return send("download.path", "download.path", { id: this.#data.id });
  }

  saveAs(path: string): Promise<void> {
    return send("download.saveAs", "download.saveAs", { id: this.#data.id, path });
  }

  async createReadStream(): Promise<ByteStream> {
    const base64 = await send("download.createReadStream", "download.read", { id: this.#data.id });
    return new ByteStream(decode(base64));
  }

  cancel(): Promise<void> {
    return send("download.cancel", "download.cancel", { id: this.#data.id });
  }

  delete(): Promise<void> {
    return send("download.delete", "download.delete", { id: this.#data.id });
  }

  toJSON(): object {
    return { url: this.url(), suggestedFilename: this.suggestedFilename() };
  }
}

export function relayDownloads(): void {
  onEvent("download", (data) => {
    const page = pages.get(data.page);
    page?._emitWithContext("download", new Download(page, data));
  });
}
