"""A file that is written while a call goes on, and so must not end the call when the disk fills."""

import io
import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

log = logging.getLogger("uptake")


class CutShort(OSError):
    """Raised as the file closes. It was logged when it happened."""


class CallFile(io.FileIO):
    """Unbuffered, so that it is readable up to a crash. It ends at the last write that fitted whole."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, "w")
        self._failure: OSError | None = None

    @property
    def whole(self) -> bool:
        return self._failure is None

    def write(self, data: Any) -> int:
        whole = memoryview(data).cast("B")
        if self._failure is None:
            self._write_all(super().write, whole)
        return len(whole)

    def close(self) -> None:
        """Raises the failure that was put off."""
        super().close()
        failure, self._failure = self._failure, None
        if failure:
            raise CutShort(failure.errno, failure.strerror, str(self.name))

    def _write_all(self, write: Callable[[memoryview], int], data: memoryview) -> None:
        written = 0
        try:
            while written < len(data):
                written += write(data[written:])
        except OSError as error:
            self._failure = error
            log.error("%s: %s. The call goes on, and the rest of it is not kept there", self.name, error.strerror)
            with suppress(OSError):
                self.truncate(self.tell() - written)
