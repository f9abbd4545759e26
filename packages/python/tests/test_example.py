import os
import re
import subprocess

import pytest
from support.browser import needs_browser
from support.paths import ROOT


@needs_browser
@pytest.mark.slow
@pytest.mark.parametrize("flags", [[], ["--deepagents"]], ids=["anthropic", "deepagents"])
def test_the_example_places_its_order(flags, tmp_path):
    env = {name: value for name, value in os.environ.items() if not name.startswith("ANTHROPIC_")}
    command = [ROOT / "examples/python/run", "--out", tmp_path, *flags]
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    assert done.returncode == 0, done.stdout + done.stderr
    assert "Model: scripted" in done.stdout
    [number] = re.findall(r"The shop's server has order (\S+)\.", done.stdout)
    assert f"Order {number} is placed. The total is £63.95." in done.stdout
    assert number in (tmp_path / "trace.html").read_text()
    [screenshot] = tmp_path.glob("screenshot.*")
    assert screenshot.stat().st_size > 5000
