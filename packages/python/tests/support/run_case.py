"""Runs one case of conformance/guard."""

import asyncio
import json
import re
from base64 import b64encode
from dataclasses import dataclass, field

from stagehand_middleware import facade

from .case_values import expand, match
from .scripted_stagehand import ScriptedStagehand, behave

KINDS = {
    "input": facade.StagehandFacadeInputError,
    "execution": facade.StagehandFacadeExecutionError,
    "timeout": TimeoutError,
    "lost": facade.StagehandFacadeSessionLostError,
    "cleanup": facade.StagehandFacadeCleanupError,
    "syntax": SyntaxError,
    "aborted": asyncio.CancelledError,
    "group": ExceptionGroup,
}
COUNTS = ["batches", "installs", "newPages", "stagehandCloses", "browserCloses"]


def snake_case(options):
    renamed = {re.sub("(?=[A-Z])", "_", key).lower(): value for key, value in options.items()}
    if "timeouts" in renamed:
        renamed["timeouts"] = snake_case(renamed["timeouts"])
    return renamed


def files_under(folder):
    return {
        path.relative_to(folder).as_posix(): b64encode(path.read_bytes()).decode()
        for path in folder.rglob("*")
        if path.is_file() and not path.is_symlink()
    }


def arrange(folder, given):
    for name in ("artifacts", "uploads", "outside"):
        (folder / name).mkdir()
    for path, text in given.get("files", {}).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text.encode())
    for path, target in given.get("links", {}).items():
        (folder / path).symlink_to(target)
    return files_under(folder)


async def settle():
    """Turns of the loop, not only time, so that a loaded machine changes nothing."""
    for _ in range(40):
        await asyncio.sleep(0)
    await asyncio.sleep(0.01)


@dataclass
class Call:
    name: str | None
    worker: list
    task: asyncio.Task
    held: asyncio.Future = field(default_factory=asyncio.Future)
    call_id: str | None = None
    on_cancel: dict | None = None


class CaseRun:
    def __init__(self, case, folder):
        self.case = expand(case, {"dir": folder})
        self.folder = folder
        self.given = self.case.get("given", {})
        self.before = arrange(folder, self.given)
        self.calls = []
        self.asked = []
        self.hooks = {"lossReports": 0, "closeRequests": 0}
        self.stagehand = ScriptedStagehand(self.script, self.given)

    async def run(self):
        try:
            self.tools = facade.StagehandFacadeTools(self.stagehand, **self.options())
        except facade.StagehandFacadeError as error:
            if "refused" not in self.case:
                raise
            return match(self.describe(error), self.case["refused"], "refused")
        assert "refused" not in self.case
        for index, step in enumerate(self.case["steps"]):
            await self.take(step, f"steps.{index}")
        assert self.stagehand.largest_frame <= 1024 * 1024
        return None

    def options(self):
        options = {
            "artifact_root": self.folder / "artifacts",
            "on_session_lost": self.hook("onSessionLost", "lossReports"),
        }
        if "onCloseRequested" in self.given:
            options["on_close_requested"] = self.hook("onCloseRequested", "closeRequests")
        if "approve" in self.given:
            options["approve"] = lambda step: self.asked.append(step) or self.in_turn("approve")
        if "onHandoff" in self.given:
            options["on_handoff"] = lambda _: self.in_turn("onHandoff")
        if "secret" in self.given:
            secret = {"value": lambda: self.in_turn("secret"), "domains": ["shop.example"]}
            options["secrets"] = {"SMS": secret}
        if not self.case.get("hostDefaults"):
            options.update(keeper_page=True, latch_session_loss=True)
        return options | snake_case(self.case.get("options", {}))

    def in_turn(self, name):
        how = self.given[name].pop(0)
        if isinstance(how, str):
            return behave(how)
        return asyncio.sleep(how.get("afterMs", 0) / 1000, how["gives"])

    def hook(self, name, count):
        def called(*_):
            self.hooks[count] += 1
            return behave(self.given.get(name))

        return called

    def call_of(self, request):
        for call in self.calls:
            waiting = not (call.call_id or call.task.done() or call.task.cancelling())
            if waiting if request["op"] == "tool" else call.call_id == request.get("callId", ""):
                return call
        return None

    async def script(self, request):
        call = self.call_of(request)
        if request["op"] == "cancel" and call and call.on_cancel and not call.held.done():
            call.held.set_result(call.on_cancel)
        if request["op"] not in ("tool", "answer"):
            return self.given.get(request["op"])
        call.call_id = request["callId"]
        behaviour = call.worker.pop(0)
        call.on_cancel = behaviour.get("onCancel")
        return await call.held if behaviour.get("hold") else behaviour

    def describe(self, error):
        kind = next((kind for kind, of in KINDS.items() if isinstance(error, of)), repr(error))
        return {
            **vars(error),
            "kind": "sdk" if self.stagehand.raised[:1] == [error] else kind,
            "message": str(error),
            "errors": [self.describe(each) for each in getattr(error, "exceptions", [])],
        }

    async def invoke(self, step):
        if step.get("resultFor") == "model":
            return {"result": await self.tools.call(step["call"], step.get("input"))}
        method = getattr(self.tools, step["call"])
        return {"value": await method(**snake_case(step.get("input", {})))}

    async def expect(self, work, expected, at):
        try:
            actual = await work or {}
        except (Exception, asyncio.CancelledError) as error:
            actual = {"error": self.describe(error)}
        match(actual, {"error": None, **expected}, at)

    async def take(self, step, at):
        name = step.get("await") or step.get("abort") or step.get("release")
        call = next((each for each in self.calls if name and each.name == name), None)
        if "call" in step:
            task = asyncio.create_task(self.invoke(step))
            call = Call(step.get("start"), step.get("worker", []), task)
            self.calls.append(call)
        if "abort" in step:
            call.task.cancel()
        if "release" in step:
            call.held.set_result(step["with"])
        self.stagehand.state.update(step.get("set", {}))
        for path, text in step.get("write", {}).items():
            (self.folder / path).write_text(text)
        async with asyncio.timeout(20):
            while "awaitFile" in step and not (self.folder / step["awaitFile"]).exists():
                await settle()
        if step.keys() & {"start", "abort", "check"}:
            await settle()
        if "check" in step:
            self.check(dict(step["check"]), at)
        if "close" in step:
            await self.expect(self.tools.close(), step.get("expect", {}), at)
        elif "expect" in step:
            await self.expect(call.task, step["expect"], at)

    def check(self, expected, at):
        if "files" in expected:
            changed = dict(files_under(self.folder).items() - self.before.items())
            assert changed == expected.pop("files"), f"{at}: {list(changed)}"
        for path, content in expected.pop("jsonFiles", {}).items():
            assert json.loads((self.folder / path).read_bytes()) == content, at
        for path in expected.pop("private", []):
            assert (self.folder / path).stat().st_mode & 0o777 == 0o600, at
        sent = [request["op"] for request in self.stagehand.requests]
        seen = {
            **{name: self.stagehand.counts[name] for name in COUNTS},
            **self.hooks,
            "requests": self.stagehand.requests,
            "asked": self.asked,
            "sent": sent,
            "toolCalls": sent.count("tool"),
            "loss": self.tools.session_loss,
        }
        match(seen, expected, at)
