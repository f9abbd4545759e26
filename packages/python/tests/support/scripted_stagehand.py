"""A Stagehand with no browser, as conformance/guard/README.md describes it."""

import asyncio
import json
from collections import Counter
from types import SimpleNamespace

from stagehand.cdp_client import CDPConnectionClosedError
from stagehand.rpc_client import RPCError
from websockets.exceptions import ConnectionClosedError
from websockets.frames import Close

from .paths import BUNDLE

ENDPOINT = "ws://127.0.0.1:1/devtools/browser/endpoint-key"
FRAME_CHARS = BUNDLE["contract"]["limits"]["frameBytes"]


def behave(how):
    async def later():
        if how == "rejects":
            raise RuntimeError("The hook rejected.")
        if how == "hangs":
            await asyncio.Future()

    if how == "throws":
        raise RuntimeError("The hook threw.")
    return later()


def rpc_error(message):
    return RPCError(SimpleNamespace(code=-32603, data=None, message=message))


class RawFrameError(Exception):
    pass


class ScriptedRpcClient:
    browser_web_socket_debugger_url = ENDPOINT

    def __init__(self, state):
        self.state = state

    @property
    def _closed(self):
        return not self.state["connected"]


class ScriptedStagehand:
    """`script` gives the behaviour for each request that the worker would handle."""

    initialized = True

    def __init__(self, script, given=()):
        self.script = script
        self.state = dict.fromkeys(["installed", "activePage", "workerAlive", "connected"], True)
        self.state.update({"failingBatches": 0, **dict(given)})
        self.requests = []
        self.counts = Counter()
        self.largest_frame = 0
        self.raised = []
        self.arriving, self.leaving, self.handled = {}, {}, set()
        self._rpc_client = ScriptedRpcClient(self.state)
        self.browser = SimpleNamespace(
            provider="browserbase",
            session_id="session-1",
            closed=False,
            close=self.close_browser,
            context=self,
        )

    async def experimental_batch(self, source, input, *, timeout):
        self.counts["batches"] += 1
        try:
            return await self.batch(source, input, timeout)
        except RawFrameError as raw:
            return raw.args[0]
        except Exception as error:
            self.raised.append(error)
            raise

    async def batch(self, source, frame, timeout):
        self.reach_worker()
        if not self.state["activePage"]:
            raise rpc_error("Stagehand has no active page.")
        if self.state["failingBatches"] > 0:
            self.state["failingBatches"] -= 1
            raise rpc_error("The page was not found.")
        if source == BUNDLE["sources"]["install"]:
            self.counts["installs"] += 1
            self.state["installed"] = True
            return True
        assert source == BUNDLE["sources"]["dispatch"]
        assert frame["runtime"] == BUNDLE["sha256"]
        # As the SDK nests it: a message, in a string, in an expression, in a command.
        on_the_wire = json.dumps(json.dumps(json.dumps(frame)))
        self.largest_frame = max(self.largest_frame, len(on_the_wire))
        if not self.state["installed"]:
            return {"missing": True}
        return await self.inbox(frame, timeout)

    async def inbox(self, frame, timeout):
        key, start = frame["id"], frame["offset"]
        if "text" in frame:
            if key in self.handled:
                raise rpc_error(f"Request {key} was already answered.")
            self.arriving[key] = self.arriving.get(key, "")[:start] + frame["text"]
            if frame.get("more"):
                return {"text": "", "more": False}
            self.handled.add(key)
            reply = await self.handle(json.loads(self.arriving.pop(key)), timeout)
            self.leaving[key], start = reply.encode("utf-16-le", "surrogatepass"), 0
        rest = self.leaving[key][2 * start :].decode("utf-16-le", "surrogatepass")
        return {"text": rest[:FRAME_CHARS], "more": len(rest) > FRAME_CHARS}

    async def handle(self, request, timeout):
        self.requests.append(request)
        behaviour = await self.script(request) or {"outcome": {}}
        match behaviour:
            case {"frame": frame}:
                raise RawFrameError(frame)
            case {"throw": "closed", "code": code, "reason": reason}:
                self.state["connected"] = False
                raise CDPConnectionClosedError from ConnectionClosedError(Close(code, reason), None)
            case {"throw": "clientTimeout"}:
                raise TimeoutError("RPC response timed out: stagehand.callback_batch")
            case {"throw": how}:
                await asyncio.sleep(timeout / 1000 if how == "batchTimeout" else 0)
                raise rpc_error(behaviour.get("message", "The batch failed."))
            case {"ask": ask}:
                return json.dumps({"kind": "ask", "ask": ask})
            case {"text": text}:
                return text
        return json.dumps({"kind": "outcome", **behaviour["outcome"]}, ensure_ascii=False)

    def reach_worker(self):
        if not self.state["connected"]:
            raise RuntimeError("RPC client is closed")
        if not self.state["workerAlive"]:
            raise rpc_error("Stagehand loopback CDP is not configured")

    async def close(self):
        self.counts["stagehandCloses"] += 1
        await behave(self.state.get("stagehandClose"))

    async def close_browser(self):
        self.counts["browserCloses"] += 1
        self.state["connected"] = False

    async def active_page(self):
        self.reach_worker()
        return "tab" if self.state["activePage"] else None

    async def new_page(self, url):
        self.reach_worker()
        self.counts["newPages"] += 1
        self.state["activePage"] = True
        return "tab"

    async def set_active_page(self, page):
        pass


def answering(*behaviours):
    """A scripted Stagehand that answers its tool calls with these, in order."""
    rest = list(behaviours)

    async def script(request):
        return rest.pop(0) if request["op"] == "tool" else None

    return ScriptedStagehand(script)
