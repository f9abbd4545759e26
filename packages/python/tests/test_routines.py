import json

import pytest
from support.browser import id_of, launch, needs_browser
from support.scripted_stagehand import answering

from stagehand_middleware.facade import (
    StagehandFacadeExecutionError,
    StagehandFacadeInputError,
    StagehandFacadeTools,
    facade_tools,
    to_playwright,
)


async def test_a_newer_routine_is_refused_by_name():
    newer = {"format": "stagehand-facade-routine", "version": 2}
    with pytest.raises(StagehandFacadeInputError, match=r"routines\.order has version 2"):
        StagehandFacadeTools(answering({}), routines={"order": newer})
    with pytest.raises(StagehandFacadeInputError, match="has version 2"):
        await StagehandFacadeTools(answering({})).replay(newer)


@needs_browser
async def test_a_job_is_recorded_replayed_and_called(site, tmp_path):
    async with launch() as stagehand:
        async with StagehandFacadeTools(stagehand, record=True, artifact_root=tmp_path) as tools:
            await tools.run(actions=[{"op": "goto", "url": site.url}])
            page = await tools.snapshot()
            await tools.run(f"await page.getByRef('{id_of(page, 'Name')}').fill('Ann Lee')")
            await tools.run(
                actions=[{"op": "click", "id": id_of(page, '"Send"')}],
            )
            await tools.run("return page.locator('output').textContent()")
            routine = json.loads(json.dumps(await tools.routine(inputs={"who": "Ann Lee"})))

        assert "getByRole" in to_playwright(routine)
        assert "greet(who)" in facade_tools(routines={"greet": routine})[0]["description"]
        options = {"routines": {"greet": routine}, "timeouts": {"element_ms": 1_000}}
        async with StagehandFacadeTools(stagehand, **options) as tools:
            done = await tools.replay(routine, inputs={"who": "Zoë 'Z'"})
            assert done == {"completed": 4, "value": "Thanks, Zoë 'Z'", "files": []}

            action = {"op": "routine", "name": "greet", "input": {"who": "Bo"}}
            result = await tools.call("run", {"actions": [action]})
            assert "Thanks, Bo" in result["content"][0]["text"]

            routine["steps"][2]["element"]["name"] = "Post"
            with pytest.raises(StagehandFacadeExecutionError) as stopped:
                await tools.replay(routine)
            assert (stopped.value.code, stopped.value.completed) == ("replay_diverged", 2)
            assert "Post" in stopped.value.expected
