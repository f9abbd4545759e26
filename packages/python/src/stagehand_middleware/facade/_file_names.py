"""The names by which results and the model know the files that calls wrote."""

import json
import mimetypes
from contextlib import suppress
from pathlib import Path

from ._types import ResultFile


def _in_json(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:-1]


class FileNames:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._names: dict[str, str] = {}

    def describe(self, paths: list[str]) -> list[ResultFile]:
        return [self._describe(path) for path in dict.fromkeys(paths)]

    def path_of(self, name: str) -> str | None:
        """By its name, or as the model was shown it."""
        named = (path for path, known in self._names.items() if known == name)
        shown = (path for path in self._names if self._shown(path) == name)
        return next(named, None) or next(shown, None)

    def hide_paths(self, text: str) -> str:
        """Replaces only whole paths, since a page may well say what the root is called."""
        for path in self._names:
            shown = self._shown(path)
            text = text.replace(_in_json(path), _in_json(shown)).replace(path, shown)
        return text

    def _shown(self, path: str) -> str:
        return Path(path).relative_to(self._root).as_posix()

    def _describe(self, path: str) -> ResultFile:
        if path not in self._names:
            shown = self._shown(path)
            name = shown.removeprefix("downloads/") if shown.count("/") == 1 else shown
            if name in self._names.values():
                name = f"./{shown}" if name == shown else shown
            self._names[path] = name
        size = 0
        with suppress(FileNotFoundError):
            size = Path(path).stat().st_size
        media_type = mimetypes.guess_type(path)[0] or "application/octet-stream"
        return {"name": self._names[path], "mediaType": media_type, "size": size}
