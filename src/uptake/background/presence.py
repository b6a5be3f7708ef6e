"""Which of the processes that share a journal are alive.

Each holds a lock on an empty file beside it, which the system lets go of however the process ends. The locks are
SQLite's, so they work wherever the journal's own do.
"""

import atexit
import glob
import sqlite3
import time
import uuid
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

PROCESS = uuid.uuid4().hex
TIME_TO_LOCK = 60  # Seconds. A younger file may be about to be locked.


@cache
def announce(journal: Path) -> None:
    """For as long as this process lasts."""
    for file in journal.parent.glob(f"{glob.escape(journal.name)}-{'[0-9a-f]' * len(PROCESS)}"):
        with suppress(OSError):  # Another process has cleared it away.
            if time.time() - file.stat().st_mtime > TIME_TO_LOCK and not _is_locked(file):
                file.unlink()
    lock = sqlite3.connect(own := _file(journal, PROCESS), check_same_thread=False)
    lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    atexit.register(_leave, lock, own)


def is_alive(journal: Path | None, process: str) -> bool:
    return process == PROCESS or (journal is not None and _is_locked(_file(journal, process)))


def _file(journal: Path, process: str) -> Path:
    return Path(f"{journal}-{process}")


def _is_locked(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", timeout=0, uri=True)) as database:
            database.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _leave(lock: sqlite3.Connection, file: Path) -> None:
    lock.close()
    with suppress(OSError):
        file.unlink()
