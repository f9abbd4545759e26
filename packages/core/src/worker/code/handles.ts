import type { HandleRef } from "../../protocol/run-messages.ts";
import { WorkerWorld } from "../browser/web-workers.ts";
import type { Argument, RemoteObject, World, WorldKind } from "../browser/model.ts";
import type { NodeRef } from "../elements/frame-owner.ts";
import { DocumentGoneError, ignore } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { ownerFrameOf } from "./node-frames.ts";

export interface Handle {
  world: World;
  remote: RemoteObject;
  /** A node's remote object in the frame's other world. */
  twin?: NodeRef;
}

function previewOfArray(properties: { name: string; value?: string }[]): string {
  const items = properties.filter(({ name }) => /^\d+$/.test(name));
  const parts = items.flatMap(({ name, value }, index) => {
    const holes = Number(name) - Number(items[index - 1]?.name ?? -1) - 1;
    return holes > 0 ? [holes > 1 ? `empty x ${holes}` : "empty", value] : [value];
  });
  return `[${parts.join(", ")}]`;
}

export function previewOf({
  type,
  subtype,
  value,
  unserializableValue,
  description,
  preview,
}: RemoteObject): string {
  if (type === "undefined") return "undefined";
  if (subtype === "node") return "JSHandle@node";
  if (unserializableValue) return unserializableValue;
  if (value !== undefined || subtype === "null") return String(value ?? null);
  const properties = preview?.properties ?? [];
  if (preview && description === "Object") {
    return `{${properties.map((property) => `${property.name}: ${property.value}`).join(", ")}}`;
  }
  if (preview && subtype === "array") return previewOfArray(properties);
  return description ?? type;
}

function withPreview(ref: HandleRef, html = "node"): HandleRef {
  return { ...ref, preview: `JSHandle@${html}` };
}

/** One run's handles. The sandbox knows them by number, so it cannot name any other remote object. */
export class Handles {
  readonly #handles = new Map<number, Handle>();
  #lastId = 0;

  add(world: World, remote: RemoteObject): HandleRef {
    this.#handles.set(++this.#lastId, { world, remote });
    const isElement = remote.subtype === "node";
    return {
      id: this.#lastId,
      frame: world instanceof WorkerWorld ? world.session.id : world.frame.id,
      preview: previewOf(remote),
      isElement,
    };
  }

  /** Like `add`, but an element is shown as its line of HTML, which only the page script can write. */
  async addWithPreview(progress: Progress, world: World, remote: RemoteObject): Promise<HandleRef> {
    const ref = this.add(world, remote);
    if (!ref.isElement) return ref;
    try {
      const twin = await this.node(progress, ref.id, "utility");
      return withPreview(ref, await twin.world.call(progress, "preview", undefined, twin.objectId));
    } catch (error) {
      // The document may be on its way out, and whoever uses the handle is told so.
      ignore(error);
      return ref;
    }
  }

  addNode(progress: Progress, { world, objectId }: NodeRef): Promise<HandleRef> {
    return this.addWithPreview(progress, world, { type: "object", subtype: "node", objectId });
  }

  /** Every node of an array in a utility world. */
  async addNodes(progress: Progress, world: World, array: string): Promise<HandleRef[]> {
    const [nodes, previews] = await Promise.all([
      world.properties(progress, array),
      world.call(progress, "previewAll", undefined, array),
    ]);
    return nodes.map(([, node], index) => withPreview(this.add(world, node), previews[index]));
  }

  get(id: number): Handle {
    const handle = this.#handles.get(id);
    if (!handle) throw new Error("JSHandle is disposed!");
    return handle;
  }

  dispose(id: number): void {
    const handle = this.#handles.get(id);
    this.#handles.delete(id);
    const objectId = handle?.remote.objectId;
    if (objectId) handle.world.session.post("Runtime.releaseObject", { objectId });
  }

  /** An element handle as a remote object of either world of its document, by default of the one it came from. */
  async node(progress: Progress, id: number, kind?: WorldKind): Promise<NodeRef> {
    const handle = this.get(id);
    const { world, remote } = handle;
    if (remote.subtype !== "node" || !remote.objectId)
      throw new Error("The handle is not an element.");
    world.frame.tab.checkAlive();
    if (world.frame.detached || !Object.values(world.frame.worlds).includes(world))
      throw new DocumentGoneError();
    const wanted = await world.frame.world(
      progress,
      kind ?? (world === world.frame.worlds.main ? "main" : "utility"),
    );
    if (wanted === world) return { world, objectId: remote.objectId };
    return (handle.twin ??= await moveNode(progress, { world, objectId: remote.objectId }, wanted));
  }

  /** An element in the utility world of the frame that it is in now, where it can be measured. */
  async nodeAtHome(progress: Progress, id: number): Promise<NodeRef> {
    const node = await this.node(progress, id, "utility");
    const { frame } = node.world;
    const home = frame.tab.frames.size > 1 ? await ownerFrameOf(progress, node) : frame;
    // Node IDs are per process, and input goes to the tab that the handle was made in.
    if (!home || home === frame || home.tab !== frame.tab) return node;
    return moveNode(progress, node, await home.world(progress));
  }

  /** A handle as an argument to a function in the main world `world`. */
  async argument(progress: Progress, id: number, world: World): Promise<Argument> {
    const { world: home, remote } = this.get(id);
    const { objectId, value, unserializableValue } = remote;
    if (!objectId) return { value, unserializableValue };
    if (home === world) return { objectId };
    if (home.frame === world.frame && remote.subtype === "node") {
      return { objectId: (await this.node(progress, id, "main")).objectId };
    }
    if (home.frame === world.frame) throw new DocumentGoneError();
    // Node IDs are per process: in another one, the same ID names some other element.
    if (remote.subtype !== "node" || home.session !== world.session) {
      throw new Error("JSHandles can be evaluated only in the context they were created!");
    }
    return { objectId: (await moveNode(progress, { world: home, objectId }, world)).objectId };
  }
}

export async function moveNode(progress: Progress, node: NodeRef, world: World): Promise<NodeRef> {
  const { backendNodeId } = await node.world.describe(progress, node.objectId);
  const { objectId = "" } = await world.adopt(progress, backendNodeId);
  return { world, objectId };
}
