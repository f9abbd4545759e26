import type { Script, ToolCall, ToolResult } from "@stagehand-facade/conformance/model-server";

type Action = Record<string, unknown>;

function memberFor({ op, id, url, key, value, values }: Action): ToolCall {
  const target = { type: "ref", ref: id };
  if (op === "goto") return { name: "navigate", input: { url } };
  if (op === "click") return { name: "left_click", input: { target } };
  if (op === "press") return { name: "key", input: { text: key } };
  return { name: "form_input", input: { target, value: op === "check" || (value ?? values) } };
}

function membersFor({ name, input }: ToolCall): ToolCall[] {
  if (name === "run") return (input as { actions: Action[] }).actions.map(memberFor);
  return [{ name: name === "snapshot" ? "read_page" : name, input: {} }];
}

/** Lets a script that is written for the three tools drive Claude's browser toolset, if it is offered that. */
export function asMembers(script: Script): Script {
  return async (request) => {
    if (!request.tools.some(({ name }) => name === "read_page")) return script(request);
    const unread = [...request.results];
    const results: ToolResult[] = [];
    for (;;) {
      const reply = await script({ ...request, results });
      if ("text" in reply) return reply;
      for (const call of reply.calls) {
        const members = membersFor(call);
        const given = unread.splice(0, members.length);
        const isError = given.some((result) => result.isError);
        const next = members[given.length];
        if (next && !isError) return { calls: [next] };
        const texts = given.map(({ text }) => text);
        results.push({ ...call, text: texts.toReversed().join("\n"), images: [], isError });
      }
    }
  };
}
