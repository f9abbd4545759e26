import asyncio
import json
import os
import signal
from base64 import b64decode

import pytest
from stagehand.cdp_client import CDPConnectionClosedError
from support.browser import BROWSER_TESTS, id_of, launch, needs_browser
from support.playwright_cases import Tabs, cases_to_run

from stagehand_middleware.facade import (
    StagehandFacadeError,
    StagehandFacadeExecutionError,
    StagehandFacadeInputError,
    StagehandFacadeSessionLostError,
    StagehandFacadeTools,
)

pytestmark = needs_browser


@pytest.fixture(scope="module")
async def stagehand():
    async with launch() as stagehand:
        yield stagehand


@pytest.fixture(scope="module")
async def shared(stagehand, tmp_path_factory):
    """Stays open, so that the worker keeps its connection while other facades come and go."""
    root = tmp_path_factory.mktemp("artifacts")
    timeouts = {"run_ms": 20_000}
    async with StagehandFacadeTools(stagehand, artifact_root=root, timeouts=timeouts) as tools:
        await tools.run("return 1")
        yield tools


@pytest.fixture(scope="module")
def tabs(stagehand):
    return Tabs(stagehand)


@pytest.fixture
async def tools(stagehand, shared, tabs, site, tmp_path):
    await tabs.open(site.url)
    options = {"artifact_root": tmp_path, "upload_root": tmp_path}
    async with StagehandFacadeTools(stagehand, **options) as tools:
        yield tools


async def until_requested(site, path):
    while path not in site.paths:
        await asyncio.sleep(0.02)


async def kill_browser(stagehand):
    client = stagehand.browser._attachment.cdp_client
    processes = (await client.send_command("SystemInfo.getProcessInfo"))["processInfo"]
    os.kill(next(each["id"] for each in processes if each["type"] == "browser"), signal.SIGKILL)


@pytest.mark.parametrize(
    "case", list(cases_to_run()) if BROWSER_TESTS else [], ids=lambda case: case["id"]
)
async def test_playwright_case(shared, tabs, case):
    await tabs.open(case["url"], case["ownTab"])
    value = await shared.run(case["code"])
    if case["skip"] is None:
        assert value == case["expected"]
        return
    assert value != case["expected"], "The skip is stale."
    pytest.skip(case["skip"])


async def test_snapshot_actions_and_screenshot(tools, site):
    tree = await tools.snapshot()
    result = await tools.run(
        actions=[
            {"op": "fill", "id": id_of(tree, 'textbox "Name"'), "value": "Zoë 😀"},
            {"op": "click", "id": id_of(tree, 'button "Send"')},
        ]
    )
    assert result == {"completed": 2, "url": f"{site.url}/"}
    assert "Thanks, Zoë 😀" in await tools.snapshot(find="Thanks")
    image = await tools.screenshot(type="jpeg", quality=40)
    assert image["mimeType"] == "image/jpeg"
    assert b64decode(image["data"]).startswith(b"\xff\xd8\xff")


async def test_a_stale_id_is_an_input_error(tools, site):
    send = id_of(await tools.snapshot(), 'button "Send"')
    await tools.run(f"await page.goto('{site.url}/second')")
    with pytest.raises(StagehandFacadeInputError) as caught:
        await tools.run(actions=[{"op": "click", "id": send}])
    assert caught.value.completed == 0


async def test_an_8_mb_value_arrives_whole(tools):
    assert len(await tools.run("return 'x'.repeat(8_000_000)")) == 8_000_000


async def test_awkward_text_crosses_both_ways_in_frames(tools):
    text = 'é😀"\\\n\0\u2028' * 25_000 + "\ud800"
    same = await tools.run(f"return {json.dumps(text)}") == text
    assert same


async def test_a_value_over_the_limit_is_refused(tools):
    with pytest.raises(StagehandFacadeInputError):
        await tools.run("return 'x'.repeat(11 * 1024 * 1024)")


