import type { Protocol } from "devtools-protocol";
import type { PageApi } from "../../protocol/page-api.ts";
import type { CdpSession } from "../kernel/cdp.ts";
import {
  DocumentGoneError,
  PageBusyError,
  ProtocolError,
  TargetGoneError,
  ignore,
} from "../kernel/errors.ts";
import { piecesOf } from "../kernel/pieces.ts";
import type { Progress } from "../kernel/progress.ts";
import type { Argument, Frame, RemoteObject, World } from "./model.ts";

interface Invocation {
  method: string;
  params: unknown;
  node: string | undefined;
  byValue: boolean | "deep";
}

/** Remote objects in this group are released when a call ends, unless a person holds the browser. */
const CALL_GROUP = "stagehand-facade-call";
const INVOKE = "function(...args){return __stagehandFacade.invoke(...args)}";
/** A function that runs the page script. Sending the script takes far longer than running it. */
const LOAD = "__stagehandFacadeLoad";
/** The watchdog may stop a page's script just as ours is starting. */
const INJECTIONS = 2;

/** Protocol errors that are about the value, while any other means that the document is gone. */
const BAD_VALUE = /reference chain is too long|returned by value|Failed to convert/;

/** The sessions that put `LOAD` into each of their documents. */
const stocked = new WeakSet<CdpSession>();

export function releaseCallObjects(session: CdpSession): void {
  session.post("Runtime.releaseObjectGroup", { objectGroup: CALL_GROUP });
}

export class CdpWorld implements World {
  readonly frame: Frame;
  readonly session: CdpSession;
  readonly id: number;
  readonly origin: string;
  readonly uniqueId: string;
  /** Whether the page script arrived whole. Absent until it is sent, and again if it failed. */
  #injection: Promise<boolean> | undefined;

  constructor(
    frame: Frame,
    session: CdpSession,
    context: Protocol.Runtime.ExecutionContextDescription,
  ) {
    this.frame = frame;
    this.session = session;
    this.id = context.id;
    this.origin = context.origin;
    this.uniqueId = context.uniqueId;
  }

  get injected(): boolean {
    return this.#injection !== undefined;
  }

  prepare(): void {
    this.#injection ??= this.#inject(false);
  }

  async call<Method extends keyof PageApi>(
    progress: Progress,
    method: Method,
    params: Parameters<PageApi[Method]>[0],
    node?: string,
  ): Promise<Awaited<ReturnType<PageApi[Method]>>> {
    const { value } = await this.#invoke(progress, { method, params, node, byValue: true });
    return value as Awaited<ReturnType<PageApi[Method]>>;
  }

  callForObject<Method extends keyof PageApi>(
    progress: Progress,
    method: Method,
    params: Parameters<PageApi[Method]>[0],
    node?: string,
  ): Promise<RemoteObject> {
    return this.#invoke(progress, { method, params, node, byValue: false });
  }

