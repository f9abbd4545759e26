import os
from contextlib import contextmanager
from pathlib import Path

import pytest
from support.browser import launch, needs_browser

from stagehand_middleware.facade import StagehandFacadeError, StagehandFacadeTools

pytestmark = needs_browser


@pytest.fixture(scope="module")
async def stagehand():
    async with launch() as stagehand:
        yield stagehand


@contextmanager
def listed_as_a_facades_server(port):
    folder = Path(f"/tmp/.stagehand-servers-{os.getuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    entry = folder / f"{os.getpid()}_{port}_127.0.0.1"
    entry.touch()
    try:
        yield
    finally:
        entry.unlink()


async def test_private_addresses_and_other_facades_servers_are_refused(stagehand, site):
    code = f"await page.goto('{site.url}/guarded')"
    async with StagehandFacadeTools(stagehand, allow_private=False) as tools:
        with pytest.raises(StagehandFacadeError, match="allowPrivate"):
            await tools.run(code)
    async with StagehandFacadeTools(stagehand) as tools:
        with (
            listed_as_a_facades_server(site.server_port),
            pytest.raises(StagehandFacadeError, match="not for the agent"),
        ):
            await tools.run(code)
        assert "/guarded" not in site.paths
        await tools.run(code)
    assert "/guarded" in site.paths


async def test_a_new_contexts_request_has_that_contexts_cookies(stagehand, site):
    async with StagehandFacadeTools(stagehand) as tools:
        code = f"""const other = await browser.newContext();
            await context.addCookies([{{ name: "own", value: "0", url: "{site.url}" }}]);
            await other.addCookies([{{ name: "a", value: "1", url: "{site.url}" }}]);
            return (await other.request.get("{site.url}/cookie")).text()"""
        assert await tools.run(code) == "a=1"
