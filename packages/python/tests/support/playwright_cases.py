"""The cases of conformance/playwright, served for as long as the tests run."""

import atexit
import json
import subprocess
from functools import cache

import pytest

from .paths import ROOT

PYTHON_SKIPS = {
    "requests-api/each method, with no origin": (
        "The Python SDK's extension cannot remove the browser's own Sec-Fetch headers."
    ),
}


@cache
def playwright_cases():
    server = subprocess.Popen(
        ["node", ROOT / "conformance/playwright/serve.ts"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
    atexit.register(server.communicate)
    return json.loads(server.stdout.readline())


def cases_to_run():
    """Every host runs the same bundle, so by default one case of each area stands for the rest."""
    areas = set()
    for case in playwright_cases():
        area = case["id"].partition("/")[0]
        yield pytest.param(
            {**case, "skip": PYTHON_SKIPS.get(case["id"], case["skip"])},
            marks=[pytest.mark.slow] if area in areas else [],
        )
        areas.add(area)


class Tabs:
    def __init__(self, stagehand):
        self.context = stagehand.browser.context
        self.spent = True

    async def open(self, url, own_tab=True):
        """Leaves one tab, at `url`, and no cookies."""
        tabs = await self.context.pages()
        keep = len(tabs) == 1 and not (own_tab or self.spent)
        self.spent = own_tab
        page = tabs.pop() if keep else await self.context.new_page()
        for tab in tabs:
            await tab.close()
        await self.context.clear_cookies()
        # Stagehand may not list a tab yet that the last case opened, and that one is active.
        await self.context.set_active_page(page)
        await page.goto(url, wait_until="load")
