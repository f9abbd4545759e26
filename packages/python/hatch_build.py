"""Produces the bundle before a build from a git checkout. An sdist already holds it."""

import os
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        package = Path(self.root).resolve()
        bundle = package / "src/stagehand_middleware/facade/_bundle.json"
        checkout = package.parent.parent
        from_sdist = (package / "PKG-INFO").exists()
        # An editable install reads the copy in place, which `pnpm run sync:python` keeps fresh.
        if bundle.exists() and (from_sdist or version == "editable"):
            return
        if from_sdist or not (checkout / "scripts/setup").exists():
            raise RuntimeError(
                "The bundle cannot be built from this folder alone. "
                "Build from a whole checkout, or from a released sdist."
            )
        path = os.pathsep.join([str(checkout / ".tools/bin"), os.environ.get("PATH", "")])
        for command in (["bash", "scripts/setup", "--core"], ["node", package / "sync-bundle.ts"]):
            subprocess.run(command, cwd=checkout, env={**os.environ, "PATH": path}, check=True)
