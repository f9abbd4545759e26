"""What only the host can do in the middle of a call: hand over a file, and save a download."""

from base64 import b64encode
from pathlib import Path

from ._bundle import LIMITS, message, pdf_reader
from ._downloads import DownloadFolder
from ._errors import errno_of, input_error
from ._file_names import FileNames
from ._files import locate, open_unlinked, quoted
from ._replies import DownloadPartAsk, FileAsk, PdfReaderAsk, UploadAsk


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
            with open(place.absolute, "rb", opener=open_unlinked) as file:
                return b64encode(file.read()).decode()
        except OSError as error:
            reason = f"cannot be read ({errno_of(error)})"
    raise input_error("upload_path", path=quoted(path), reason=reason)


class Answerer:
    """Answers the asks of one call. Each download's absolute path is added to `files`."""

    def __init__(
        self,
        downloads: DownloadFolder,
        upload_root: Path | None,
        files: list[str],
        names: FileNames,
    ) -> None:
        self._downloads = downloads
        self._upload_root = upload_root
        self._files = files
        self._names = names

    def answer(self, ask: UploadAsk | FileAsk | PdfReaderAsk | DownloadPartAsk) -> str:
        if isinstance(ask, UploadAsk):
            return _read_upload(self._upload_root, self._upload_path(ask.path))
        if isinstance(ask, FileAsk):
            return self._downloads.read(ask.path)
        if isinstance(ask, PdfReaderAsk):
            return pdf_reader().get(ask.name, "")
        path = self._downloads.save_part(ask)
        if path:
            self._files.append(path)
        return path

    def _upload_path(self, path: str) -> str:
        """A file of a result is found as the model was shown it, if uploads may read it."""
        root, written = self._upload_root, self._names.path_of(path)
        if root and written and Path(written).is_relative_to(root) and not (root / path).exists():
            return written
        return path
