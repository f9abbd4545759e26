import asyncio
import inspect
import multiprocessing
from types import MappingProxyType

import pytest
from support.playwright_cases import playwright_cases
from support.run_case import snake_case
from support.scripted_stagehand import answering

from stagehand_middleware.facade import (
    StagehandFacadeInputError,
    StagehandFacadeTools,
    facade_tools,
)

ONE = {"outcome": {"value": 1}}


async def is_sent(code):
    return await StagehandFacadeTools(answering(ONE)).run(code=code) == 1


async def test_the_parser_accepts_every_playwright_case():
    cases = playwright_cases()
    assert len(cases) >= 131
    for case in cases:
        assert await is_sent(case["code"]), case["id"]


@pytest.mark.parametrize(
    "code",
    [
        "```js\nreturn `the title`;\n```",
        "async (page) => { return page.title(); }",
        "async ({ page }) => { return page.title(); }",
        "await using a = null; class B { static #c = 1n; static { B.d ??= /[\\p{L}--a]/v; } }",
        "return '\ud800\0' // the end",
        "for (;;);",
        "// " * 100_000,
    ],
    ids=range(7),
)
async def test_what_typescript_accepts_is_sent(code):
    shown = {"outcome": {"content": [{"type": "text", "text": "1"}]}}
    result = await StagehandFacadeTools(answering(shown)).call("run", {"code": code})
    assert not result["isError"]


async def test_a_program_s_code_is_not_repaired():
    with pytest.raises(SyntaxError):
        await is_sent("```js\nreturn `the title`;\n```")


async def test_a_syntax_error_names_its_line():
    with pytest.raises(SyntaxError, match=r"'a' has already been declared \(line 3\)"):
        await is_sent("let a;\n\nlet a;")


async def test_checking_code_never_runs_it():
    for escape in ("} portable.parseCall = null; {", "} function JSON() {", "} for (;;) {"):
        with pytest.raises(SyntaxError):
            await is_sent(escape)
    assert await is_sent("return 1")


async def test_code_nested_past_the_parser_s_stack_is_refused():
    with pytest.raises(SyntaxError):
        await is_sent("[" * 200_000)


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"code": 7},
        {"code": "1", "actions": [{"op": "back"}]},
        {"code": "é" * 600_000},
        {"actions": [{"op": "click"}]},
        {"actions": [{"op": "click", "id": object()}]},
        {"actions": [{"op": "scroll", "dy": float("nan")}]},
    ],
    ids=range(7),
)
async def test_bad_input_is_refused_before_anything_is_sent(arguments):
    stagehand = answering()
    tools = StagehandFacadeTools(stagehand)
    with pytest.raises(StagehandFacadeInputError) as caught:
        await tools.run(**arguments)
    assert caught.value.code == "invalid_input"
    assert (await tools.call("run", arguments))["isError"]
    assert stagehand.counts["batches"] == 0


@pytest.mark.parametrize("name", ["browse", None, ["run"], object()], ids=range(4))
async def test_call_never_raises_for_a_bad_name(name):
    result = await StagehandFacadeTools(answering()).call(name)
    assert (result["isError"], result["terminal"]) == (True, False)


async def test_arguments_reach_the_worker_by_their_wire_names():
    picture = {"data": "AAAA", "mimeType": "image/png"}
    done = {"completed": 1, "url": "about:blank"}
    stagehand = answering(*({"outcome": {"value": value}} for value in ("tree", picture, done)))
    tools = StagehandFacadeTools(stagehand)
    await tools.snapshot(include_iframes=False, max_chars=5000)
    await tools.screenshot(full_page=True)
    await tools.run(actions=(MappingProxyType({"op": "back"}),))
    assert [request["input"] for request in stagehand.requests] == [
        {"includeIframes": False, "maxChars": 5000},
        {"fullPage": True},
        {"actions": [{"op": "back"}]},
    ]


@pytest.mark.parametrize("name", ["run", "snapshot", "screenshot"])
def test_each_method_takes_every_field_of_its_tool(name):
    [schema] = [tool["inputSchema"] for tool in facade_tools() if tool["name"] == name]
    parameters = inspect.signature(getattr(StagehandFacadeTools, name)).parameters
    assert parameters.keys() - {"self", "on_step"} == {*snake_case(schema["properties"])}


def check_in_a_new_loop():
    assert asyncio.run(is_sent("return 1"))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_the_parser_works_in_every_loop_and_after_a_fork():
    check_in_a_new_loop()
    check_in_a_new_loop()
    child = multiprocessing.get_context("fork").Process(target=check_in_a_new_loop, daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0
