import json
import shutil
import subprocess

import pytest
from support.paths import BUNDLE, BUNDLE_COPY, PACKAGE, ROOT

from stagehand_middleware.facade import StagehandFacadeBundleError
from stagehand_middleware.facade._bundle import load

EDITED = {**BUNDLE, "sources": {**BUNDLE["sources"], "dispatch": "async () => 1"}}


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (json.dumps(EDITED), "does not match its sha256"),
        (json.dumps({**BUNDLE, "version": 1}), "of version 1, .* only version 2"),
        (json.dumps({**BUNDLE, "version": 3}), "of version 3"),
        ("{", "is no bundle"),
        (None, "is missing"),
    ],
    ids=["edited", "older", "newer", "cut short", "missing"],
)
def test_a_bad_bundle_is_refused(text, problem, tmp_path):
    if text is not None:
        (tmp_path / "bundle.json").write_text(text)
    with pytest.raises(StagehandFacadeBundleError, match=problem) as caught:
        load(tmp_path / "bundle.json")
    assert isinstance(caught.value, ImportError)


def test_the_check_fails_on_a_stale_copy_or_version(tmp_path):
    core = [
        f"packages/core/{name}"
        for name in ("NOTICE", "dist/facade-bundle.json", "dist/facade-pdf-reader.json")
    ]
    ours = [PACKAGE / "package.json", PACKAGE / "sync-bundle.ts", BUNDLE_COPY]
    for path in ["LICENSE", *core, *(each.relative_to(ROOT) for each in ours)]:
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / path, tmp_path / path)
    package = tmp_path / "packages/python"

    def sync(*flags):
        done = subprocess.run(["node", package / "sync-bundle.ts", *flags], capture_output=True)
        return done.returncode, done.stderr.decode()

    (tmp_path / BUNDLE_COPY.relative_to(ROOT)).write_text(json.dumps(EDITED))
    status, complaint = sync("--check")
    assert status == 1
    assert "_bundle.json is stale" in complaint
    assert sync()[0] == 0
    assert sync("--check")[0] == 0

    (package / "package.json").write_text('{ "type": "module", "version": "99.0.0" }')
    status, complaint = sync("--check")
    assert status == 1
    assert "99.0.0" in complaint
