"""The package as a user gets it: in a clean virtual environment, outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from support.browser import LOOPBACK_ONLY, needs_browser
from support.paths import BUNDLE, PACKAGE, ROOT

pytestmark = [needs_browser, pytest.mark.slow]

TOOLS = ROOT / ".tools/bin"
UV = shutil.which("uv") or TOOLS / "uv"


def run(*command, cwd, **options):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a git repository, so that edits are tested and built files are not."""
    folder = tmp_path_factory.mktemp("repository")
    git = ["git", f"--git-dir={folder}/.git", f"--work-tree={ROOT}"]
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run("git", "init", "--quiet", cwd=folder)
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, *identity, "commit", "--no-gpg-sign", "--no-verify", "-m", "Test", cwd=ROOT)
    return folder


def size_of(folder):
    return sum(path.lstat().st_size for path in folder.rglob("*"))


def check_first_use(python, site, folder):
    shutil.copy(PACKAGE / "tests/support/first_use.py", folder)
    seen = run(python, "-I", "first_use.py", site.url, LOOPBACK_ONLY, cwd=folder)
    assert json.loads(seen) == {
        "title": "Café ☕",
        "clicked": True,
        "image": "image/jpeg",
        "tools": ["run", "snapshot", "screenshot"],
        "instructions": BUNDLE["contract"]["instructions"],
    }


def test_the_wheel_built_from_the_sdist(site, tmp_path):
    run(UV, "build", "--python", sys.executable, "--out-dir", tmp_path, cwd=PACKAGE)
    [sdist], [wheel] = tmp_path.glob("*.tar.gz"), tmp_path.glob("*.whl")
    assert wheel.name == f"stagehand_facade-{BUNDLE['packageVersion']}-py3-none-any.whl"
    with tarfile.open(sdist) as archive:
        assert {"_bundle.json", "_pdf_reader.json", "NOTICE"} <= {
            Path(name).name for name in archive.getnames()
        }
    with zipfile.ZipFile(wheel) as archive:
        assert b"Microsoft Corporation" in archive.read("stagehand_middleware/facade/NOTICE")
        assert "stagehand_middleware/facade/py.typed" in archive.namelist()

    python = tmp_path / "env/bin/python"
    run(UV, "venv", "--python", sys.executable, "env", cwd=tmp_path)
    run(UV, "pip", "install", "--python", python, "stagehand~=4.3.0", cwd=tmp_path)
    before = size_of(tmp_path / "env")
    run(UV, "pip", "install", "--python", python, wheel, cwd=tmp_path)
    assert size_of(tmp_path / "env") - before < 15_000_000
    check_first_use(python, site, tmp_path)


def test_pip_installs_from_git_without_the_checkout_s_tools(repository, site, tmp_path):
    path = [
        folder
        for folder in os.environ["PATH"].split(os.pathsep)
        if not Path(folder).resolve().is_relative_to(ROOT) and ".tools" not in folder
    ]
    python = tmp_path / "env/bin/python"
    run(UV, "venv", "--seed", "--python", sys.executable, "env", cwd=tmp_path)
    source = f"git+{repository.as_uri()}#subdirectory=packages/python"
    env = {**os.environ, "PATH": os.pathsep.join(path)}
    run(python, "-m", "pip", "install", "--no-compile", source, cwd=tmp_path, env=env)
    check_first_use(python, site, tmp_path)
