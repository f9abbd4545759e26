"""`<artifact_root>/downloads/`. A download grows in a hidden draft, and is named when whole."""

import os
from base64 import b64decode, b64encode
from contextlib import suppress
from itertools import count
from pathlib import Path

from ._bundle import LIMITS, message
from ._engine import call_portable
from ._errors import StagehandFacadeInputError, errno_of, input_error
from ._files import locate, open_unlinked, path_error, quoted, write_error
from ._replies import DownloadPartAsk


class DownloadFolder:
    def __init__(self, root: Path, max_bytes: int) -> None:
        self._root = root
        self._max_bytes = max_bytes
        self._drafts: dict[str, Path] = {}
        self._finished: dict[str, str] = {}

    def has(self, path: str) -> bool:
        """Whether this is where a download was saved."""
        return path in self._finished.values()

    def save_part(self, part: DownloadPartAsk) -> str:
        """Gives the absolute path after the last part, and nothing before."""
        path = self._finished.get(part.id) or self._write(
            part.id, part.name, part.offset, b64decode(part.base64), last=part.last
        )
        if path:
            self._finished[part.id] = path
        return path

    def read(self, path: str) -> str:
        """Gives a download in base64, by its whole path, as `downloads/NAME`, or as `NAME`."""
        named = path if os.path.isabs(path) else f"downloads/{path.removeprefix('downloads/')}"
        place = locate(self._root, named)
        if isinstance(place, str):
            reason = message("path_not_download" if place == "path_outside" else place)
        elif not "/".join(place.parts).startswith("downloads/"):
            reason = message("path_not_download")
        elif any(name.startswith(".") for name in place.parts):
            reason = message("path_hidden")
        elif place.size is None:
            reason = message("path_not_download")
        elif place.size > LIMITS["fileBytes"]:
            reason = message("path_too_large", limit=LIMITS["fileBytes"])
        else:
            try:
                with open(place.absolute, "rb", opener=open_unlinked) as file:
                    return b64encode(file.read()).decode()
            except OSError as error:
                reason = f"cannot be opened ({errno_of(error)})"
        raise input_error("file_unreadable", path=quoted(path), reason=reason)

    def close(self) -> None:
        """Removes the drafts of downloads that never ended."""
        for key in tuple(self._drafts):
            self._remove_draft(key)

    def _write(self, key: str, name: str, offset: int, data: bytes, *, last: bool) -> str:
        safe = call_portable("safeName", name)
        try:
            if offset + len(data) > self._max_bytes:
                raise input_error("artifact_limit", what="a download's size", limit=self._max_bytes)
            draft = locate(self._root, f"downloads/.{key}.part")
            if isinstance(draft, str):
                raise path_error("downloads", draft)
            if offset > (draft.size or 0):
                raise OSError("an earlier part of it is gone")
            self._drafts[key] = draft.absolute
            draft.absolute.parent.mkdir(parents=True, exist_ok=True)
            with open(draft.absolute, "ab", opener=open_unlinked) as file:
                file.truncate(offset)
                file.write(data)
            return str(self._name(key, safe["stem"], safe["extension"])) if last else ""
        except OSError as error:
            self._remove_draft(key)
            raise write_error(f"downloads/{safe['stem']}{safe['extension']}", error) from error
        except StagehandFacadeInputError:
            self._remove_draft(key)
            raise

    def _name(self, key: str, stem: str, extension: str) -> Path:
        copies = count(1)
        while True:
            copy = next(copies)
            path = f"downloads/{stem}{f'-{copy}' if copy > 1 else ''}{extension}"
            place = locate(self._root, path)
            if place == "path_invalid":
                raise path_error(path, "path_invalid")
            if isinstance(place, str) or place.size is not None:
                continue
            try:
                # Reserves the name against another facade that shares the folder.
                place.absolute.touch(exist_ok=False)
            except FileExistsError:
                continue
            try:
                os.replace(self._drafts[key], place.absolute)
            except OSError:
                place.absolute.unlink()
                raise
            del self._drafts[key]
            return place.absolute

    def _remove_draft(self, key: str) -> None:
        if draft := self._drafts.pop(key, None):
            with suppress(OSError):
                draft.unlink()
