"""What the journal holds in place of a secret: enough to know the same value again, and nothing to guess it by.

A four-digit PIN has ten thousand plain hashes. So a seal is an HMAC, under a key that is kept away from the journal.
"""

import hmac
import json
import logging
import os
import secrets
import tempfile
from collections.abc import Collection
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Literal

from platformdirs import user_data_path

from uptake.timeline.redaction import WITHHELD, secret_among
from uptake.timeline.values import Arguments

log = logging.getLogger("uptake")

Sameness = Literal["same", "other", "unsure"]  # Unsure, if it was sealed with a key that has been lost.


class Seals:
    def __init__(self, *, lasting: bool) -> None:
        self._lasting = lasting

    def seal(self, arguments: Arguments, marked: Collection[str]) -> Arguments:
        """Each has a salt of its own, so that two writes with one secret do not show it."""
        names = secret_among(arguments, marked)
        return arguments | {name: self._seal(arguments[name], secrets.token_hex(8)) for name in names}

    def compare(self, stored: Arguments, arguments: Arguments) -> Sameness:
        if stored.keys() != arguments.keys():
            return "other"
        found = {self._compare(stored[name], value) for name, value in arguments.items()}
        return "other" if "other" in found else "unsure" if "unsure" in found else "same"

    def _compare(self, stored: object, value: object) -> Sameness:
        if stored == value:
            return "same"
        if not isinstance(stored, str) or not stored.startswith(WITHHELD) or stored.count(":") != 3:
            return "other"
        _, key_name, salt, _ = stored.split(":")
        if key_name != self._key_name:
            return "unsure"
        return "same" if stored == self._seal(value, salt) else "other"

    def _seal(self, value: object, salt: str) -> str:
        return f"{WITHHELD}:{self._key_name}:{salt}:{self._code(salt + json.dumps(value, sort_keys=True))[:32]}"

    def _code(self, text: str) -> str:
        return hmac.new(self._key, text.encode(errors="replace"), "sha256").hexdigest()

    @property
    def _key_name(self) -> str:
        return self._code("")[:8]

    @cached_property
    def _key(self) -> bytes:
        if self._lasting:
            try:
                return os.fsencode(os.environ.get("UPTAKE_JOURNAL_KEY", "").strip()) or _own_key()
            except OSError:
                log.warning("The key for the journal's secrets cannot be kept on this machine: set UPTAKE_JOURNAL_KEY")
        return secrets.token_bytes()


def _own_key() -> bytes:
    path = Path(user_data_path("uptake")) / "journal.key"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent) as draft:  # Only its owner can read it.
            draft.write(secrets.token_hex().encode())
            draft.flush()
            os.fsync(draft.fileno())
            with suppress(FileExistsError):  # Another process was first.
                os.link(draft.name, path)
    return path.read_bytes().strip()
