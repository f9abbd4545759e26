"""Redacts the host's own messages, with core's code. The worker redacts all that it sends."""

from collections.abc import Mapping

from ._engine import call_portable
from ._types import Secret


class Redactor:
    def __init__(self, secrets: Mapping[str, Secret]) -> None:
        self._secrets = secrets

    def secrets(self, text: str) -> str:
        """Hides configured secrets, also in their encoded forms."""
        return call_portable("redact", "secrets", self._secrets, text) if self._secrets else text

    def diagnostic(self, text: str) -> str:
        """For what the SDK, a socket or a provider said. Also hides keys, tokens, signed URLs."""
        return call_portable("redact", "diagnostic", self._secrets, text)
