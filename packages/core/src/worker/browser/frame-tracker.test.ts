import { expect, test } from "vitest";
import { CdpSession } from "../kernel/cdp.ts";
import { CdpTab } from "./tab.ts";

// Two processes report on one frame, and only a busy machine reorders them, so these are replayed.
function tabWithRemoteFrame() {
  const [parent, child] = [new CdpSession("parent", () => 0), new CdpSession("child", () => 0)];
  const browser = { tabs: new Map(), emit() {}, connection: { session: () => child } };
  const tab = new CdpTab(browser, {}, parent, { targetId: "tab", url: "" });
  tab.start();
  parent.emit("Page.frameAttached", { frameId: "frame", parentFrameId: "tab" });
  const targetInfo = { type: "iframe", targetId: "frame", parentFrameId: "tab" };
  parent.emit("Target.attachedToTarget", { sessionId: "child", targetInfo });
  createWorld(child, "remote");
  return { parent, frame: tab.frames.get("frame") };
}

function createWorld(session, uniqueId) {
  const context = { uniqueId, auxData: { frameId: "frame", isDefault: true } };
  session.emit("Runtime.executionContextCreated", { context });
}

test("a late world from the process that a frame has left does not replace the new one", () => {
  const { parent, frame } = tabWithRemoteFrame();
  createWorld(parent, "old");
  parent.emit("Runtime.executionContextDestroyed", { executionContextUniqueId: "old" });
  expect(frame.worlds.main?.uniqueId).toBe("remote");
});

test("a frame that comes back takes a world that was reported ahead of it", () => {
  const { parent, frame } = tabWithRemoteFrame();
  createWorld(parent, "back");
  parent.emit("Page.frameAttached", { frameId: "frame", parentFrameId: "tab" });
  expect(frame.worlds.main?.uniqueId).toBe("back");
});
