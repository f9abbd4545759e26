"""An agent loop over Anthropic's API and the facade. It prints what happens as lines of JSON."""

import asyncio
import json
import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from anthropic import APIError, AsyncAnthropic
from anthropic.types import MessageParam, ToolParam, ToolResultBlockParam
from stagehand import Stagehand, local_browser

from stagehand_middleware.facade import Content, StagehandFacadeTools

MAX_STEPS = 60


def report(**event: object) -> None:
    print(json.dumps(event), flush=True)


def to_block(part: Content) -> dict[str, Any]:
    if part["type"] == "text":
        return dict(part)
    source = {"type": "base64", "media_type": part["mimeType"], "data": part["data"]}
    return {"type": "image", "source": source}


async def converse(
    client: AsyncAnthropic, tools: StagehandFacadeTools, model: str, task: str
) -> str:
    definitions = [
        ToolParam(
            name=tool["name"], description=tool["description"], input_schema=tool["inputSchema"]
        )
        for tool in tools.tool_definitions()
    ]
    messages: list[MessageParam] = [{"role": "user", "content": task}]
    for _ in range(MAX_STEPS):
        reply = await client.messages.create(
            model=model,
            max_tokens=8192,
            system=tools.instructions(),
            tools=definitions,
            messages=messages,
        )
        calls = [block for block in reply.content if block.type == "tool_use"]
        if not calls:
            return "".join(block.text for block in reply.content if block.type == "text")

        results: list[ToolResultBlockParam] = []
        for call in calls:
            report(started=call.id, tool=call.name, input=call.input)
            result = await tools.call(call.name, call.input)
            report(ended=call.id)
            if result["terminal"]:
                return "The browser is gone, so the agent stopped."
            content: list[Any] = [to_block(part) for part in result["content"]]
            results.append(
                ToolResultBlockParam(
                    type="tool_result",
                    tool_use_id=call.id,
                    content=content,
                    is_error=result["isError"],
                )
            )
        messages.append({"role": "assistant", "content": reply.content})
        messages.append({"role": "user", "content": results})
    return f"The agent had not finished after {MAX_STEPS} steps."


async def main(options: Namespace, profile: str) -> None:
    browser = await local_browser.launch(
        headless=not options.headed,
        executable_path=os.environ.get("CHROME_PATH") or None,
        args=options.browser_arg,
        user_data_dir=profile,
    )
    try:
        tools = StagehandFacadeTools(
            await Stagehand.create(browser=browser, logging={"level": "off"}),
            artifact_root=options.trace.parent,
            trace=options.trace,
            keeper_page=True,
            latch_session_loss=True,
        )
        async with tools, AsyncAnthropic() as client:
            if options.deepagents:
                # Imported here, because it needs the package's extra.
                import deep_agent

                answer = await deep_agent.converse(tools, options.model, options.task, report)
            else:
                answer = await converse(client, tools, options.model, options.task)
            last = await tools.call("screenshot")
            images = (part for part in last["content"] if part["type"] == "image")
            report(answer=answer, screenshot=next(images, None))
    finally:
        await browser.close()


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("task")
    parser.add_argument("--model", required=True, help="its key is read from ANTHROPIC_API_KEY")
    parser.add_argument("--trace", type=Path, default=Path("stagehand-artifacts/trace.html"))
    parser.add_argument("--headed", action="store_true")
    parser.add_argument("--deepagents", action="store_true", help="let Deep Agents run the loop")
    parser.add_argument("--browser-arg", action="append", default=[])
    try:
        # The SDK fails to close if a dying process still writes to a profile that it removes.
        with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
            asyncio.run(main(parser.parse_args(), profile))
    except APIError as error:
        sys.exit(f"The model's API failed: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