async def test_an_error_keeps_its_javascript_name_and_stack(tools):
    with pytest.raises(StagehandFacadeExecutionError, match="too far") as caught:
        await tools.run("function deep() { throw new RangeError('too far'); }\ndeep();")
    assert caught.value.name == "RangeError"
    assert "deep" in caught.value.stack


async def test_files_are_written_only_under_the_root(tools, tmp_path):
    await tools.run("await page.screenshot({ path: 'shots/a.png' })")
    assert (tmp_path / "shots/a.png").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(StagehandFacadeInputError):
        await tools.run("await page.screenshot({ path: '../escaped.png' })")
    assert not (tmp_path.parent / "escaped.png").exists()


async def test_uploads_and_downloads(tools, tmp_path):
    (tmp_path / "receipt.txt").write_text("paid")
    uploaded, downloaded = await tools.run("""
        const input = page.getByLabel("Receipt");
        await input.setInputFiles("receipt.txt");
        const download = page.waitForEvent("download");
        await page.getByText("Report").click();
        return [await input.evaluate((it) => it.files[0].text()), await (await download).path()];
    """)
    assert (uploaded, downloaded) == ("paid", str(tmp_path / "downloads/report.csv"))
    assert (tmp_path / "downloads/report.csv").read_text() == "a,b\n1,2\n"


async def test_a_result_has_its_steps_files_and_code(tools, tmp_path):
    steps = []
    code = """const download = page.waitForEvent("download");
        await page.getByText("Report").click();
        return (await download).path()"""
    result = await tools.call("run", {"code": code}, on_step=steps.append)
    assert [(step["kind"], step["element"]["name"]) for step in steps] == [("click", "Report")]
    assert result["files"] == [{"name": "report.csv", "mediaType": "text/csv", "size": 8}]
    assert str(tmp_path) not in result["content"][0]["text"]
    assert tools.get_file("report.csv").read_text() == "a,b\n1,2\n"
    assert (await tools.call("run", {"code": "("}))["code"] == "syntax_error"


async def test_cancelling_the_task_stops_the_run(tools, site):
    counting = "for (;;) await page.evaluate(() => ++window.n > 2 && fetch('/counting').then())"
    await tools.run("await page.evaluate(() => { window.n = 0; })")
    task = asyncio.create_task(tools.run(counting))
    await until_requested(site, "/counting")
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    before, after = await tools.run("""
        await page.evaluate("0");
        const before = await page.evaluate("n");
        await page.waitForTimeout(300);
        return [before, await page.evaluate("n")];
    """)
    assert before == after


async def test_an_endless_loop_ends_at_its_deadline(stagehand, tools):
    async with StagehandFacadeTools(stagehand, timeouts={"run_ms": 500}) as hurried:
        with pytest.raises(TimeoutError):
            await hurried.run("for (;;);")
    assert await tools.run("return page.title()") == "Café ☕"


async def test_a_login_is_saved_and_loaded(stagehand, tabs, tools, site, tmp_path):
    file = tmp_path / "login.json"
    async with StagehandFacadeTools(stagehand, storage_state=file) as first:
        await first.run("await page.evaluate(() => { document.cookie = 'sid=7'; })")
    await tabs.open(site.url)
    assert await tools.run("return page.evaluate('document.cookie')") == ""
    async with StagehandFacadeTools(stagehand, storage_state=file) as second:
        assert await second.run("return page.evaluate('document.cookie')") == "sid=7"


