import { AIMessage, type BaseMessage, type ToolMessage } from "@langchain/core/messages";
import { foldResults } from "@stagehand-facade/core/client";
import { contentOf, withContent } from "./move-images.ts";

/**
 * The messages, less the outlines and screenshots that are out of date. The state is not changed.
 *
 * @example
 * const reply = await model.invoke(dropSupersededCaptures(state.messages));
 */
export function dropSupersededCaptures(messages: readonly BaseMessage[]): BaseMessage[] {
  let turn = 0;
  let calls: NonNullable<AIMessage["tool_calls"]> = [];
  const results = messages.flatMap((message, index) => {
    if (AIMessage.isInstance(message)) [turn, calls] = [index, message.tool_calls ?? []];
    const content = contentOf(message);
    if (!content) return [];
    const { name: tool = "", tool_call_id } = message as ToolMessage;
    const input = calls.find(({ id }) => id === tool_call_id)?.args;
    const texts = content.flatMap((part) => (part.type === "text" ? part.text : []));
    const hasImages = texts.length < content.length;
    return { message, tool, input, text: texts.join("\n"), hasImages, turn };
  });
  const folded = new Map(foldResults(results).map((text, at) => [results[at]?.message, text]));
  return messages.map((message) => {
    const text = folded.get(message);
    return text === undefined ? message : withContent(message, text);
  });
}
