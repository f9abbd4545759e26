"""A user's first script. It runs in a clean environment, and is given the site's URL."""

import asyncio
import json
import os
import re
import sys

from stagehand import Stagehand, local_browser

from stagehand_middleware.facade import StagehandFacadeTools, facade_instructions, facade_tools


async def main(url, *args):
    path = os.environ.get("CHROME_PATH") or None
    browser = await local_browser.launch(
        headless=True, executable_path=path, args=args, user_data_dir="profile"
    )
    try:
        stagehand = await Stagehand.create(browser=browser)
        tools = StagehandFacadeTools(stagehand, artifact_root="artifacts")
        title = await tools.run(code=f"await page.goto('{url}'); return await page.title();")
        tree = await tools.snapshot()
        send = re.search(r'\[(\S+)\] button "Send"', tree)[1]
        await tools.run(actions=[{"op": "click", "id": send}])
        image = await tools.screenshot(type="jpeg", quality=40)
        seen = {
            "title": title,
            "clicked": "Thanks" in await tools.snapshot(),
            "image": image["mimeType"],
            "tools": [tool["name"] for tool in facade_tools()],
            "instructions": facade_instructions(),
        }
        print(json.dumps(seen))
    finally:
        await browser.close()


asyncio.run(main(*sys.argv[1:]))
