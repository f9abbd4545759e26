import { expect, onTestFinished, test, vi } from "vitest";
import { HostRequests } from "./host-requests.ts";

const UPLOAD = { for: "upload", path: "a.txt" } as const;
const OUTCOME = { kind: "outcome", value: 1 } as const;

test("each answer is replied to with the next ask, and the last with the outcome", async () => {
  const host = new HostRequests();
  const answers = Promise.all([host.ask(UPLOAD), host.ask(UPLOAD)]);
  expect(await host.nextReply).toMatchObject({ kind: "ask" });
  expect(await host.answer("first")).toMatchObject({ kind: "ask" });
  const last = host.answer("second");
  expect(await answers).toEqual(["first", "second"]);
  await host.finish(OUTCOME);
  expect(await last).toBe(OUTCOME);
});

test("a call whose asks are never answered ends, and fails them", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const host = new HostRequests();
  const answers = Promise.allSettled([host.ask(UPLOAD), host.ask(UPLOAD)]);
  await host.nextReply;
  const finished = host.finish(OUTCOME);
  expect(await answers).toMatchObject([{ status: "rejected" }, { status: "rejected" }]);
  await vi.runAllTimersAsync();
  await finished;
});

test("a late answer is replied to with the outcome", async () => {
  const host = new HostRequests();
  const asked = host.ask(UPLOAD).catch(String);
  await host.nextReply;
  const finished = host.finish(OUTCOME);
  expect(await host.answer("late")).toBe(OUTCOME);
  expect(await asked).toContain("ended");
  await finished;
});
