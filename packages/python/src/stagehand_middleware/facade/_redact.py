"""Redacts the host's own messages, with core's code. The worker redacts all that it sends."""

from collections.abc import Mapping

from ._engine import call_portable
from ._types import HttpCredentials, Secret


class Redactor:
    def __init__(self, secrets: Mapping[str, Secret], login: HttpCredentials | None) -> None:
        self._login = login
        self._secrets = secrets

    def secrets(self, text: str) -> str:
        """Hides configured secrets, also in their encoded forms."""
        if not (self._secrets or self._login):
            return text
        return call_portable("redact", "secrets", self._secrets, text, self._login)

    def diagnostic(self, text: str) -> str:
        """For what the SDK, a socket or a provider said. Also hides keys, tokens, signed URLs."""
        return call_portable("redact", "diagnostic", self._secrets, text, self._login)
