"""Where images go, through LangChain's own agent with a scripted model and a scripted facade."""

import pytest
from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from stagehand_middleware.facade import StagehandFacadeTools
from stagehand_middleware.facade import facade_tools as definitions
from stagehand_middleware.facade.deepagents import StopOnSessionLoss, facade_tools

PICTURE = "iVBORw0KGgo"


class Facade(StagehandFacadeTools):
    def __init__(self):
        pass

    def tool_definitions(self):
        return definitions()

    async def call(self, name, arguments):
        assert arguments == {"code": "return page.screenshot()"}
        image = {"type": "image", "data": PICTURE, "mimeType": "image/png"}
        content = [{"type": "text", "text": "Picture 1"}, image]
        return {"content": content, "isError": False, "terminal": False}


class Model(BaseChatModel):
    provider: str
    model_name: str
    sent: list = []  # noqa: RUF012

    @property
    def _llm_type(self):
        return self.provider

    def bind_tools(self, tools, **_):
        return self

    def _generate(self, messages, *_, **__):
        self.sent = messages
        call = {"name": "run", "args": {"code": "return page.screenshot()"}, "id": "1"}
        metadata = {"model_provider": self.provider, "model_name": self.model_name}
        reply = AIMessage(
            "",
            tool_calls=[call] if len(messages) == 1 else [],
            response_metadata={**metadata, "finish_reason": "stop"},
        )
        return ChatResult(generations=[ChatGeneration(message=reply)])


@pytest.mark.parametrize(
    ("provider", "name", "alone", "with_middleware"),
    [
        ("anthropic", "claude-sonnet-4-6", ["tool"], ["tool"]),
        ("openai", "gpt-5", [], ["human"]),
        ("bedrock_converse", "us.anthropic.claude-sonnet-4-6", ["tool"], ["tool"]),
        ("bedrock_converse", "meta.llama3-1-70b-instruct-v1:0", [], []),
        ("mistralai", "mistral-large-2411", [], []),
        ("mistralai", "pixtral-large-2411", [], ["human"]),
    ],
)
async def test_an_image_goes_where_the_model_takes_it(provider, name, alone, with_middleware):
    for middleware, expected in [([], alone), ([StopOnSessionLoss()], with_middleware)]:
        model = Model(provider=provider, model_name=name)
        agent = create_agent(model, facade_tools(Facade()), middleware=middleware)
        await agent.ainvoke({"messages": "Look."})
        assert "Picture 1" in model.sent[2].text
        assert [each.type for each in model.sent if PICTURE in str(each.content)] == expected
        assert not any(PICTURE in each.text for each in model.sent)
