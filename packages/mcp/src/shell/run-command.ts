import type { CallResult } from "@stagehand-facade/core";
import { thisBuild, type Subcommand } from "../common/contract.ts";
import { failure, success, textOf } from "../common/results.ts";
import { UsageError } from "../common/usage-error.ts";
import { allFolders, placeOf, type Place } from "../session-folder/place.ts";
import type { Asked } from "../session-folder/joining.ts";
import { valuesOf, type Environment } from "../settings/read-flags.ts";
import { mainHelp, subcommandHelp, usageOf } from "./help.ts";
import { print, savePictures } from "./print.ts";
import { commandName, readWords } from "./read-words.ts";
import { callSession, closeSession, listSessions, viewSession } from "./session-client.ts";
import { installSkill, skillText } from "./skill.ts";
import { subcommands } from "./subcommands.ts";
import { toCall, wholeUrl } from "./to-call.ts";

const EXIT_CODES: Record<string, number> = { invalid_input: 2, request_too_large: 2, aborted: 130 };

interface Context {
  subcommand: Subcommand;
  fields: Record<string, unknown>;
  place: Place;
  asked: Asked;
  json: boolean;
}

/** Gives the exit code, or `undefined` if the arguments are the MCP server's. */
export async function runCommand(args: string[], env: Environment): Promise<number | undefined> {
  const name = commandName(args);
  if (name !== undefined && name !== "doctor") return await runSubcommand(name, args, env);
  if (args.includes("--help") || args.includes("-h")) return await succeed(mainHelp());
  if (args.includes("--version")) return await succeed(thisBuild().version);
  if (name === undefined) return undefined;
  const { doctor } = await import("./doctor.ts");
  return (await doctor(args, env)) ? 0 : 1;
}

/** Gives 0 for success, 1 for a failed call, 2 for bad usage, and 130 for an abort. */
async function runSubcommand(name: string, args: string[], env: Environment): Promise<number> {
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
    const asked = { ...valuesOf(rest, env), env, cwd: process.cwd() };
    return await perform({ subcommand, fields, place, asked, json: json === true });
  } catch (error) {
    const { message } = error as Error;
    const isUsage = error instanceof UsageError;
    const usage = isUsage && subcommand ? `\nUsage: stagehand-facade ${usageOf(subcommand)}` : "";
    const result = failure(isUsage ? "invalid_input" : "command_failed", message + usage);
    return await show(result, args.includes("--json"));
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
      return await show(await viewSession(place, asked), json);
    case "login": {
      const { login } = await import("./login.ts");
      return await show(success(await login(wholeUrl(fields["url"] as string), asked)), json);
    }
    case "routine":
    case "replay": {
      const { saveRoutine, replayFile } = await import("./routines.ts");
      const command = subcommand.name === "routine" ? saveRoutine : replayFile;
      return await show(await command(fields as { file: string }, place, asked), json);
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
  const { result, artifactRoot } = await callSession(place, request, asked);
  const pictures = json && !out ? [] : savePictures(result, artifactRoot ?? "", out);
  return await show(result, json, pictures);
}

async function succeed(text: string): Promise<number> {
  await print(text);
  return 0;
}

async function show(result: CallResult, json: boolean, pictures: string[] = []): Promise<number> {
  const code = result.isError ? (EXIT_CODES[result.code ?? ""] ?? 1) : 0;
  if (json) await print(JSON.stringify(result));
  else {
    const text = [textOf(result), ...pictures].filter(Boolean).join("\n");
    await print(text, code === 2 ? process.stderr : process.stdout);
  }
  return code;
}
