import * as fs from "node:fs";
import { dirname, join, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import * as core from "../../src/index.ts";
import { throughService } from "../support/service.ts";
import { expand, match } from "./case-values.ts";
import { behave, scriptedStagehand } from "./scripted-stagehand.ts";

const KINDS = {
  input: core.StagehandFacadeInputError,
  execution: core.StagehandFacadeExecutionError,
  timeout: core.StagehandFacadeTimeoutError,
  lost: core.StagehandFacadeSessionLostError,
  cleanup: core.StagehandFacadeCleanupError,
  syntax: SyntaxError,
  group: AggregateError,
};

function describeError(error: any): object {
  const { name, code, message, stack, completed, errors } = error;
  const known = Object.entries(KINDS).find(([, type]) => error instanceof type)?.[0];
  const kind = known ?? (name === "AbortError" ? "aborted" : `sdk: ${message}`);
  return { kind, name, code, message, stack, completed, errors: errors?.map(describeError) };
}

function filesUnder(dir: string) {
  const files = new Map<string, string>();
  for (const entry of fs.readdirSync(dir, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(relative(dir, path), fs.readFileSync(path, "base64"));
  }
  return files;
}

function arrange(dir: string, { files = {}, links = {} }: Record<string, Record<string, string>>) {
  for (const name of ["artifacts", "uploads", "outside"]) fs.mkdirSync(join(dir, name));
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(dir, path)), { recursive: true });
    fs.writeFileSync(join(dir, path), text);
  }
  for (const [path, target] of Object.entries(links)) fs.symlinkSync(target, join(dir, path));
  return filesUnder(dir);
}

function invoke(tools: core.Facade, step: any, signal: AbortSignal) {
  const { call, input, resultFor } = step;
  if (resultFor === "model")
    return tools.call(call, input, { signal }).then((result) => ({ result }));
  let value: Promise<unknown>;
  if (call !== "run") value = tools[call as "snapshot"]({ ...input, signal });
  else if (input.actions) value = tools.runActions(input.actions, { signal });
  else value = tools.run(input.code, { signal });
  return value.then((value) => ({ value }));
}

function matchResult(actual: any, expected: any, at: string) {
  if (!expected.error) expect(actual.error, at).toBeUndefined();
  match(actual, expected, at);
}

const asResult = (error: unknown) => ({ error: describeError(error) });

/** Runs one case of conformance/guard in the empty folder `dir`. */
export async function runCase(source: unknown, dir: string, host = "typescript") {
  const { options, given = {}, refused, steps } = expand(source, { dir });
  const before = arrange(dir, given);
  const calls: any[] = [];
  const hooks = { lossReports: 0, closeRequests: 0 };

  const { stagehand, state, seen } = scriptedStagehand((request) => {
    const call =
      request.op === "tool"
        ? calls.find((each) => !each.callId && !each.done && !each.stop.signal.aborted)
        : calls.find((each) => each.callId && each.callId === request.callId);
    if (request.op === "cancel" && call?.onCancel) call.held.resolve(call.onCancel);
    if (request.op !== "tool" && request.op !== "answer") return given[request.op];
    call.callId = request.callId;
    const behaviour = call.worker.shift();
    call.onCancel = behaviour.onCancel;
    return behaviour.hold ? call.held.promise : behaviour;
  }, given);

  const hook = (name: string, count: keyof typeof hooks) => () => {
    hooks[count]++;
    return behave(given[name]);
  };
  const asked: unknown[] = [];
  const inTurn = (name: string) => (): any => {
    const how = given[name].shift();
    return typeof how === "string" ? behave(how) : sleep(how.afterMs ?? 0, how.gives);
  };
  const person = {
    ...(given.approve && { approve: (step: unknown) => (asked.push(step), inTurn("approve")()) }),
    ...(given.onHandoff && { onHandoff: inTurn("onHandoff") }),
    ...(given.secret && {
      secrets: { SMS: { value: inTurn("secret"), domains: ["shop.example"] } },
    }),
  };
  let tools: core.Facade;
  try {
    tools = new core.StagehandFacadeTools(stagehand, {
      artifactRoot: join(dir, "artifacts"),
      onSessionLost: hook("onSessionLost", "lossReports"),
      onCloseRequested: given.onCloseRequested && hook("onCloseRequested", "closeRequests"),
      ...person,
      ...options,
    });
  } catch (error) {
    if (!refused) throw error;
    return match(describeError(error), refused, "refused");
  }
  expect(refused).toBeUndefined();
  if (host === "service") tools = await throughService(tools);

  function check({ files, jsonFiles = {}, private: secret = [], ...rest }: any, at: string) {
    const sent = seen.requests.map(({ op }) => op);
    const toolCalls = sent.filter((op) => op === "tool").length;
    match({ ...seen, ...hooks, asked, sent, toolCalls, loss: tools.sessionLoss }, rest, at);
    const changed = [...filesUnder(dir)].filter(([path, data]) => before.get(path) !== data);
    if (files) expect(Object.fromEntries(changed), at).toEqual(files);
    for (const [path, json] of Object.entries(jsonFiles)) {
      expect(JSON.parse(fs.readFileSync(join(dir, path), "utf8")), at).toEqual(json);
    }
    for (const path of secret) expect(fs.statSync(join(dir, path)).mode & 0o777, at).toBe(0o600);
  }

  for (const [index, step] of steps.entries()) {
    const at = `steps.${index}`;
    const name = step.await ?? step.abort ?? step.release;
    let call = calls.find((each) => name && each.name === name);
    if (step.call) {
      const stop = new AbortController();
      call = { name: step.start, worker: step.worker, stop, held: Promise.withResolvers() };
      calls.push(call);
      call.result = invoke(tools, step, stop.signal)
        .catch(asResult)
        .finally(() => (call.done = true));
    }
    if (step.abort) call.stop.abort();
    if (step.release) call.held.resolve(step.with);
    if (step.set) Object.assign(state, step.set);
    for (const [path, text] of Object.entries<string>(step.write ?? {}))
      fs.writeFileSync(join(dir, path), text);
    if (step.awaitFile)
      await expect
        .poll(() => fs.existsSync(join(dir, step.awaitFile)), { timeout: 20_000 })
        .toBe(true);
    if (step.start || step.check) await sleep(10);
    if (step.check) check(step.check, at);
    if (step.close) matchResult(await tools.close().then(Object, asResult), step.expect ?? {}, at);
    else if (step.expect) matchResult(await call.result, step.expect, at);
  }
  expect(seen.largestFrame).toBeLessThanOrEqual(1024 * 1024);
}