async def test_the_domain_policy_and_secrets_hold(site):
    secrets = {"PIN": {"value": "hunter 8642", "domains": ["127.0.0.1"]}}
    async with (
        launch() as stagehand,
        StagehandFacadeTools(stagehand, allowed_domains=["127.0.0.1"], secrets=secrets) as tools,
    ):
        typed = await tools.run(f"""
            await page.goto("{site.url}");
            await page.getByLabel("Name").fill("%PIN%");
            return page.getByLabel("Name").evaluate((input) => [input.value, input.value.length]);
        """)
        assert typed == ["%PIN%", 11]
        with pytest.raises(StagehandFacadeError, match="localhost"):
            await tools.run(f"await page.goto('http://localhost:{site.server_port}/forbidden')")
        assert "/forbidden" not in site.paths
        with pytest.raises(StagehandFacadeInputError, match="test/path"):
            await StagehandFacadeTools(stagehand, blocked_domains=["a.test/path"]).run("return 1")


async def test_facade_and_stagehand_share_the_active_page(stagehand, tools, site):
    await stagehand.browser.context.new_page(f"{site.url}/second")
    code = "await page.waitForURL('**/second'); await page.waitForLoadState(); return page.title()"
    assert await tools.run(code) == "Second"


async def test_the_next_call_works_after_the_last_tab_closed(stagehand, tools):
    for page in await stagehand.browser.context.pages():
        await page.close()
    assert await tools.run("return 6 * 7") == 42


async def test_closing_the_browser_from_run_code():
    async with launch() as stagehand:
        tools = StagehandFacadeTools(stagehand, keeper_page=True)
        assert await tools.run("await browser.close(); return 1") == 1
        assert stagehand.browser.closed
        with pytest.raises(StagehandFacadeInputError, match="closed"):
            await tools.snapshot()


async def test_a_killed_browser_with_calls_queued(site):
    losses = []
    async with launch() as stagehand:
        plain = StagehandFacadeTools(stagehand, on_session_lost=losses.append)
        latching = StagehandFacadeTools(
            stagehand, latch_session_loss=True, on_session_lost=losses.append
        )
        await plain.run("return 1")
        code = f"await page.goto('{site.url}/doomed'); await page.waitForTimeout(50_000)"
        running = asyncio.create_task(latching.run(code))
        await until_requested(site, "/doomed")
        others = [asyncio.create_task(each.snapshot()) for each in (latching, plain)]
        await kill_browser(stagehand)
        errors = await asyncio.gather(running, *others, return_exceptions=True)

        assert [type(error) for error in errors] == [
            StagehandFacadeSessionLostError,
            StagehandFacadeSessionLostError,
            CDPConnectionClosedError,
        ]
        assert losses == [latching.session_loss]
        assert losses[0]["provider"] == "local"
        assert plain.session_loss is None
        with pytest.raises(RuntimeError, match="RPC client is closed"):
            await plain.snapshot()
        for tools in (latching, plain):
            result = await tools.call("snapshot")
            assert result["terminal"]
            assert "session_lost" in result["content"][0]["text"]
        await asyncio.gather(plain.close(), latching.close())


@pytest.mark.slow
async def test_a_spinning_worker_is_loss_long_before_the_deadline(site):
    async with launch() as stagehand:
        tools = StagehandFacadeTools(
            stagehand, latch_session_loss=True, timeouts={"run_ms": 3_600_000}
        )
        code = f"await page.goto('{site.url}/stopping'); await new Promise(() => {{}})"
        running = asyncio.create_task(tools.run(code))
        await until_requested(site, "/stopping")
        spin = asyncio.create_task(stagehand.experimental_batch("() => { for (;;); }"))
        with pytest.raises(StagehandFacadeSessionLostError, match="stopped answering"):
            await running
        spin.cancel()
        await kill_browser(stagehand)


