// node playwright/support-page/write.ts [--check]: writes docs/playwright-support.md, or with
// --check fails if that would change it.
import { readFileSync, writeFileSync } from "node:fs";
import { PAGE_FILE, renderPage } from "./render.ts";
import { surveySandbox } from "./survey.ts";

const page = renderPage(await surveySandbox());

if (!process.argv.includes("--check")) {
  writeFileSync(PAGE_FILE, page);
} else if (readFileSync(PAGE_FILE, "utf8") !== page) {
  console.error(`${PAGE_FILE} is out of date. Run \`pnpm -C conformance support-page\`.`);
  process.exitCode = 1;
}
