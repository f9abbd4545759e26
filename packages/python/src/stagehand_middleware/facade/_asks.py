"""What only the host can do in the middle of a call: hand over a file, and save a download."""

from pathlib import Path

from ._bundle import pdf_reader
from ._downloads import DownloadFolder
from ._file_names import FileNames
from ._replies import DownloadPartAsk, FileAsk, PdfReaderAsk, UploadAsk
from ._uploads import UploadFolder


class Answerer:
    """Answers the asks of one call. Each download's absolute path is added to `files`."""

    def __init__(
        self,
        downloads: DownloadFolder,
        uploads: UploadFolder,
        files: list[str],
        names: FileNames,
    ) -> None:
        self._downloads = downloads
        self._uploads = uploads
        self._files = files
        self._names = names

    def answer(self, ask: UploadAsk | FileAsk | PdfReaderAsk | DownloadPartAsk) -> str:
        if isinstance(ask, UploadAsk):
            return self._uploads.read(self._upload_path(ask.path), ask.offset)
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
        root, written = self._uploads.root, self._names.path_of(path)
        if root and written and Path(written).is_relative_to(root) and not (root / path).exists():
            return written
        return path
