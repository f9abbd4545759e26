import asyncio
import json
import pickle
import random

import pytest
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from support.paths import BUNDLE
from support.run_case import settle
from support.scripted_stagehand import ScriptedStagehand, answering

from stagehand_middleware.facade import (
    StagehandFacadeInputError,
    StagehandFacadeSessionLostError,
    StagehandFacadeTools,
    facade_instructions,
    facade_tools,
)

ONE = {"outcome": {"value": 1}}
SECRETS = {"PIN": {"value": "hunter-8642", "domains": ["bank.example"]}}


def failing(kind, code, **rest):
    return {"outcome": {"failure": {"kind": kind, "code": code, "message": "No.", **rest}}}


def test_tools_and_instructions_come_from_the_bundle():
    facade_tools()[0]["inputSchema"].clear()
    assert facade_tools() == BUNDLE["contract"]["tools"]
    assert facade_instructions() == BUNDLE["contract"]["instructions"]
    assert facade_tools(allow_code=False) == BUNDLE["contract"]["withoutCode"]["tools"]


def test_the_model_is_told_only_the_names_of_secrets():
    tools = StagehandFacadeTools(answering(), secrets=SECRETS)
    for text in (tools.instructions(), json.dumps(tools.tool_definitions())):
        assert "PIN" in text
        assert "hunter" not in text


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ({"timeouts": {"runMs": 5}}, "timeouts.runMs does not exist. Use one of: run_ms"),
        ({"timeouts": {"run_ms": True}}, "timeouts.run_ms"),
        ({"timeouts": 5}, "timeouts"),
        ({"allowed_domains": "example.com"}, "allowed_domains"),
        ({"blocked_domains": [""]}, "blocked_domains.0"),
        ({"allow_code": "false"}, "allow_code"),
        ({"artifact_root": ""}, "artifact_root"),
        ({"secrets": {"PIN": "hunter-8642"}}, "secrets.PIN"),
        ({"secrets": {"PIN": {"value": "hunter-8642", "domains": []}}}, "secrets.PIN.domains"),
        ({"secrets": {"1": SECRETS["PIN"]}}, "secrets.1"),
        ({"storage_state": {"origins": [{"origin": "hunter-8642"}]}}, "origins.0"),
        ({"cdp_url": "hunter-8642"}, "cdp_url"),
        ({"max_image_base64_bytes": 5}, "max_image_base64_bytes"),
        ({"on_run_report": "print"}, "on_run_report"),
    ],
)
def test_a_bad_option_is_named_and_never_quoted(options, name):
    with pytest.raises(StagehandFacadeInputError, match=name) as caught:
        StagehandFacadeTools(answering(), **options)
    assert "hunter" not in str(caught.value)


def test_a_stagehand_is_needed():
    with pytest.raises(StagehandFacadeInputError, match=r"Stagehand\.create"):
        StagehandFacadeTools(None)


async def test_the_artifact_root_is_the_directory_at_construction(tmp_path, monkeypatch):
    pdf = {"path": "a.pdf", "format": "pdf", "base64": "JVBERi0x"}
    with monkeypatch.context() as patch:
        patch.chdir(tmp_path)
        tools = StagehandFacadeTools(answering({"outcome": {"artifacts": [pdf]}}))
    await tools.run("await page.pdf({ path: 'a.pdf' })")
    assert (tmp_path / "a.pdf").read_bytes() == b"%PDF-1"


async def test_the_sdk_s_error_is_raised_unchanged_and_shown_redacted():
    broken = {"throw": "rpc", "message": "hunter-8642 at wss://host.example/s?key=abc"}
    stagehand = answering(broken, broken)
    tools = StagehandFacadeTools(stagehand, secrets=SECRETS)
    with pytest.raises(RuntimeError) as caught:
        await tools.run("return 1")
    assert caught.value is stagehand.raised[0]
    [part] = (await tools.call("snapshot"))["content"]
    assert "%PIN% at wss://host.example/[redacted]" in part["text"]


async def test_the_close_hook_may_close_the_facade():
    async def hook():
        await tools.close()

    tools = StagehandFacadeTools(
        answering({"outcome": {"value": 1, "closeRequested": True}}), on_close_requested=hook
    )
    assert await tools.run("await browser.close()") == 1


