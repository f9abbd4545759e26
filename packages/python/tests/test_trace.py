from support.scripted_stagehand import answering

from stagehand_middleware.facade import StagehandFacadeTools, _trace

PAGE = {"input": '{"code":"return 1"}', "url": "http://a.test/", "title": "<b>", "notices": []}
ONE = {"outcome": {"value": 1, "trace": {**PAGE, "picture": "A" * 40_000}}}


async def test_the_trace_shows_each_call_as_text_without_secrets(tmp_path):
    file = tmp_path / "trace.html"
    secrets = {"PIN": {"value": 'hunter"8642', "domains": ["bank.example"]}}
    stagehand = answering(ONE)
    tools = StagehandFacadeTools(stagehand, trace=file, secrets=secrets)
    await tools.run("return 1")
    await tools.call("run", {"code": "fill('hunter\"8642', <script>"})
    await tools.call("run", object())

    page = file.read_text()
    assert stagehand.requests[0]["trace"] is True
    assert page.count("<article") == 3
    for text in ("http://a.test/", "syntax_error", "%PIN%", "invalid_input"):
        assert text in page
    for text in ("hunter", "<script>", "<b><b>"):
        assert text not in page
    assert file.stat().st_mode & 0o777 == 0o600


async def test_a_long_trace_drops_its_oldest_pictures(tmp_path, monkeypatch):
    monkeypatch.setattr(_trace, "_PAGE_CHARS", 100_000)
    tools = StagehandFacadeTools(answering(*[ONE] * 5), trace=tmp_path / "trace.html")
    for _ in range(5):
        await tools.run("return 1")
    page = (tmp_path / "trace.html").read_text()
    assert (page.count("<article"), page.count("<img")) == (5, 1)


async def test_a_trace_that_cannot_be_written_fails_no_call(tmp_path, caplog):
    tools = StagehandFacadeTools(answering(ONE, ONE), trace=tmp_path)
    assert [await tools.run("return 1") for _ in range(2)] == [1, 1]
    assert caplog.text.count("was not written: EISDIR") == 1
