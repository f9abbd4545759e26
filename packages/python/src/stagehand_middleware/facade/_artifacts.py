"""The folder that run code writes to."""

from base64 import b64decode
from collections.abc import Sequence
from pathlib import Path

from ._downloads import DownloadFolder
from ._engine import call_portable
from ._errors import StagehandFacadeInputError
from ._files import PRIVATE, locate, path_error, write_atomically, write_error
from ._replies import Artifact, decoded_bytes, malformed


def _check(rule: str, argument: object) -> None:
    if problem := call_portable(rule, argument):
        raise StagehandFacadeInputError(problem["message"], problem["code"])


class ArtifactFolder:
    def __init__(self, root: Path, max_download_bytes: int) -> None:
        self.root = root
        self.downloads = DownloadFolder(root, max_download_bytes)
        self._written: set[Path] = set()

    def write(self, artifacts: Sequence[Artifact], files: list[str]) -> None:
        """Checks every file, then writes them. Each one's absolute path is added to `files`."""
        _check("capsProblem", [decoded_bytes(artifact.base64) for artifact in artifacts])
        plan = {self._place(artifact): artifact for artifact in artifacts}
        for absolute, artifact in plan.items():
            if any(absolute in other.parents for other in plan):
                raise path_error(artifact.path, "path_not_file")

        for absolute, artifact in plan.items():
            # The only JSON that run code saves is a login.
            mode = PRIVATE if artifact.format == "json" else 0o666
            try:
                data = Path(artifact.copy_of) if artifact.copy_of else b64decode(artifact.base64)
                write_atomically(absolute, data, mode=mode)
            except OSError as error:
                raise write_error(artifact.path, error) from error
            self._written.add(absolute)
            files.append(str(absolute))

    def _place(self, artifact: Artifact) -> Path:
        source = artifact.copy_of
        if source is not None and (artifact.format != "any" or not self.downloads.has(source)):
            raise malformed("bad artifacts")
        place = locate(self.root, artifact.path)
        if isinstance(place, str):
            raise path_error(artifact.path, place)
        planned = {
            "path": artifact.path,
            "format": artifact.format,
            "head": b64decode(artifact.base64[:16]).hex(),
            "parts": place.parts,
            "taken": place.size is not None and place.absolute not in self._written,
        }
        _check("artifactProblem", planned)
        return place.absolute
