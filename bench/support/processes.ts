/** What Linux says of processes. */
import { readdirSync, readFileSync } from "node:fs";

/** A process can end between being listed and being read. */
function unlessGone<T>(read: () => T, otherwise: T): T {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

export const procFile = (pid: number | "self", name: string): string =>
  unlessGone(() => readFileSync(`/proc/${pid}/${name}`, "utf8"), "");

const procFolder = (pid: number | "self", name: string): string[] =>
  unlessGone(() => readdirSync(`/proc/${pid}/${name}`), []);

export const allProcesses = (): number[] =>
  readdirSync("/proc")
    .map(Number)
    .filter((pid) => pid > 0);

export const handlesOf = (pid: number | "self"): number => procFolder(pid, "fd").length;

/** Proportional set size, in which a page that processes share is counted once. */
export const megabytesOf = (pid: number | "self"): number =>
  Number(/^Pss: +(\d+)/m.exec(procFile(pid, "smaps_rollup"))?.[1] ?? 0) / 1024;

export const processorMsOf = (pid: number): number =>
  procFolder(pid, "task").reduce(
    (sum, task) => sum + Number(procFile(pid, `task/${task}/schedstat`).split(" ")[0]) / 1e6,
    0,
  );

export function descendantsOf(ancestor: number): number[] {
  const parentOf = (pid: number): number =>
    Number(/^PPid:\s+(\d+)/m.exec(procFile(pid, "status"))?.[1]);
  const children = Map.groupBy(allProcesses(), parentOf);
  const below = (pid: number): number[] =>
    (children.get(pid) ?? []).flatMap((child) => [child, ...below(child)]);
  return below(ancestor);
}
