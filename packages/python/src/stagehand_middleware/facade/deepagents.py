"""The facade as LangChain tools, for Deep Agents and any other LangChain or LangGraph agent."""

import re
from collections.abc import Awaitable, Callable, Sequence
from itertools import takewhile
from typing import Any, Literal

from langchain.agents.middleware import (
    AgentMiddleware,
    AgentState,
    ModelRequest,
    ModelResponse,
    hook_config,
)
from langchain.tools import ToolRuntime
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, ToolMessage
from langchain_core.tools import BaseTool

from ._facade import StagehandFacadeTools
from ._types import Content

__all__ = ["StopOnSessionLoss", "ToolImages", "facade_tools"]

# Mistral's models that cannot see. A number after a name is the year and month of its release.
_BLIND_MISTRAL = re.compile(
    r"^open-|codestral|mixtral|nemo|saba|tiny|7b|-(?:2[34]\d\d|250[12])$"
    r"|^(?:magistral|devstral).*-250[67]$"
)
_NO_IMAGES = "The image was left out, because this model takes none. Use snapshot instead."
_ONLY_TEXT = (
    "The image was left out, because this provider takes only text from a tool. Use snapshot "
    "instead, and tell the user that the application can add the middleware ToolImages()."
)


def _route(provider: str, model: str) -> Literal["result", "message", "none"]:
    """Where a model takes a tool's image: in the result, in a user message, or nowhere."""
    if "anthropic" in provider:
        return "result"
    if "bedrock" in provider:
        # An application's own profile does not name its model.
        return "result" if re.search("claude|application-inference-profile|^$", model) else "none"
    blind = "mistral" in provider and "pixtral" not in model and _BLIND_MISTRAL.search(model)
    return "none" if blind else "message"


def _caller_takes_images(state: object) -> bool:
    """Whether the last call's model takes an image in its result, or has not said what it is."""
    messages = state.get("messages", []) if isinstance(state, dict) else []
    replies = [each.response_metadata for each in messages if isinstance(each, AIMessage)]
    metadata = replies[-1] if replies else {}
    provider = metadata.get("model_provider")
    if not provider or "google" in provider:
        return True
    if provider == "openai":
        # Chat Completions gives this, and the Responses API does not.
        return "finish_reason" not in metadata
    return _route(provider, metadata.get("model_name") or "") == "result"


def _text(blocks: Sequence[dict[str, str]], for_image: str) -> str:
    return "\n".join(block.get("text", for_image) for block in blocks)


def _block(part: Content) -> dict[str, str]:
    if part["type"] == "text":
        return {"type": "text", "text": part["text"]}
    return {"type": "image", "base64": part["data"], "mime_type": part["mimeType"]}


class _FacadeTool(BaseTool):
    facade: StagehandFacadeTools
    response_format: Literal["content", "content_and_artifact"] = "content_and_artifact"

    def _run(self, /, *_: Any, **__: Any) -> None:
        raise NotImplementedError("The browser's tools are async. Use ainvoke or astream.")

    @property
    def coroutine(self) -> Callable[..., object]:
        """LangGraph reads its signature, to learn that the tool wants `runtime`."""
        return self._arun

    async def _arun(
        self, /, *text: Any, runtime: ToolRuntime | None = None, **fields: Any
    ) -> tuple[object, dict[str, object]]:
        result = await self.facade.call(self.name, text[0] if text else fields)
        artifact: dict[str, object] = {"isError": result["isError"], "terminal": result["terminal"]}
        blocks = [_block(part) for part in result["content"]]
        has_images = any(block["type"] == "image" for block in blocks)
        if has_images and not _caller_takes_images(getattr(runtime, "state", None)):
            return _text(blocks, _ONLY_TEXT), {**artifact, "content": blocks}
        return blocks, artifact

    async def arun(self, *args: Any, **kwargs: Any) -> Any:
        # LangChain marks only a raised error as one, and then drops the artifact.
        message = await super().arun(*args, **kwargs)
        if isinstance(message, ToolMessage) and message.artifact["isError"]:
            message.status = "error"
        return message


def facade_tools(facade: StagehandFacadeTools) -> list[BaseTool]:
    """The three tools. Their schemas are plain JSON, so the model's input reaches the repair."""
    return [
        _FacadeTool(
            facade=facade,
            name=tool["name"],
            description=tool["description"],
            args_schema=tool["inputSchema"],
        )
        for tool in facade.tool_definitions()
    ]


def _artifact(message: object) -> dict[str, Any]:
    """Empty for any message but a result of the facade's tools."""
    artifact = getattr(message, "artifact", None)
    return artifact if isinstance(artifact, dict) and "terminal" in artifact else {}


def _routed(message: ToolMessage, route: str, moved: list[Any]) -> ToolMessage:
    artifact = dict(_artifact(message))
    blocks: Any = artifact.pop("content", message.content)
    if not artifact or isinstance(blocks, str) or all("text" in block for block in blocks):
        return message
    content = blocks
    if route == "none":
        content = _text(blocks, _NO_IMAGES)
    elif route == "message":
        content = _text(blocks, "The image is in the next message.")
        label = f"The image that the tool call {message.tool_call_id} returned:"
        moved += [{"type": "text", "text": label}, *(b for b in blocks if "text" not in b)]
    return message.model_copy(update={"content": content, "artifact": artifact})


class ToolImages(AgentMiddleware):
    """Sends each image of the tools where the model takes it. The state is not changed."""

    async def awrap_model_call(
        self, request: ModelRequest, handler: Callable[[ModelRequest], Awaitable[ModelResponse]]
    ) -> ModelResponse:
        provider = getattr(request.model, "_llm_type", "")
        names = (getattr(request.model, name, None) for name in ("model_id", "model_name", "model"))
        route = _route(provider, next((name for name in names if isinstance(name, str)), ""))
        sent: list[AnyMessage] = []
        moved: list[Any] = []
        following = [*request.messages[1:], None]
        for message, after in zip(request.messages, following, strict=False):
            is_result = isinstance(message, ToolMessage)
            sent.append(_routed(message, route, moved) if is_result else message)
            if moved and not isinstance(after, ToolMessage):
                if "mistral" in provider:
                    # It refuses a user's message straight after a tool's.
                    sent.append(AIMessage("I will look."))
                sent.append(HumanMessage(moved))
                moved = []
        return await handler(request.override(messages=sent))


class StopOnSessionLoss(ToolImages):
    """Also ends the agent's loop after a result which says that no further call can work."""

    @hook_config(can_jump_to=["end"])
    def before_model(self, state: AgentState, runtime: object) -> dict[str, Any] | None:
        results = takewhile(lambda each: isinstance(each, ToolMessage), reversed(state["messages"]))
        ended = any(_artifact(each).get("terminal") for each in results)
        return {"jump_to": "end"} if ended else None
