"""The same agent, with Deep Agents as its loop."""

from collections.abc import Callable

from deepagents import create_deep_agent
from langchain_core.messages import AIMessage, ToolMessage

from stagehand_middleware.facade import StagehandFacadeTools
from stagehand_middleware.facade.deepagents import StopOnSessionLoss, facade_tools


async def converse(
    facade: StagehandFacadeTools, model: str, task: str, report: Callable[..., None]
) -> str:
    agent = create_deep_agent(
        model=f"anthropic:{model}",
        tools=facade_tools(facade),
        system_prompt=facade.instructions(),
        middleware=[StopOnSessionLoss()],
    )
    answer = ""
    async for state in agent.astream({"messages": [("user", task)]}, stream_mode="values"):
        message = state["messages"][-1]
        if isinstance(message, AIMessage):
            answer = message.text
            for call in message.tool_calls:
                report(started=call["id"], tool=call["name"], input=call["args"])
        elif isinstance(message, ToolMessage):
            report(ended=message.tool_call_id)
    return answer
