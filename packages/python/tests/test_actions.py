"""The action scenarios that every host runs. See conformance/actions."""

import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from support.browser import launch, needs_browser

from stagehand_middleware.facade import StagehandFacadeTools

pytestmark = needs_browser

SCENARIOS = json.loads(
    (Path(__file__).parents[3] / "conformance/actions/scenarios.json").read_text("utf-8")
)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        page = self.server.pages.get(self.path, "")
        other = f"http://localhost:{self.server.server_port}"
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(f"<!doctype html>{page}".replace("{{other}}", other).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def site(scenario):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.pages = scenario["pages"]
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="module")
async def tools():
    async with launch() as stagehand, StagehandFacadeTools(stagehand) as tools:
        yield tools


def with_ids(text, snapshot):
    def id_of(mark):
        return re.search(rf"\[(\d+-\d+)\][^[\n]*{mark[1]}", snapshot)[1]

    return re.sub(r"\{\{id:(.+?)\}\}", id_of, text)


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario["name"])
async def test_scenario(tools, site, scenario):
    await tools.run(f"""
        const stale = context.pages();
        await (await context.newPage()).goto("{site}/");
        for (const tab of stale) await tab.close();
    """)
    snapshot = ""
    for step in scenario["steps"]:
        if "tool" not in step:
            code = f"return page.evaluate({json.dumps(step['evaluate'])})"
            assert await tools.run(code) == step["equals"]
            continue
        given = json.dumps(step.get("input", {})).replace("{{origin}}", site)
        result = await tools.call(step["tool"], json.loads(with_ids(given, snapshot)))
        text = "\n".join(part["text"] for part in result["content"] if part["type"] == "text")
        if step["tool"] == "snapshot":
            snapshot = text
        failed = re.match(r"Failed \((\w+)\)", text)
        assert (failed and failed[1]) == step.get("fails"), text
        for pattern in step.get("shows", []):
            assert re.search(pattern, text), text
        for pattern in step.get("hides", []):
            assert not re.search(pattern, text), text
