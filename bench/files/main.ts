/** How the time and the memory of a `find` grow with a file's size. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createFacade } from "@stagehand-facade/core";
import { browserMegabytes } from "../soak/usage.ts";
import { LOCAL } from "../support/local.ts";
import { NEEDLE, statementPdf, statementXlsx } from "./samples.ts";

const SAMPLE_MS = 250;
const SERIES = [
  { unit: "rows", extension: "xlsx", make: statementXlsx, sizes: [25_000, 100_000] },
  { unit: "pages", extension: "pdf", make: statementPdf, sizes: [250, 1_000] },
];

// The browser's processes are known by their profile, which goes here.
const root = (process.env["TMPDIR"] = mkdtempSync(join(tmpdir(), "facade-files-")));
mkdirSync(join(root, "downloads"));

/** In a browser of its own, which has already loaded the format's reader. */
async function measure(extension: string, small: Uint8Array, bytes: Uint8Array): Promise<string[]> {
  const facade = createFacade({ browser: LOCAL, artifactRoot: root });
  const file = `downloads/statement.${extension}`;
  const secondsToFind = async (): Promise<string> => {
    const start = performance.now();
    const text = await facade.snapshot({ file, find: NEEDLE });
    if (!text.includes(`| ${NEEDLE} |`)) throw new Error(`The last row was not found: ${text}`);
    return ((performance.now() - start) / 1_000).toFixed(1);
  };
  let watch: NodeJS.Timeout | undefined;
  try {
    writeFileSync(join(root, file), small);
    await secondsToFind();
    writeFileSync(join(root, file), bytes);
    const before = browserMegabytes();
    let peak = before;
    watch = setInterval(() => (peak = Math.max(peak, browserMegabytes())), SAMPLE_MS);
    return [await secondsToFind(), await secondsToFind(), (peak - before).toFixed(0)];
  } finally {
    clearInterval(watch);
    await facade.close();
  }
}

try {
  console.log("| File | First find, s | Next find, s | Most memory added, MB |\n| - | - | - | - |");
  for (const { unit, extension, make, sizes } of SERIES.filter((each) =>
    each.extension.includes(process.argv[2] ?? ""),
  )) {
    for (const size of sizes) {
      const figures = await measure(extension, make(1), make(size));
      console.log(
        `| ${[`${extension}, ${size.toLocaleString("en")} ${unit}`, ...figures].join(" | ")} |`,
      );
    }
  }
} finally {
  rmSync(root, { recursive: true, force: true });
}
