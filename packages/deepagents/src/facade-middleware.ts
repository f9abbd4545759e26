import type { FacadeCaller, FacadePool } from "@stagehand-facade/core/client";
import type { AgentMiddleware } from "langchain";
import { dropSupersededCaptures } from "./drop-superseded-captures.ts";
import { facadeTools, isSessionLost } from "./facade-tools.ts";
import { moveImages } from "./move-images.ts";

/**
 * For `createDeepAgent` and `createAgent`: adds the three tools and their instructions, delivers
 * screenshots in a form that the provider takes, and ends the loop once the browser is gone.
 */
export function facadeMiddleware(
  source: FacadeCaller | FacadePool,
  options: {
    /** Sends no outlines and screenshots that are out of date. */
    dropSupersededCaptures?: boolean | undefined;
  } = {},
): AgentMiddleware {
  return {
    name: "StagehandFacade",
    tools: facadeTools(source),
    wrapModelCall: (request, handler) =>
      handler({
        ...request,
        messages: moveImages(
          options.dropSupersededCaptures
            ? dropSupersededCaptures(request.messages)
            : request.messages,
          request.model as object,
        ),
        systemMessage: request.systemMessage.concat(`\n\n${source.instructions()}`),
      }),
    beforeModel: {
      canJumpTo: ["end"],
      hook: (state) => (isSessionLost(state) ? { jumpTo: "end" } : undefined),
    },
  };
}
