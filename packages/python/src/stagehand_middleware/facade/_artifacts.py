"""The folder that run code writes to."""

import re
from base64 import b64decode
from collections.abc import Sequence
from pathlib import Path

from ._bundle import LIMITS, message
from ._errors import StagehandFacadeInputError, errno_of, input_error
from ._files import PRIVATE, locate, quoted, write_atomically
from ._replies import Artifact, decoded_bytes

_FORMATS = {
    "png": ((".png",), rb"\x89PNG\r\n\x1a\n"),
    "jpeg": ((".jpg", ".jpeg"), rb"\xff\xd8\xff"),
    "webp": ((".webp",), rb"RIFF....WEBP"),
    "pdf": ((".pdf",), rb"%PDF-"),
    "json": ((".json",), rb"[\[{]"),
}
_NOT_PICTURES = ("any", "json")


def path_error(path: str, problem: str) -> StagehandFacadeInputError:
    return input_error("artifact_path", path=quoted(path), reason=message(problem))


def write_error(path: str, error: OSError) -> StagehandFacadeInputError:
    return input_error("artifact_write", path=quoted(path), reason=errno_of(error))


def check_caps(sizes: Sequence[int]) -> None:
    """`sizes` are those of all the files of one call."""
    for what, amount, limit in (
        ("the number of files", len(sizes), LIMITS["files"]),
        ("a file's size in bytes", max(sizes, default=0), LIMITS["fileBytes"]),
        ("the files' total size in bytes", sum(sizes), LIMITS["allFilesBytes"]),
    ):
        if amount > limit:
            raise input_error("artifact_limit", what=what, limit=limit)


def _check_format(artifact: Artifact, absolute: Path) -> None:
    if artifact.format == "any":
        return
    extensions, start = _FORMATS[artifact.format]
    head = b64decode(artifact.base64[:16])
    if absolute.suffix.lower() not in extensions or not re.match(start, head, re.DOTALL):
        raise input_error(
            "artifact_format",
            path=quoted(artifact.path),
            format=artifact.format,
            extensions=" or ".join(extensions),
        )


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
            if artifact.format in _NOT_PICTURES:
                self._written.add(absolute)
            files.append(str(absolute))

    def _place(self, artifact: Artifact) -> Path:
        place = locate(self.root, artifact.path)
        if isinstance(place, str):
            raise path_error(artifact.path, place)
        _check_format(artifact, place.absolute)
        # The root may be a project's own folder, and a page chooses what a download holds.
        if artifact.format == "any" and any(name.startswith(".") for name in place.parts):
            raise path_error(artifact.path, "path_hidden")
        taken = place.size is not None and place.absolute not in self._written
        if taken and artifact.format in _NOT_PICTURES:
            raise path_error(artifact.path, "path_taken")
        return place.absolute
