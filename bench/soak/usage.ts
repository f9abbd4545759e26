import { readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { setImmediate, setTimeout } from "node:timers/promises";
import { allProcesses, handlesOf, megabytesOf, procFile } from "../support/processes.ts";

/** For V8's helper threads to return freed pages. */
const UNMAP_MS = 100;

export type Usage = Record<string, number>;

interface Process {
  pid: number;
  commandLine: string;
}

/** Those that name a profile in the soak's own temporary directory, which finds orphans too. */
export function ownProcesses(): Process[] {
  return allProcesses()
    .map((pid) => ({ pid, commandLine: procFile(pid, "cmdline").replaceAll("\0", " ") }))
    .filter(({ commandLine }) => commandLine.includes(`${tmpdir()}/`));
}

export function browserMegabytes(): number {
  return ownProcesses().reduce((sum, { pid }) => sum + megabytesOf(pid), 0);
}

export async function measureUsage(): Promise<Usage> {
  // The first pass leaves what weak references and finalizers held.
  globalThis.gc?.();
  await setImmediate();
  // Only this kind also gives back the young generation, which V8 sizes by how busy a process is.
  globalThis.gc?.({ type: "major", execution: "sync", flavor: "last-resort" });
  await setTimeout(UNMAP_MS);
  const processes = ownProcesses();
  const total = (of: (pid: number) => number): number =>
    processes.reduce((sum, { pid }) => sum + of(pid), 0);
  return {
    "Host's heap, MB": process.memoryUsage().heapUsed / 2 ** 20,
    "Host's memory, MB": megabytesOf("self"),
    "Host's handles": handlesOf("self"),
    "Browsers' memory, MB": browserMegabytes(),
    "Browsers' handles": total(handlesOf),
    Processes: processes.length,
    "Temporary entries": readdirSync(tmpdir()).length,
  };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}

export function medianUsage(samples: Usage[]): Usage {
  const names = Object.keys(samples[0] ?? {});
  return Object.fromEntries(
    names.map((name) => [name, median(samples.map((it) => it[name] ?? 0))]),
  );
}
