import { asLocator, parseSelector, type ParsedSelector } from "embedded:playwright-injected";

type Part = ParsedSelector["parts"][number];

function isControl(part: Part | undefined, name: string): boolean {
  return part?.name === "internal:control" && part.body === name;
}

/** Whether the selector inside `and`, `or`, `has` or their like leaves the frame of the outer one. */
function leavesFrame({ body }: Part): boolean {
  const inner = (body as { parsed?: ParsedSelector }).parsed?.parts ?? [];
  return inner.some(
    (part) => isControl(part, "enter-frame") || isControl(part, "any-frame") || leavesFrame(part),
  );
}

/** Cuts a selector where it enters a frame. */
export function splitByFrame(selector: string): {
  anyFrame: boolean;
  steps: (string | ParsedSelector)[];
} {
  if (!selector.includes("internal:control=")) return { anyFrame: false, steps: [selector] };
  const { parts, capture } = parseSelector(selector);
  if (parts.some(leavesFrame)) {
    throw new Error(
      `Frame locators are not allowed inside composite locators, while querying "${asLocator("javascript", selector)}"`,
    );
  }
  const anyFrame = isControl(parts[0], "any-frame");
  let step: ParsedSelector = { parts: [] };
  const steps = [step];
  for (const [index, part] of parts.entries()) {
    if (index === capture) step.capture = step.parts.length;
    if (isControl(part, "enter-frame")) steps.push((step = { parts: [] }));
    else if (index > 0 || !anyFrame) step.parts.push(part);
  }
  if (steps.some((each) => each.parts.length === 0))
    throw new Error(`Selector cannot start or end with entering a frame: ${selector}`);
  if (capture !== undefined && step.capture === undefined) {
    throw new Error(
      "Can not capture the selector before diving into the frame. Only use * after the last frame has been selected",
    );
  }
  return { anyFrame, steps };
}
