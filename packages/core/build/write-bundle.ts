import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { deflateSync } from "fflate";
import { contract as written, type Bundle } from "../src/contract/bundle.ts";
import { bundleScript } from "./bundle-script.ts";
import { devicePresets } from "./devices.ts";
import { viewerPage } from "./viewer-page.ts";
import { readerPieces } from "./readers.ts";

function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1));
  return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${canonical(item)}`).join(",")}}`;
}

/** Node's own zlib gives other bytes on other machines, which would change the hash. */
function pack(script: string | Uint8Array): string {
  return Buffer.from(deflateSync(Buffer.from(script), { level: 9 })).toString("base64");
}

const [loader, worker, page, sandbox, portable] = await Promise.all([
  bundleScript("worker/loader"),
  bundleScript("worker/index"),
  bundleScript("page/index"),
  bundleScript("sandbox/supervisor"),
  bundleScript("host/foreign-host-helpers"),
]);
const slot = `"stagehand-facade:"+input.runtime`;
const sources: Bundle["sources"] = {
  install: `async(batch,input)=>${loader}.load(${slot},input)`,
  dispatch: `async(batch,input)=>globalThis[${slot}]?.(input,batch.page.pageId)??{missing:true}`,
  worker: pack(worker),
  page: pack(page),
  sandbox: pack(sandbox),
  portable,
};

// The SDK sends a callback twice, and wraps it and its input in three layers of JSON.
const { stringify } = JSON;
const installMessage = stringify(
  stringify(stringify([sources.install, sources.worker, sources.page, sources.sandbox])) +
    sources.install,
);
const installShare = Buffer.byteLength(installMessage) / (1024 * 1024 - 4096);
console.log(`The install batch takes ${Math.ceil(installShare * 100)}% of its 1 MiB.`);
if (process.env["FACADE_MINIFY"] !== "0" && installShare > 1) {
  throw new Error("The install batch is too large. Shrink the worker, page or sandbox script.");
}

const manifest = await readFile(new URL("../package.json", import.meta.url), "utf8");
const contract = { ...written, devices: devicePresets };
const bundle: Bundle = {
  version: 2,
  packageVersion: (JSON.parse(manifest) as { version: string }).version,
  sources,
  contract,
  sha256: createHash("sha256")
    .update(canonical(JSON.parse(JSON.stringify({ contract, sources }))))
    .digest("hex"),
};

await mkdir(new URL("../dist", import.meta.url), { recursive: true });
await writeFile(new URL("../dist/facade-bundle.json", import.meta.url), JSON.stringify(bundle));
await writeFile(
  new URL("../dist/viewer.json", import.meta.url),
  JSON.stringify(await viewerPage()),
);

// All that a shell command needs. Reading the whole bundle would add 4 ms to each.
const { commands, messages } = contract;
await writeFile(
  new URL("../dist/facade-commands.json", import.meta.url),
  JSON.stringify({ sha256: bundle.sha256, commands, messages }),
);

// Beside the bundle, because every process reads that, and few of them read a file.
const pieces = (await readerPieces()).map(([name, bytes]) => [name, pack(bytes)]);
await writeFile(
  new URL("../dist/facade-pdf-reader.json", import.meta.url),
  JSON.stringify(Object.fromEntries(pieces)),
);
