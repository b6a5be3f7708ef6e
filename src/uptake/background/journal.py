"""Every write, on disk before it starts, so that one that a crash cut short is known to be unknown."""

import json
import sqlite3
import threading
import uuid
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Literal

from uptake.background.presence import PROCESS, announce, is_alive
from uptake.background.seals import Seals
from uptake.errors import UptakeError
from uptake.timeline.values import Arguments

VERSION = 1
APPLICATION = 0x55705A4A  # Marks the file as a journal, so that another database is never written into.

# A write is "untold" from its end until the caller has heard of that.
State = Literal["started", "untold", "finished", "failed", "undone", "unknown"]

_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS writes (
        key TEXT PRIMARY KEY, name TEXT NOT NULL, arguments TEXT NOT NULL,
        state TEXT NOT NULL, process TEXT NOT NULL, at TEXT NOT NULL
    );
    CREATE INDEX IF NOT EXISTS by_state ON writes (state);
    PRAGMA application_id = {APPLICATION};
    PRAGMA user_version = {VERSION};
    COMMIT;
"""
_UNKNOWN = "(state = 'unknown' OR (state = 'started' AND NOT is_alive(process)))"
# A caller who was cut off rings back soon, and asks again for what they never heard was done.
_IN_DOUBT = (
    f"({_UNKNOWN} OR (state = 'untold' AND julianday(at) > julianday('now', '-1 hour') AND NOT is_alive(process)))"
)


@dataclass(frozen=True)
class Write:
    key: str
    name: str
    arguments: Arguments
    state: State
    at: str


class Journal:
    """Without a path it lasts as long as the object does. The file is made at the first write."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._file = path.resolve() if path else None  # The same by whatever name a process knows it.
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.Lock()
        self._seals = Seals(lasting=bool(path))

    def begin(self, name: str, arguments: Arguments, secret: Collection[str] = ()) -> str:
        """The write's key. A second try at a write in doubt has the key of the first, so that a service can tell."""
        written = json.dumps(self._seals.seal(arguments, secret), sort_keys=True)
        with self._open() as database:
            if self._file:
                announce(self._file)
            database.execute("BEGIN IMMEDIATE")
            rows = database.execute(f"SELECT key, arguments FROM writes WHERE {_IN_DOUBT} AND name = ?", (name,))
            tries = [key for key, stored in rows if self._seals.compare(json.loads(stored), arguments) == "same"]
            key = tries[0] if tries else str(uuid.uuid4())
            row = (key, name, written, PROCESS, datetime.now(UTC).isoformat(timespec="seconds"))
            database.execute("REPLACE INTO writes VALUES (?, ?, ?, 'started', ?, ?)", row)
        return str(key)

    def settle(self, key: str, state: State) -> None:
        with self._open() as database:
            if not database.execute("UPDATE writes SET state = ? WHERE key = ?", (state, key)).rowcount:
                raise UptakeError(f"{self.path}: no write has the key {key}")

    def disown(self, key: str) -> None:
        """Its caller is gone, so it is read as if its process were."""
        with self._open() as database:
            database.execute("UPDATE writes SET process = 'none' WHERE key = ?", (key,))

    def unknown(self) -> list[Write]:
        return self._select(_UNKNOWN)

    def in_doubt(self) -> list[Write]:
        """To their callers. None is made again without a yes."""
        return self._select(_IN_DOUBT)

    def may_repeat(self, name: str, arguments: Arguments) -> bool:
        """Whether this could be a second try at a write in doubt."""
        return any(w.name == name and self._seals.compare(w.arguments, arguments) != "other" for w in self.in_doubt())

    def writes(self) -> list[Write]:
        return self._select("true")

    def release(self) -> None:
        """Let go of the file until it is next needed, and not at some later collection of garbage."""
        with self._lock:
            if self.path and self._connection:
                self._connection.close()
                self._connection = None

    def _select(self, condition: str) -> list[Write]:
        if self.path and not self.path.exists():
            return []
        with self._open() as database:
            rows = database.execute(
                f"SELECT key, name, arguments, iif({_UNKNOWN}, 'unknown', state), at FROM writes "
                f"WHERE {condition} ORDER BY rowid"
            )
            return [Write(key, name, json.loads(arguments), state, at) for key, name, arguments, state, at in rows]

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock:
                self._connection = self._connection or self._connect()
                with self._connection:
                    yield self._connection
        except (sqlite3.Error, OSError) as error:
            raise UptakeError(f"{self.path}: the journal cannot be used: {error}") from error

    def _connect(self) -> sqlite3.Connection:
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(self.path or ":memory:", timeout=1, check_same_thread=False)
        database.create_function("is_alive", 1, partial(is_alive, self._file))
        marks = "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version"
        application, version, tables = database.execute(marks).fetchone()
        if not tables:
            database.executescript(_SCHEMA)
        elif application != APPLICATION:
            raise UptakeError(f"{self.path}: a database, but not a journal of Uptake's")
        elif version > VERSION:
            raise UptakeError(f"{self.path}: journal version {version} needs a newer Uptake")
        return database
