import { renderAriaSnapshotAsYaml } from "embedded:playwright-injected";
import type { AriaNode, AriaOptions } from "../../protocol/page-api.ts";
import type { Progress } from "../kernel/progress.ts";
import { frameNumber } from "./aria-refs.ts";
import { retryOn, tryOp } from "./attempts.ts";
import { frameIn } from "./frame-owner.ts";
import { findNode } from "./reads.ts";
import { SelectorTarget, type Target } from "./target.ts";

function flatten(nodes: (AriaNode | string)[]): AriaNode[] {
  return nodes.flatMap((node) =>
    typeof node === "string" ? [] : [node, ...flatten(node.children ?? [])],
  );
}

/** One try. In `ai` mode, each `<iframe>` gets the tree of its document as its children. */
async function readTree(
  progress: Progress,
  target: Target,
  options: AriaOptions,
): Promise<{ baseURI: string; children: AriaNode[] } | undefined> {
  const read = await tryOp(progress, target, "ariaTree", ({ world }) => ({
    ...options,
    frameNumber: frameNumber(world.frame),
  }));
  if (!read) return undefined;
  const { json, iframeDepths, baseURI } = read.value;
  const holders = flatten(json).filter(({ role, ref }) => role === "iframe" && ref);
  const filled = holders.map(async (node) => {
    const depth = options.depth && options.depth - (iframeDepths[node.ref ?? ""] ?? 0) - 1;
    if (depth !== undefined && depth < 0) return;
    const holder = new SelectorTarget(read.world.frame, `aria-ref=${node.ref}`, false);
    const element = await findNode(progress, holder);
    const frame = element && (await frameIn(progress, element));
    if (!frame?.worlds.utility) return;
    const body = new SelectorTarget(frame, "body, frameset", false);
    const inner = await readTree(progress, body, { ...options, depth });
    if (inner?.children.length) Object.assign(node, inner);
  });
  // A frame that is going away, or that the policy hides, stays empty.
  await Promise.allSettled(filled);
  return { baseURI, children: json };
}

export async function ariaSnapshot(
  progress: Progress,
  target: Target,
  options: AriaOptions,
  asJson: boolean,
): Promise<unknown> {
  const { children: tree } = await retryOn(progress, target, () =>
    readTree(progress, target, options),
  );
  return asJson ? tree : renderAriaSnapshotAsYaml(tree);
}