  async callForList<Method extends keyof PageApi>(
    progress: Progress,
    method: Method,
    params: Parameters<PageApi[Method]>[0],
  ): Promise<Protocol.Runtime.DeepSerializedValue[]> {
    const { deepSerializedValue } = await this.#invoke(progress, {
      method,
      params,
      node: undefined,
      byValue: "deep",
    });
    return deepSerializedValue?.value as Protocol.Runtime.DeepSerializedValue[];
  }

  post<Method extends keyof PageApi>(method: Method, params: Parameters<PageApi[Method]>[0]): void {
    this.session.post("Runtime.callFunctionOn", {
      functionDeclaration: INVOKE,
      uniqueContextId: this.uniqueId,
      arguments: [{ value: { method, params } }],
    });
  }

  async callFunction(
    progress: Progress,
    functionDeclaration: string,
    args: Argument[],
    returnByValue: boolean | "deep",
  ): Promise<RemoteObject> {
    progress.check();
    if (returnByValue !== true) this.frame.tab.browser.holding.add(this.session);
    const { result, exceptionDetails } = await this.#guard(
      progress,
      this.session.send("Runtime.callFunctionOn", {
        functionDeclaration,
        uniqueContextId: this.uniqueId,
        arguments: args,
        ...(returnByValue === "deep"
          ? { serializationOptions: { serialization: "deep", maxDepth: 1 } }
          : { returnByValue }),
        awaitPromise: true,
        userGesture: this === this.frame.worlds.main,
        objectGroup: CALL_GROUP,
      }),
    );
    if (!exceptionDetails) return result;
    const { exception, text } = exceptionDetails;
    throw new Error(exception?.description ?? (exception ? String(exception.value) : text));
  }

  async adopt(progress: Progress, backendNodeId: number): Promise<RemoteObject> {
    this.frame.tab.browser.holding.add(this.session);
    const params = { backendNodeId, executionContextId: this.id, objectGroup: CALL_GROUP };
    const { object } = await this.#guard(progress, this.session.send("DOM.resolveNode", params));
    if (!object.objectId) throw new DocumentGoneError();
    return object;
  }

  async describe(progress: Progress, objectId: string): Promise<Protocol.DOM.Node> {
    return (await this.#guard(progress, this.session.send("DOM.describeNode", { objectId }))).node;
  }

  async properties(progress: Progress, objectId: string): Promise<[string, RemoteObject][]> {
    const sent = this.session.send("Runtime.getProperties", { objectId, ownProperties: true });
    const { result } = await this.#guard(progress, sent);
    return result.flatMap(({ name, value, enumerable }) =>
      enumerable && value ? [[name, value]] : [],
    );
  }

  async #invoke(progress: Progress, invocation: Invocation): Promise<RemoteObject> {
    for (let attempt = 1; ; attempt++) {
      const injection = (this.#injection ??= this.#inject(attempt > 1));
      try {
        return await this.#send(progress, invocation);
      } catch (error) {
        // Without the script nothing ran, so it is safe to send both again.
        const hopeless = error instanceof DocumentGoneError || error instanceof PageBusyError;
        const again = attempt < INJECTIONS && !hopeless;
        if (!again || progress.stopped || (await progress.race(injection))) throw error;
      }
    }
  }

  /** With `inFull`, it does not count on the document having `LOAD`. */
  async #inject(inFull: boolean): Promise<boolean> {
    const { scripts, worldName } = this.frame.tab.browser;
    if (!stocked.has(this.session)) {
      stocked.add(this.session);
      this.session.post("Page.addScriptToEvaluateOnNewDocument", {
        source: `globalThis.${LOAD}=()=>${scripts.page}`,
        worldName,
        runImmediately: true,
      });
    }
    const expression = `void(globalThis.__stagehandFacade=${inFull ? scripts.page : `${LOAD}()`})`;
    const sent = this.session.send("Runtime.evaluate", {
      expression,
      uniqueContextId: this.uniqueId,
    });
    const whole = await sent.then(({ exceptionDetails }) => !exceptionDetails, ignore);
    if (!whole) this.#injection = undefined;
    return whole ?? false;
  }

  #send(progress: Progress, { method, params, node, byValue }: Invocation): Promise<RemoteObject> {
    progress.check();
    // A file's bytes, for one, go ahead of the call in pieces.
    const pieces = piecesOf(JSON.stringify(params) ?? "");
    const held = pieces.length > 1;
    for (const piece of held ? pieces : []) this.post("hold", piece);
    const args: Argument[] = [
      { value: { method, ...(held ? { held } : { params }), deadline: progress.deadline } },
    ];
    if (node) args.push({ objectId: node });
    return this.callFunction(progress, INVOKE, args, byValue);
  }

  async #guard<T>(progress: Progress, command: Promise<T>): Promise<T> {
    const { tab } = this.frame;
    const interruptions = tab.interruptions;
    try {
      return await progress.race(command);
    } catch (error) {
      if (tab.closed || tab.crashed) throw error;
      if (error instanceof TargetGoneError) throw new DocumentGoneError();
      if (!(error instanceof ProtocolError) || BAD_VALUE.test(error.message)) throw error;
      // The script may have acted before it was stopped, so this must not look safe to retry.
      if (tab.interruptions !== interruptions) {
        throw new Error("The page's script ran without end, and was stopped.", { cause: error });
      }
      throw new DocumentGoneError();
    }
  }
}
