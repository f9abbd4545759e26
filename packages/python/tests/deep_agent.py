"""A user's Deep Agents program, which conformance/adapters runs against its scripted model."""

import asyncio
import json
import os
import sys
from contextlib import suppress
from tempfile import TemporaryDirectory

from deepagents import create_deep_agent
from langchain_anthropic import ChatAnthropic
from stagehand import Stagehand, local_browser

from stagehand_middleware.facade import StagehandFacadeTools
from stagehand_middleware.facade.deepagents import StopOnSessionLoss, facade_tools


async def main(task, folder):
    flags = [flag.split("=", 1) for flag in task["flags"]]
    browser = await local_browser.launch(
        headless=True,
        executable_path=os.environ.get("CHROME_PATH") or None,
        args=[value for name, value in flags if name == "--browser-arg"],
        user_data_dir=folder,
    )
    try:
        async with StagehandFacadeTools(
            await Stagehand.create(browser=browser, logging={"level": "off"}),
            artifact_root=dict(flags)["--artifact-root"],
            timeouts={"run_ms": int(dict(flags)["--run-timeout-ms"])},
            latch_session_loss=True,
        ) as facade:
            agent = create_deep_agent(
                model=ChatAnthropic(
                    model="claude-sonnet-4-6", base_url=task["modelUrl"], api_key="scripted"
                ),
                tools=facade_tools(facade),
                system_prompt=facade.instructions(),
                middleware=[StopOnSessionLoss()] if task["stopOnLoss"] else [],
            )
            state = await agent.ainvoke({"messages": task["prompt"]})
            print(state["messages"][-1].text, end="")
    finally:
        await browser.close()


with TemporaryDirectory(ignore_cleanup_errors=True) as profile, suppress(KeyboardInterrupt):
    asyncio.run(main(json.loads(sys.argv[1]), profile))
