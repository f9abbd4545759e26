"""Paths that stay inside a folder, and writes that are whole or absent."""

import os
import stat
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from shutil import copyfileobj
from uuid import uuid4

from ._bundle import message
from ._engine import call_portable
from ._errors import StagehandFacadeInputError, errno_of, input_error

PRIVATE = 0o600
"""Readable by the user alone."""

_NAME_BYTES = 255


@dataclass(frozen=True)
class Place:
    absolute: Path
    parts: tuple[str, ...]
    """The names below the root."""
    size: int | None
    """`None` if there is no such file yet."""


def _is_usable(name: str) -> bool:
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        return False
    # On Windows a colon names a stream of another file.
    return len(name.encode()) <= _NAME_BYTES and not (os.name == "nt" and ":" in name)


def _is_link(status: os.stat_result) -> bool:
    # Windows reports a junction as a folder.
    reparse = getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_REPARSE_POINT
    return stat.S_ISLNK(status.st_mode) or bool(reparse and stat.S_ISDIR(status.st_mode))


def locate(root: Path, path: str) -> Place | str:
    """Finds a plain file, or room for one, under `root`, or gives the key of a message.

    The root alone may be a symbolic link.
    """
    absolute = Path(os.path.normpath(root / path))
    if not absolute.is_relative_to(root):
        return "path_outside"
    parts = absolute.relative_to(root).parts
    if not parts or path.endswith("/") or not all(_is_usable(name) for name in parts):
        return "path_invalid"
    try:
        for depth in range(1, len(parts) + 1):
            if _is_link(root.joinpath(*parts[:depth]).lstat()):
                return "path_symlink"
        status = absolute.lstat()
    except FileNotFoundError:
        return Place(absolute, parts, None)
    except (OSError, ValueError):
        return "path_invalid"
    if not stat.S_ISREG(status.st_mode):
        return "path_not_file"
    return Place(absolute, parts, status.st_size)


def quoted(path: str) -> str:
    """A path as a message shows it."""
    return call_portable("quoted", path)


def path_error(path: str, problem: str) -> StagehandFacadeInputError:
    return input_error("artifact_path", path=quoted(path), reason=message(problem))


def write_error(path: str, error: OSError) -> StagehandFacadeInputError:
    return input_error("artifact_write", path=quoted(path), reason=errno_of(error))


def open_unlinked(path: str, flags: int) -> int:
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0), 0o666)


def write_atomically(
    path: Path, data: bytes | Path, *, mode: int = 0o666, flush: bool = False
) -> None:
    """A reader sees the old file or the whole new one. A link is replaced, not followed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid4()}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            with data.open("rb") if isinstance(data, Path) else BytesIO(data) as source:
                copyfileobj(source, file)
            if flush:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
