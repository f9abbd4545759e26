"""Both hosts give the model the same text for the same pages and calls."""

import json
import os
import subprocess

from support.browser import LOOPBACK_ONLY, id_of, launch, needs_browser
from support.paths import PACKAGE

from stagehand_middleware.facade import StagehandFacadeTools

SECRETS = {"PIN": {"value": "hunter-8642", "domains": ["127.0.0.1"]}}

BAD_CODE = [
    "return (1",
    "let a;\nlet a;",
    "return 1 +* 2",
    "return 'open",
    "return /(/",
    "import fs from 'node:fs'",
    "const fs = require('node:fs')",
    "const count: number = 1",
    "const 'hunter-8642' = 1",
]
CODE = [
    "return { title: await page.title(), list: [1, 2.5, null, '😀'] }",
    "```js\nconsole.log('fenced'); return 1\n```",
    "async ({ page }) => { return page.url() }",
    "throw new TypeError('no')",
    "return 'long '.repeat(20_000)",
    "await page.getByText('Delete').click()",
    "await page.screenshot({ path: '../outside.png' })",
    "await page.getByLabel('Receipt').setInputFiles('receipt.txt')",
]


def conversation(url):
    """Yields calls, and is sent each one's text."""
    yield "run", {"code": f"await page.goto('{url}')"}
    tree = yield "snapshot", None
    name, send = id_of(tree, 'textbox "Name"'), id_of(tree, 'button "Send"')
    yield "run", {"actions": [{"op": "fill", "id": name, "value": "%PIN%"}]}
    yield "run", {"code": None, "actions": json.dumps([{"kind": "click", "ref": f"[{send}]"}])}
    yield "snapshot", {"interactive": True}
    # Only a browser that the facade launched has a viewport of its choosing.
    yield "run", {"code": "await page.setViewportSize({ width: 800, height: 600 })"}
    yield "screenshot", {"type": "jpeg", "quality": 40}
    yield "run", {"actions": [{"op": "click", "id": "9-999"}]}
    yield "run", {"actions": [{"op": "hunter-8642"}]}
    yield "run", {}
    yield "snapshot", {"depth": 3}
    yield "browse", {}
    for code in [*BAD_CODE, *CODE, "await browser.close()", "return 1"]:
        yield "run", {"code": code}


def without_pixels(result):
    return {**result, "content": [{**part, "data": None} for part in result["content"]]}


@needs_browser
async def test_both_hosts_give_the_same_text(site, tmp_path):
    calls, results = [], []
    async with launch() as stagehand:
        tools = StagehandFacadeTools(stagehand, artifact_root=tmp_path, secrets=SECRETS)
        script, text = conversation(site.url), None
        while not (results and results[-1]["terminal"]):
            calls.append(script.send(text))
            results.append(await tools.call(*calls[-1]))
            text = "\n".join(part.get("text", "") for part in results[-1]["content"])

    browser = {"args": [LOOPBACK_ONLY], "executablePath": os.environ.get("CHROME_PATH")}
    options = {
        "artifactRoot": str(tmp_path),
        "secrets": SECRETS,
        "browser": {key: value for key, value in browser.items() if value},
    }
    typescript = json.loads(
        subprocess.check_output(
            ["node", PACKAGE / "tests/support/typescript-host.ts"],
            input=json.dumps({"options": options, "calls": calls}).encode(),
        )
    )

    assert calls[-1] == ("run", {"code": "return 1"})
    assert [result["isError"] for result in results[:8]] == [False] * 7 + [True]
    assert tools.tool_definitions() == typescript["tools"]
    assert tools.instructions() == typescript["instructions"]
    for call, ours, theirs in zip(calls, results, typescript["results"], strict=True):
        assert without_pixels(ours) == without_pixels(theirs), call
    assert "hunter-8642" not in json.dumps(results)
