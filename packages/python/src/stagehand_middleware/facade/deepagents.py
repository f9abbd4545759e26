"""The facade as LangChain tools, for Deep Agents and any other LangChain or LangGraph agent."""

from itertools import takewhile
from typing import Any, Literal

from langchain.agents.middleware import AgentMiddleware, AgentState, hook_config
from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool

from ._facade import StagehandFacadeTools
from ._types import Content

__all__ = ["StopOnSessionLoss", "facade_tools"]


def _block(part: Content) -> dict[str, str]:
    if part["type"] == "text":
        return {"type": "text", "text": part["text"]}
    return {"type": "image", "base64": part["data"], "mime_type": part["mimeType"]}


class _FacadeTool(BaseTool):
    facade: StagehandFacadeTools
    response_format: Literal["content", "content_and_artifact"] = "content_and_artifact"

    def _run(self, /, *_: Any, **__: Any) -> None:
        raise NotImplementedError("The browser's tools are async. Use ainvoke or astream.")

    async def _arun(self, /, *text: Any, **fields: Any) -> tuple[object, dict[str, bool]]:
        result = await self.facade.call(self.name, text[0] if text else fields)
        flags = {"isError": result["isError"], "terminal": result["terminal"]}
        return [_block(part) for part in result["content"]], flags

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


class StopOnSessionLoss(AgentMiddleware):
    """Ends the agent's loop after a result which says that no further call can work."""

    @hook_config(can_jump_to=["end"])
    def before_model(self, state: AgentState, runtime: object) -> dict[str, Any] | None:
        results = takewhile(lambda each: isinstance(each, ToolMessage), reversed(state["messages"]))
        lost = {"isError": True, "terminal": True}
        ended = any(getattr(each, "artifact", None) == lost for each in results)
        return {"jump_to": "end"} if ended else None
