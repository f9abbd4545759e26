import { Countdowns } from "../../protocol/countdowns.ts";
import { onEvent } from "./link.ts";

/** The timeouts that the sandbox keeps by itself. Like the worker's, they pause while a person thinks. */
export const timeouts = new Countdowns();

onEvent("paused", (paused) => (paused ? timeouts.pause() : timeouts.resume()));