async def test_a_person_approves_helps_and_supplies_a_second_factor(stagehand, tools):
    await tools.run("""await page.setContent(`<label>Code <input id=code></label>
        <button onclick="document.title = 'paid'">Pay</button>`)""")
    steps, handoffs = [], []

    async def approve(step):
        steps.append((step["kind"], step.get("element"), step.get("value")))
        return step["kind"] != "click" or {"deny": "Over budget"}

    async def sms():
        return "late-55"

    domains = ["127.0.0.1"]
    async with StagehandFacadeTools(
        stagehand,
        approve=approve,
        on_handoff=handoffs.append,
        secrets={
            "SMS": {"value": sms, "domains": domains},
            "OTP": {"totp": "GEZDGNBVGY3TQOJQ", "domains": domains},
        },
    ) as asking:
        with pytest.raises(StagehandFacadeInputError, match="Over budget") as denied:
            await asking.run("""await page.fill("#code", "%SMS%/%OTP%");
                await page.click("button").catch(() => {}); await page.evaluate("1")""")
        assert "handoff" in json.dumps(asking.tool_definitions()[0]["inputSchema"])
        helped = await asking.call("run", {"actions": [{"op": "handoff", "text": "Sign, please"}]})

    assert denied.value.code == "denied"
    assert steps == [
        ("fill", {"role": "textbox", "name": "Code"}, "%SMS%/%OTP%"),
        ("click", {"role": "button", "name": "Pay"}, None),
    ]
    assert [handoff["text"] for handoff in handoffs] == ["Sign, please"]
    assert "A person took over" in helped["content"][0]["text"]
    title, entered = await tools.run("return [await page.title(), await page.inputValue('#code')]")
    assert title != "paid"
    # The browser keeps a secret hidden from a later facade too.
    assert entered == "%SMS%/%OTP%"
    assert await tools.run(r"return page.evaluate(() => /^late-55\/\d{6}$/.test(code.value))")


async def test_downloads_are_read_as_text_and_no_other_file_is(tools, tmp_path):
    await tools.run(
        "await page.setContent('<p>Total due in Zürich</p>');"
        "await page.pdf({ path: 'downloads/bill.pdf' })"
    )
    (tmp_path / "downloads/sales.csv").write_text("city,sum\nZürich,912\n", encoding="utf-16")
    (tmp_path / "login.json").write_text("private")
    (tmp_path / "downloads/link").symlink_to(tmp_path / "login.json")

    assert await tools.snapshot(file="downloads/bill.pdf") == (
        'File: "downloads/bill.pdf"\nPDF (1 page)\n[p1] page 1\n Total due in Zürich'
    )
    assert (await tools.snapshot(file="sales.csv")).endswith("\n city | sum\n Zürich | 912")
    for path in ["login.json", "../login.json", str(tmp_path / "login.json"), "link"]:
        with pytest.raises(StagehandFacadeInputError) as caught:
            await tools.snapshot(file=path)
        assert caught.value.code == "file_unreadable"


async def test_closing_saves_a_late_download_and_the_login_to_a_store(stagehand, site, tmp_path):
    class Rows:
        state = None

        async def load(self, key):
            return self.state

        def save(self, key, state):
            self.state = state

    rows, data = Rows(), bytes(range(256)) * 6_000
    (tmp_path / "up.bin").write_bytes(data)
    options = {"artifact_root": tmp_path, "upload_root": tmp_path, "storage_state": rows}
    async with StagehandFacadeTools(stagehand, **options) as tools:
        await tools.run(f"""
            await page.goto("{site.url}");
            await page.setContent("<input type=file><a download=late.bin>Get</a>");
            await page.setInputFiles("input", "up.bin");
            await page.evaluate(() => {{
              localStorage.token = "k7";
              const link = document.querySelector("a");
              link.href = URL.createObjectURL(document.querySelector("input").files[0]);
            }});""")
        await stagehand.experimental_batch(
            """async (batch) => {
              await batch.page.evaluate("document.querySelector('a').click()");
              await new Promise((done) => setTimeout(done, 2000));
            }"""
        )
    assert (tmp_path / "downloads/late.bin").read_bytes() == data
    [own] = [each for each in rows.state["origins"] if site.url.startswith(each["origin"])]
    assert {"name": "token", "value": "k7"} in own["localStorage"]
