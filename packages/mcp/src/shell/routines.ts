/** The commands `routine` and `replay`, which only move a file to and from the session. */
import { writeFileSync } from "node:fs";
import {
  readJsonFile,
  type CallResult,
  type ReplayResult,
  type Routine,
} from "@stagehand-facade/core";
import { success, textOf } from "../common/results.ts";
import { UsageError } from "../common/usage-error.ts";
import type { Asked } from "../session-folder/joining.ts";
import type { Place } from "../session-folder/place.ts";
import { askSession } from "./session-client.ts";

interface Fields {
  file: string;
  input?: string[];
}

function inputsOf({ input }: Fields): Record<string, string> | undefined {
  const pairs = input?.map((word) => word.split(/=(.*)/s, 2));
  if (pairs?.some((pair) => pair.length < 2)) throw new UsageError("--input must be NAME=VALUE.");
  if (pairs && new Set(pairs.map(([name]) => name)).size < pairs.length)
    throw new UsageError("--input gives one name twice.");
  return pairs && (Object.fromEntries(pairs) as Record<string, string>);
}

export async function saveRoutine(fields: Fields, place: Place, asked: Asked): Promise<CallResult> {
  const { file } = fields;
  const params = { inputs: inputsOf(fields) };
  let routine: Routine | undefined;
  const { result } = await askSession(
    place,
    asked,
    "routine",
    () => params,
    (value) => {
      routine = value as Routine;
      return success(`Saved ${routine.steps.length} steps in ${file}.`);
    },
  );
  try {
    if (routine) writeFileSync(file, `${JSON.stringify(routine, null, 2)}\n`);
  } catch (error) {
    throw new UsageError(`${file} cannot be written (${(error as NodeJS.ErrnoException).code}).`);
  }
  return result;
}

function replayed({ completed, value, files }: ReplayResult): CallResult {
  const lines = [
    `Completed ${completed} steps.`,
    ...(value === undefined ? [] : [typeof value === "string" ? value : JSON.stringify(value)]),
    ...files.map(({ name }) => `Saved ${name} in the artifacts' folder.`),
  ];
  return Object.assign(success(lines.join("\n")), { files, completed, value });
}

export async function replayFile(fields: Fields, place: Place, asked: Asked): Promise<CallResult> {
  const { file } = fields;
  const inputs = inputsOf(fields);
  const routine = await readJsonFile(file).catch(({ message }: Error) => {
    throw new UsageError(`The routine ${file} cannot be loaded: ${message}.`);
  });
  const { result } = await askSession(
    place,
    asked,
    "replay",
    () => ({ routine, inputs }),
    (value) => replayed(value as ReplayResult),
  );
  if (result.code !== "invalid_input") return result;
  const named = textOf(result).replace("The routine ", () => `The routine ${file} `);
  return { ...result, content: [{ type: "text", text: named }] };
}
