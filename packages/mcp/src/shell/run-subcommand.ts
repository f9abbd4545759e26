import type { CallResult } from "@stagehand-facade/core";
import { flags } from "../cli/flags.ts";
import { toggle } from "../cli/kinds.ts";
import { readCommand, type Environment } from "../cli/read-command.ts";
import type { Subcommand } from "../contract.ts";
import { failure, failureCode, success, textOf } from "../results.ts";
import { closeSession, listSessions, sendToSession } from "../session/client.ts";
import { allFolders, placeOf, type Place } from "../session/place.ts";
import type { Asked } from "../session/protocol.ts";
import { subcommandHelp, usageOf } from "./help.ts";
import { print, savePictures } from "./print.ts";
import { readWords } from "./read-words.ts";
import { installSkill, skillText } from "./skill.ts";
import { subcommands } from "./subcommands.ts";
import { toCall, wholeUrl } from "./to-call.ts";
import { UsageError } from "./usage-error.ts";

const EXIT_CODES: Record<string, number> = { invalid_input: 2, aborted: 130 };

interface Invocation {
  name: string;
  args: string[];
}

interface Context {
  subcommand: Subcommand;
  fields: Record<string, unknown>;
  place: Place;
  asked: Asked;
  json: boolean;
}

/** The first word that is no flag and no flag's value, unless it is the server's own `doctor`. */
export function findSubcommand(args: string[]): Invocation | undefined {
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? "";
    if (arg === "doctor") return undefined;
    if (!arg.startsWith("-")) return { name: arg, args: args.toSpliced(index, 1) };
    const kind = flags.get(arg.slice(2))?.kind;
    if (arg === "--session" || (kind && kind !== toggle)) index++;
  }
  return undefined;
}

/** Gives the exit code: 0 for success, 1 for a failed call, 2 for bad usage, 130 for an abort. */
export async function runSubcommand({ name, args }: Invocation, env: Environment): Promise<number> {
  const subcommand = subcommands().find((each) => each.name === name);
  try {
    if (!subcommand) {
      const names = subcommands().map((each) => each.name);
      throw new UsageError(`There is no such command. Use one of ${names.join(", ")}, doctor.`);
    }
    const { given, rest, help } = readWords(subcommand, args);
    if (help) return await succeed(subcommandHelp(subcommand));
    const { session, json, ...fields } = given;
    const place = placeOf(session as string | undefined, env);
    const asked = askedOf(rest, env);
    return await perform({ subcommand, fields, place, asked, json: json === true });
  } catch (error) {
    const { message } = error as Error;
    const isUsage = error instanceof UsageError;
    const usage = isUsage && subcommand ? `\nUsage: stagehand-facade ${usageOf(subcommand)}` : "";
    const result = failure(isUsage ? "invalid_input" : "command_failed", message + usage);
    return await show(result, args.includes("--json"));
  }
}

function askedOf(args: string[], env: Environment): Asked {
  try {
    const { values, flagged } = readCommand(args, env);
    return { values, flagged, env, cwd: process.cwd() };
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

async function perform(context: Context): Promise<number> {
  const { subcommand, fields, place, asked, json } = context;
  switch (subcommand.name) {
    case "skill":
      return await succeed(
        typeof fields["install"] === "string"
          ? installSkill(fields["install"])
          : skillText().trimEnd(),
      );
    case "sessions": {
      const running = await listSessions(allFolders(asked.env));
      const lines = running.map(({ name, pid, directory }) => [name, pid, directory].join("\t"));
      const table = lines.length > 0 ? ["SESSION\tPID\tDIRECTORY", ...lines] : ["None is running."];
      return await succeed(json ? JSON.stringify(running) : table.join("\n"));
    }
    case "close": {
      const folders = fields["all"] ? allFolders(asked.env) : [place.folder];
      const results = await Promise.all(folders.map(closeSession));
      const told = results.find((result) => result?.isError) ?? results.find(Boolean);
      return await show(told ?? success("No session was running."), json);
    }
    case "view":
      return await show((await sendToSession(place, { op: "view" }, asked)).result, json);
    case "login": {
      const { login } = await import("./login.ts");
      return await show(success(await login(wholeUrl(fields["url"] as string), asked)), json);
    }
    default:
      return await call(context);
  }
}

async function call({ subcommand, fields, place, asked, json }: Context): Promise<number> {
  const { out, ...input } = fields as { out?: string };
  const type = /\.(png|jpe?g)$/i
    .exec(out ?? "")?.[1]
    ?.toLowerCase()
    .replace("jpg", "jpeg");
  if (out !== undefined && (!type || type !== (fields["type"] ?? type)))
    throw new UsageError("--out must end in .png or .jpg, and agree with --type.");
  const request = await toCall(subcommand, type ? { ...input, type } : input);
  const { result, artifactRoot } = await sendToSession(place, { op: "call", ...request }, asked);
  const pictures = json && !out ? [] : savePictures(result, artifactRoot ?? "", out);
  return await show(result, json, pictures);
}

async function succeed(text: string): Promise<number> {
  await print(text);
  return 0;
}

async function show(result: CallResult, json: boolean, pictures: string[] = []): Promise<number> {
  const code = result.isError ? (EXIT_CODES[failureCode(result) ?? ""] ?? 1) : 0;
  if (json) await print(JSON.stringify(result));
  else {
    const text = [textOf(result), ...pictures].filter(Boolean).join("\n");
    await print(text, code === 2 ? process.stderr : process.stdout);
  }
  return code;
}
