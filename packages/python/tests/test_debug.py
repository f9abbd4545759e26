import pytest
from support.scripted_stagehand import answering

from stagehand_middleware.facade import StagehandFacadeInputError, StagehandFacadeTools

SECRETS = {"PIN": {"value": "hunter-8642", "domains": ["bank.example"]}}
LINES = [{"area": "retry", "text": "again\nand again"}, {"area": "ignored", "text": "gone"}]


async def log_of_a_call(capsys):
    stagehand = answering({"outcome": {"value": 1, "debug": LINES}})
    stagehand.state["failingBatches"] = 1
    await StagehandFacadeTools(stagehand, secrets=SECRETS).run("return 'hunter-8642'")
    lines = [line.split(" ", 2)[1:] for line in capsys.readouterr().err.splitlines()]
    return stagehand.requests[0]["settings"].get("debug"), dict(lines)


async def test_the_log_has_the_host_s_and_the_worker_s_lines(monkeypatch, capsys):
    monkeypatch.setenv("DEBUG", "stagehand-facade:*,-*:ignored")
    asked, lines = await log_of_a_call(capsys)
    assert asked
    assert [name.removeprefix("stagehand-facade:") for name in lines] == [
        "retry",
        "worker:retry",
        "call",
    ]
    assert lines["stagehand-facade:worker:retry"] == "again and again"
    assert "return '%PIN%'" in lines["stagehand-facade:call"]


async def test_the_log_is_off_unless_asked_for(monkeypatch, capsys):
    monkeypatch.setenv("DEBUG", "express:*")
    assert await log_of_a_call(capsys) == (None, {})


async def test_a_missing_private_field_of_the_sdk_names_the_versions():
    stagehand = answering()
    stagehand._rpc_client = object()
    with pytest.raises(StagehandFacadeInputError, match=r"endpoint in stagehand 4\.3") as caught:
        await StagehandFacadeTools(stagehand).run("return 1")
    assert caught.value.code == "launch_failed"
