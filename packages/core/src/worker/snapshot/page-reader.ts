/** Has the page script write one document's outline, and tells it what it cannot find out alone. */
import type { Protocol } from "devtools-protocol";
import listenersScript from "embedded:script/page/main-world/listeners";
import { LONG_LIST, type Extent, type Outline } from "../../protocol/outline.ts";
import type { World } from "../browser/model.ts";
import { Watchdog } from "../features/recovery/watchdog.ts";
import { ignore } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";

/** How many levels of closed shadow roots inside one another one snapshot uncovers. */
const NESTED_ROOTS = 6;

/** The only form of a node in which one reply can name the shadow roots of many. */
interface DescribedNode {
  value?: { shadowRoot?: DescribedNode | null; mode?: string; backendNodeId?: number };
}

/** Names the events by which a document's two worlds talk. */
const tokens = new WeakMap<World, string>();

function tokenOf(world: World): string {
  const token = tokens.get(world) ?? crypto.randomUUID();
  tokens.set(world, token);
  return token;
}

function listenersCall(
  main: World,
  name: string,
  token: string,
  longList: number,
): Protocol.Runtime.EvaluateRequest {
  return {
    expression: `${listenersScript}.${name}("${token}",getEventListeners,${longList})`,
    uniqueContextId: main.uniqueId,
    includeCommandLineAPI: true,
    silent: true,
  };
}

/** `roots` are closed shadow roots whose content the outline lacks. */
async function readOnce(
  progress: Progress,
  world: World,
  extent: Extent,
): Promise<{ outline: Outline; roots: number[] }> {
  const { session, frame } = world;
  const { main } = frame.worlds;
  const token = tokenOf(world);
  const longList = extent.chars === undefined && !extent.entries ? Infinity : LONG_LIST;
  // A session handles these in order, so they cost one round trip together.
  const [json, ...hosts] = await frame.tab.browser.feature(Watchdog).excuse(session, () => {
    if (main) session.post("Runtime.evaluate", listenersCall(main, "serve", token, longList));
    return world.callForList(progress, "outline", { token, extent });
  });
  const roots = (hosts as DescribedNode[]).flatMap(({ value }) => {
    const root = value?.shadowRoot?.value;
    return root?.mode === "closed" ? (root.backendNodeId ?? []) : [];
  });
  const outline = JSON.parse(json?.value as string) as Outline;
  return { outline, roots: await pagesOwn(progress, world, roots) };
}

/** The browser's own roots, as in its view of JSON or a picture, count as closed too. To touch one crashes the tab. */
async function pagesOwn(progress: Progress, world: World, roots: number[]): Promise<number[]> {
  const described = await progress.race(
    Promise.all(
      roots.map((backendNodeId) =>
        world.session.send("DOM.describeNode", { backendNodeId }).catch(ignore),
      ),
    ),
  );
  return roots.filter((_, index) => described[index]?.node.shadowRootType === "closed");
}

/** No event from inside a closed root tells the window where it began, so the root gets a listener of its own. */
async function hearListenersIn(progress: Progress, world: World, roots: number[]): Promise<void> {
  const { main } = world.frame.worlds;
  if (!main) return;
  const token = tokenOf(world);
  const call = listenersCall(main, "responder", token, Infinity);
  const [{ result }, ...nodes] = await Promise.all([
    progress.race(world.session.send("Runtime.evaluate", call)),
    ...roots.map((root) => main.adopt(progress, root)),
  ]);
  await main.callFunction(
    progress,
    `(respond,...roots)=>{for(const root of roots)root.addEventListener("${token}",respond,true)}`,
    [result, ...nodes].map(({ objectId }) => ({ objectId })),
    true,
  );
  world.session.post("Runtime.releaseObject", { objectId: result.objectId ?? "" });
}

async function openClosedRoots(progress: Progress, world: World, roots: number[]): Promise<void> {
  await Promise.all([
    hearListenersIn(progress, world, roots).catch(ignore),
    ...roots.map(async (root) => {
      const { objectId } = await world.adopt(progress, root);
      await world.call(progress, "addClosedRoot", undefined, objectId);
    }),
  ]);
}

export async function readOutline(
  progress: Progress,
  world: World,
  extent: Extent,
): Promise<Outline> {
  for (let level = 0; ; level++) {
    const { outline, roots } = await readOnce(progress, world, extent);
    if (roots.length === 0 || level === NESTED_ROOTS) return outline;
    // A root may have left the page by now.
    await openClosedRoots(progress, world, roots).catch(ignore);
  }
}
