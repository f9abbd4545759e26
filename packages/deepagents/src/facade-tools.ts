import { ToolMessage, type BaseMessage } from "@langchain/core/messages";
import { DynamicStructuredTool, type ToolRunnableConfig } from "@langchain/core/tools";
import { isFacadePool, type FacadeCaller, type FacadePool } from "@stagehand-facade/core/client";
import { callerTakesImages, textOf, type Artifact } from "./move-images.ts";

const NO_IMAGE =
  "The image was left out, because this provider takes only text from a tool. Use snapshot instead, and tell the user that the application can use facadeMiddleware().";

/** Advertises its schema and accepts anything, so that core can repair the input and word its errors. */
class UncheckedTool extends DynamicStructuredTool {
  override call(...args: Parameters<DynamicStructuredTool["call"]>): Promise<ToolMessage> {
    return super.call.apply(Object.create(this, { schema: { value: {} } }), args);
  }
}

function callerFor(source: FacadeCaller | FacadePool, config: ToolRunnableConfig): FacadeCaller {
  if (!isFacadePool(source)) return source;
  const thread = config.configurable?.["thread_id"] as string | number | undefined;
  if (thread !== undefined) return source.for(String(thread));
  throw new Error(
    "Each thread has its own browser, and this call has no thread. Stop, and report that the application must pass `configurable: { thread_id }`.",
  );
}

/** The three tools, for any LangChain or LangGraph agent. A pool gives each thread its own browser. */
export function facadeTools(source: FacadeCaller | FacadePool): DynamicStructuredTool[] {
  return source.toolDefinitions().map(
    ({ name, description, inputSchema }) =>
      new UncheckedTool({
        name,
        description,
        schema: inputSchema,
        async func(input, _run, config: ToolRunnableConfig = {}) {
          const result = await callerFor(source, config).call(name, input, config);
          const { state } = config as { state?: { messages?: BaseMessage[] } };
          const hasImages = result.content.some((part) => part.type === "image");
          const setAside = hasImages && !callerTakesImages(state?.messages);
          const content =
            hasImages && !setAside ? result.content : textOf(result.content, NO_IMAGE);
          if (!config.toolCall?.id) return content;
          const artifact: Artifact = {
            browserSessionLost: result.terminal,
            ...(setAside && { content: result.content }),
          };
          return new ToolMessage({
            name,
            tool_call_id: config.toolCall.id,
            content,
            status: result.isError ? "error" : "success",
            artifact,
          });
        },
      }),
  );
}

/** Whether the tool results that end `messages` found that the browser is gone. */
export function isSessionLost({ messages }: { messages: readonly BaseMessage[] }): boolean {
  return messages
    .slice(messages.findLastIndex((message) => !ToolMessage.isInstance(message)) + 1)
    .some((message) => (message as ToolMessage).artifact?.browserSessionLost === true);
}
