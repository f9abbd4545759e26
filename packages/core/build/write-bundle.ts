import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { contract, type Bundle } from "../src/contract/bundle.ts";
import { bundleScript } from "./bundle-script.ts";

function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1));
  return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${canonical(item)}`).join(",")}}`;
}

const [worker, page, sandbox, portable] = await Promise.all([
  bundleScript("worker/index"),
  bundleScript("page/index"),
  bundleScript("sandbox/supervisor"),
  bundleScript("host/foreign-host-helpers"),
]);
const slot = `globalThis["stagehand-facade:"+input.runtime]`;
const sources: Bundle["sources"] = {
  install: `async(batch,input)=>{${slot}??=${worker}.install(input);return true}`,
  dispatch: `async(batch,input)=>${slot}?.(input,batch.page.pageId)??{missing:true}`,
  page,
  sandbox,
  portable,
};

// The SDK sends a callback twice, and wraps it and its input in three layers of JSON.
const { stringify } = JSON;
const installMessage = stringify(
  stringify(stringify([sources.install, page, sandbox])) + sources.install,
);
if (
  process.env["FACADE_MINIFY"] !== "0" &&
  Buffer.byteLength(installMessage) > 1024 * 1024 - 4096
) {
  throw new Error(
    "The install batch would be over 1 MiB. Shrink the worker, page or sandbox script.",
  );
}

const manifest = await readFile(new URL("../package.json", import.meta.url), "utf8");
const bundle: Bundle = {
  version: 1,
  packageVersion: (JSON.parse(manifest) as { version: string }).version,
  sources,
  contract,
  sha256: createHash("sha256")
    .update(canonical(JSON.parse(JSON.stringify({ contract, sources }))))
    .digest("hex"),
};

await mkdir(new URL("../dist", import.meta.url), { recursive: true });
await writeFile(new URL("../dist/facade-bundle.json", import.meta.url), JSON.stringify(bundle));
