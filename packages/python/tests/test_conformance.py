import json

import pytest
from support.paths import ROOT
from support.run_case import CaseRun

CASES = [
    pytest.param(case, id=f"{file.stem}: {case['name']}")
    for file in sorted((ROOT / "conformance/guard").glob("*.json"))
    for case in json.loads(file.read_bytes())
]


def test_there_are_cases():
    assert len(CASES) > 50


@pytest.mark.parametrize("case", CASES)
async def test_guard_case(case, tmp_path):
    reason = case.get("skip", {}).get("python")
    try:
        await CaseRun(case, tmp_path).run()
    except AssertionError:
        if reason is None:
            raise
        pytest.skip(reason)
    assert reason is None, "The skip is stale."
