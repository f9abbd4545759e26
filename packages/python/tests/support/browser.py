import os
from contextlib import asynccontextmanager, suppress
from tempfile import TemporaryDirectory

import pytest
from stagehand import Stagehand, local_browser

BROWSER_TESTS = os.environ.get("STAGEHAND_INTEGRATIONS_BROWSER_TESTS") == "1"
needs_browser = pytest.mark.browser

LOOPBACK_ONLY = "--host-resolver-rules=MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@asynccontextmanager
async def launch():
    # The SDK fails to close if a dying helper process still writes to a profile that it removes.
    profile = TemporaryDirectory(ignore_cleanup_errors=True)
    browser = await local_browser.launch(
        headless=True,
        executable_path=os.environ.get("CHROME_PATH") or None,
        args=[LOOPBACK_ONLY],
        user_data_dir=profile.name,
    )
    try:
        stagehand = await Stagehand.create(browser=browser, logging={"level": "off"})
        try:
            yield stagehand
        finally:
            # Some tests end the browser themselves.
            with suppress(RuntimeError):
                await stagehand.close()
    finally:
        await browser.close()
        profile.cleanup()


def id_of(tree, text):
    """The ID on the first line of a snapshot that has this text."""
    line = next(line for line in tree.splitlines() if text in line and "[" in line)
    return line[line.index("[") + 1 : line.index("]")]
