"""The folder that run code writes to."""

from base64 import b64decode
from collections.abc import Sequence
from pathlib import Path

from ._bundle import message
from ._engine import call_portable
from ._errors import StagehandFacadeInputError, errno_of, input_error
from ._files import PRIVATE, locate, quoted, write_atomically
from ._replies import Artifact, decoded_bytes


def path_error(path: str, problem: str) -> StagehandFacadeInputError:
    return input_error("artifact_path", path=quoted(path), reason=message(problem))


def write_error(path: str, error: OSError) -> StagehandFacadeInputError:
    return input_error("artifact_write", path=quoted(path), reason=errno_of(error))


def _check(rule: str, argument: object) -> None:
    if problem := call_portable(rule, argument):
        raise StagehandFacadeInputError(problem["message"], problem["code"])


def check_caps(sizes: Sequence[int]) -> None:
    """`sizes` are those of all the files of one call."""
    _check("capsProblem", sizes)


class ArtifactFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._written: set[Path] = set()

    def write(self, artifacts: Sequence[Artifact], files: list[str]) -> None:
        """Checks every file, then writes them. Each one's absolute path is added to `files`."""
        check_caps([decoded_bytes(artifact.base64) for artifact in artifacts])
        plan = {self._place(artifact): artifact for artifact in artifacts}
        for absolute, artifact in plan.items():
            if any(absolute in other.parents for other in plan):
                raise path_error(artifact.path, "path_not_file")

        for absolute, artifact in plan.items():
            # The only JSON that run code saves is a login.
            mode = PRIVATE if artifact.format == "json" else 0o666
            try:
                write_atomically(absolute, b64decode(artifact.base64), mode=mode)
            except OSError as error:
                raise write_error(artifact.path, error) from error
            self._written.add(absolute)
            files.append(str(absolute))

    def _place(self, artifact: Artifact) -> Path:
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