async def test_the_worker_s_loss_is_raised_but_not_latched_by_default():
    tools = StagehandFacadeTools(answering(failing("lost", "session_lost"), ONE))
    with pytest.raises(StagehandFacadeSessionLostError):
        await tools.run("return 1")
    assert tools.session_loss is None
    assert await tools.run("return 1") == 1


async def test_errors_survive_pickling():
    tools = StagehandFacadeTools(answering(failing("timeout", "run_timeout", completed=2)))
    with pytest.raises(TimeoutError) as caught:
        await tools.run("return 1")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), copy.code, copy.completed) == ("No.", "run_timeout", 2)


async def test_run_reports_and_spans(monkeypatch):
    exporter, provider = InMemorySpanExporter(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    monkeypatch.setattr(trace, "get_tracer", provider.get_tracer)
    reports = []
    stagehand = answering(ONE, failing("input", "stale_id", completed=1))
    tools = StagehandFacadeTools(stagehand, on_run_report=reports.append)
    await tools.run("return 1")
    await tools.call("run", {"actions": [{"op": "back"}, {"op": "click", "id": "0-1"}]})
    await tools.call("hunter-8642")

    assert [(each["mode"], each["ok"], each.get("completed")) for each in reports] == [
        ("code", True, None),
        ("actions", False, 1),
    ]
    assert reports[1]["error"] == {"code": "stale_id", "message": "No."}
    assert [(s.name, s.attributes.get("error.type")) for s in exporter.get_finished_spans()] == [
        ("stagehand_facade.run", None),
        ("stagehand_facade.run", "stale_id"),
        ("stagehand_facade.unknown", "invalid_input"),
    ]


async def test_a_call_cancelled_twice_keeps_its_turn_until_the_worker_stops():
    stopped = asyncio.Future()

    async def script(request):
        return await stopped if request.get("input") == {"code": "first"} else ONE

    stagehand = ScriptedStagehand(script)
    tools = StagehandFacadeTools(stagehand)
    first, second = (asyncio.create_task(tools.run(code)) for code in ("first", "second"))
    for _ in range(2):
        await settle()
        first.cancel()
    await settle()
    assert first.cancelled()
    assert [request["op"] for request in stagehand.requests] == ["tool", "cancel"]
    stopped.set_result(failing("aborted", "aborted"))
    assert await second == 1


@pytest.mark.parametrize("seed", range(40))
async def test_in_any_order_calls_settle_once_and_nothing_follows_loss(seed):
    chance = random.Random(seed)
    held, after_loss = [], []

    async def script(request):
        if tools.session_loss:
            after_loss.append(request)
        if request["op"] != "tool":
            return None
        held.append(asyncio.Future())
        return await held[-1]

    stagehand = ScriptedStagehand(script)
    tools = StagehandFacadeTools(stagehand, latch_session_loss=True)
    closed = {"throw": "closed", "code": 1011, "reason": "gone"}
    replies = [ONE] * 6 + [failing("timeout", "run_timeout"), {"text": "{"}, closed]
    tasks = []
    for number in range(30):
        event = chance.choice(["call", "call", "reply", "reply", "cancel"])
        if event == "call":
            tasks.append(asyncio.create_task(tools.run(f"return {number}")))
        elif event == "reply" and held:
            held.pop(0).set_result(chance.choice(replies))
        elif event == "cancel" and tasks:
            chance.choice(tasks).cancel()
        for _ in range(chance.randrange(8)):
            await asyncio.sleep(0)
    tasks.append(asyncio.create_task(tools.close()))
    while not all(task.done() for task in tasks):
        while held:
            held.pop().set_result(ONE)
        await asyncio.sleep(0)

    results = await asyncio.gather(*tasks, return_exceptions=True)
    errors = {getattr(each, "code", each) for each in results if isinstance(each, Exception)}
    assert errors <= {"run_timeout", "malformed_reply", "session_lost", "closed"}
    sent = [int(each["input"]["code"][7:]) for each in stagehand.requests if "input" in each]
    assert sent == sorted(set(sent))
    assert after_loss == []
