// With a caller's own Stagehand: the cases that wait out timers, those that differ only there, and
// every fifth of the rest. All of them run the same bundle as under `createFacade`.
import { compareCases } from "./compare.ts";
import { attachedDriver } from "./drivers.ts";
import { loadCases } from "./load-cases.ts";
import { ALL_SKIPS, SKIPS } from "./skips.ts";

const cases = (await loadCases()).filter(
  ({ id, slow }, index) => slow || (id in ALL_SKIPS && !(id in SKIPS)) || index % 5 === 0,
);

compareCases(cases, attachedDriver, ALL_SKIPS);
