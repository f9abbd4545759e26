"""What only the host can do in the middle of a call: read an upload, and save a download."""

import os
from base64 import b64decode, b64encode
from contextlib import suppress
from pathlib import Path

from ._artifacts import check_caps, path_error, write_error
from ._bundle import LIMITS, message
from ._engine import call_portable
from ._errors import errno_of, input_error
from ._files import locate, quoted, write_atomically
from ._replies import DownloadAsk, UploadAsk, decoded_bytes


def _open_unlinked(path: str, flags: int) -> int:
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0))


def _read_upload(root: Path | None, path: str) -> str:
    if root is None:
        raise input_error("upload_disabled")
    place = locate(root, path)
    if isinstance(place, str):
        reason = message(place)
    elif place.size is None:
        reason = message("path_missing")
    elif place.size > LIMITS["fileBytes"]:
        raise input_error("upload_limit", path=quoted(path), limit=LIMITS["fileBytes"])
    else:
        try:
            with open(place.absolute, "rb", opener=_open_unlinked) as file:
                return b64encode(file.read()).decode()
        except OSError as error:
            reason = f"cannot be read ({errno_of(error)})"
    raise input_error("upload_path", path=quoted(path), reason=reason)


def _reserve(path: Path) -> bool:
    """Takes the name, against another facade that shares the folder."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def _save_download(root: Path, name: str, base64: str) -> Path:
    safe = call_portable("safeName", name)
    if locate(root, "downloads") == "path_symlink":
        raise path_error("downloads", "path_symlink")
    copy = 0
    while True:
        copy += 1
        path = f"downloads/{safe['stem']}{f'-{copy}' if copy > 1 else ''}{safe['extension']}"
        place = locate(root, path)
        if place == "path_invalid":
            raise path_error(path, "path_invalid")
        if isinstance(place, str) or place.size is not None:
            continue
        reserved = False
        try:
            if reserved := _reserve(place.absolute):
                write_atomically(place.absolute, b64decode(base64))
                return place.absolute
        except OSError as error:
            if reserved:
                with suppress(OSError):
                    place.absolute.unlink()
            raise write_error(path, error) from error


class Answerer:
    """Answers the asks of one call. Each download's absolute path is added to `files`."""

    def __init__(self, artifact_root: Path, upload_root: Path | None, files: list[str]) -> None:
        self._artifact_root = artifact_root
        self._upload_root = upload_root
        self._files = files
        self._sizes: list[int] = []

    def answer(self, ask: UploadAsk | DownloadAsk) -> str:
        if isinstance(ask, UploadAsk):
            return _read_upload(self._upload_root, ask.path)
        size = decoded_bytes(ask.base64)
        check_caps([*self._sizes, size])
        self._sizes.append(size)
        path = str(_save_download(self._artifact_root, ask.name, ask.base64))
        self._files.append(path)
        return path
