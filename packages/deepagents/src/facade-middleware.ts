import type { FacadeCaller, FacadePool } from "@stagehand-facade/core/client";
import type { AgentMiddleware } from "langchain";
import { facadeTools, isSessionLost } from "./facade-tools.ts";
import { moveImages, takesToolImages } from "./move-images.ts";

/**
 * For `createDeepAgent` and `createAgent`: adds the three tools and their instructions, delivers
 * screenshots in a form that the provider takes, and ends the loop once the browser is gone.
 */
export function facadeMiddleware(source: FacadeCaller | FacadePool): AgentMiddleware {
  return {
    name: "StagehandFacade",
    tools: facadeTools(source),
    wrapModelCall: (request, handler) =>
      handler({
        ...request,
        messages: takesToolImages(request.model) ? request.messages : moveImages(request.messages),
        systemMessage: request.systemMessage.concat(`\n\n${source.instructions()}`),
      }),
    beforeModel: {
      canJumpTo: ["end"],
      hook: (state) => (isSessionLost(state) ? { jumpTo: "end" } : undefined),
    },
  };
}
