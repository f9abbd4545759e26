"""The folder whose files a page may be given."""

import os
from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path

from ._bundle import LIMITS, message
from ._errors import errno_of, input_error
from ._files import Place, locate, open_unlinked, quoted


class UploadFolder:
    def __init__(self, root: Path | None, max_bytes: int, private: Iterable[Path]) -> None:
        self.root = root
        self._max_bytes = max_bytes
        self._private = set(private)
        self._versions: dict[Path, tuple[int, int]] = {}
        """The size and time of each file that is half read."""

    def hide(self, path: Path) -> None:
        self._private.add(path)

    def read(self, path: str, offset: int) -> str:
        """The part of a file that starts at `offset`, in base64."""
        if self.root is None:
            raise input_error("upload_disabled")
        place = locate(self.root, path)
        try:
            if isinstance(place, str):
                reason = message(place)
            elif problem := self._problem(place, offset):
                reason = message(problem)
            elif (place.size or 0) > self._max_bytes:
                raise input_error("upload_limit", path=quoted(path), limit=self._max_bytes)
            else:
                with open(place.absolute, "rb", opener=open_unlinked) as file:
                    file.seek(offset)
                    return b64encode(file.read(LIMITS["uploadPartBytes"])).decode()
        except OSError as error:
            reason = f"cannot be read ({errno_of(error)})"
        raise input_error("upload_path", path=quoted(path), reason=reason)

    def _problem(self, place: Place, offset: int) -> str | None:
        if any(name.startswith(".") for name in place.parts):
            return "path_hidden"
        if place.size is None:
            return "path_missing"
        real = Path(os.path.realpath(place.absolute))
        hidden = [path for path in tuple(self._private) if path.exists()]
        if any(each.samefile(path) for each in (real, *real.parents) for path in hidden):
            return "path_private"
        version = (place.size, real.stat().st_mtime_ns)
        if offset > 0 and self._versions.get(real) != version:
            return "path_changed"
        if place.size >= LIMITS["uploadPartBytes"]:
            self._versions[real] = version
        return None
