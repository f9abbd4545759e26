import { join } from "node:path";
import { createFacadePool } from "@stagehand-facade/core";
import { facadeExtension } from "@stagehand-facade/pi";
import { expect, test, vi } from "vitest";
import { startModelServer } from "../model-server/index.ts";
import { startPi } from "./drivers/pi.ts";

test("pi loads the package by its folder, as after `pi install`", async () => {
  await using model = await startModelServer(() => ({ text: "Done." }));
  const folder = join(import.meta.dirname, "../node_modules/@stagehand-facade/pi");
  using pi = await startPi(model.url, { additionalExtensionPaths: [folder] });
  await pi.session.prompt("Hello.");
  expect(model.requests[0].tools.map(({ name }) => name)).toEqual([
    "run",
    "snapshot",
    "screenshot",
  ]);
});

test("a session's shutdown releases its browser", async () => {
  await using pool = createFacadePool();
  const release = vi.spyOn(pool, "release");
  await using model = await startModelServer(() => ({ text: "Done." }));
  using pi = await startPi(model.url, { extensionFactories: [facadeExtension(pool)] });
  await pi.session.extensionRunner.emit({ type: "session_shutdown", reason: "quit" });
  expect(release).toHaveBeenCalledExactlyOnceWith(pi.session.sessionId);
});
