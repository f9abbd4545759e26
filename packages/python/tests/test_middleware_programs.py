"""What programs written for stagehand-middleware do."""

import pytest
from support.browser import id_of, launch, needs_browser
from support.paths import BUNDLE

from stagehand_middleware.facade import (
    StagehandFacadeInputError,
    StagehandFacadeTools,
    facade_bundle,
    facade_instructions,
    facade_tools,
)


def test_the_bundle_is_given_as_a_copy():
    facade_bundle()["contract"]["tools"].clear()
    assert facade_bundle() == BUNDLE


@pytest.mark.parametrize("tool_set", ["playwright", "legacy", "explicitSnapshotActions"])
def test_every_tool_set_gives_our_wording(tool_set):
    assert facade_tools(tool_set) == facade_tools()
    assert facade_instructions(tool_set) == facade_instructions()


def test_an_unknown_tool_set_is_refused():
    with pytest.raises(StagehandFacadeInputError, match="one of: playwright, legacy"):
        facade_tools("puppeteer")


@needs_browser
async def test_its_arguments_work(tmp_path):
    async with launch() as stagehand:
        tools = StagehandFacadeTools(stagehand, artifact_root=tmp_path, quiet_wait=None)
        await tools.run(code="await page.setContent('<input aria-label=Name>')")
        name = id_of(await tools.snapshot(), "Name")
        await tools.run(actions=[{"op": "type", "id": name, "text": "Ann", "delay": 5}])
        assert await tools.run(code="return page.inputValue('input')") == "Ann"
        assert (await tools.screenshot(type="jpeg", quality=40.5))["mimeType"] == "image/jpeg"
        await tools.run(code="await page.screenshot({ path: 'shots/first' })")
    assert (tmp_path / "shots/first").read_bytes().startswith(b"\x89PNG")
