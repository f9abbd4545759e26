import { describe } from "vitest";
import { withNewContexts } from "./support/browser.ts";

describe("in a new context", async () => {
  await withNewContexts(async () => {
    for (const name of ["containment", "direct-connections", "domain-policy", "secrets"])
      await import(`./${name}.test.ts?isolated`);
  });
});
