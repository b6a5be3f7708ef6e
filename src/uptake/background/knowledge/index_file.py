"""A folder's passages and their vectors, kept in the user's cache so that only changed files are read again."""

import hashlib
import logging
import os
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

from filelock import FileLock

from uptake.background.knowledge.documents import File, read_document
from uptake.background.knowledge.encoders import Encoder
from uptake.background.knowledge.passages import Passage
from uptake.errors import UptakeError, one_line
from uptake.folders import cache_folder
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.models.catalog import CATALOG, Model

log = logging.getLogger("uptake")

FORMAT = 1  # Raise this with any change to the schema, or to how a document becomes passages.
MOST_PASSAGES = 20_000  # Some minutes of indexing, and 30 MB of vectors.

# SQLite can find and stem English words by itself. Another language's are given to it in a column of their own.
BY_ITS_TEXT = "heading, text, tokenize = 'porter unicode61'"
BY_ITS_TERMS = "heading UNINDEXED, text UNINDEXED, terms, tokenize = 'unicode61 remove_diacritics 0'"
SCHEMA = f"""
BEGIN;
CREATE TABLE files (path BLOB PRIMARY KEY, stamp TEXT, passages INTEGER);
CREATE TABLE vectors (id INTEGER PRIMARY KEY, path BLOB, vector BLOB);
CREATE INDEX vectors_by_path ON vectors (path);
CREATE VIRTUAL TABLE passages USING fts5(source UNINDEXED, {{searched}});
PRAGMA user_version = {FORMAT};
COMMIT;
"""


def index_path(folder: Path, model: Model = CATALOG["sentences"], language: Language = ENGLISH) -> Path:
    made_of = (str(folder.resolve()), model.revision, model.files, *[language.code] * (language is not ENGLISH))
    name = hashlib.sha256(ascii(made_of).encode()).hexdigest()[:32]
    return cache_folder() / "knowledge" / f"{name}.sqlite"


def updated_copy(
    path: Path, folder: Path, files: Sequence[File], encoder: Encoder, language: Language
) -> sqlite3.Connection:
    """The copy is in memory, so that a call is never kept waiting, or misled, by another process's update."""
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)  # The documents may be private.
        with FileLock(path.with_suffix(".lock")):
            if not _is_sound(path):
                for stale in (path, path.with_name(f"{path.name}-journal")):
                    stale.unlink(missing_ok=True)
                with closing(sqlite3.connect(path)) as db:
                    db.executescript(SCHEMA.format(searched=BY_ITS_TEXT if language is ENGLISH else BY_ITS_TERMS))
            with closing(sqlite3.connect(path)) as db:
                db.execute("PRAGMA synchronous = OFF")  # A power cut costs no more than a rebuild.
                _update(db, folder, files, encoder, language)
                copy = sqlite3.connect(":memory:", check_same_thread=False)
                db.backup(copy)
                return copy
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else one_line(error)
        raise UptakeError(f"{path}: the index could not be written: {cause}; UPTAKE_CACHE sets its folder") from error


def _is_sound(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path)) as db, db:
            if db.execute("PRAGMA user_version").fetchone() != (FORMAT,):
                return False
            db.execute("INSERT INTO passages (passages) VALUES ('integrity-check')")
            counts = db.execute(
                "SELECT total(passages), (SELECT count(*) FROM vectors), (SELECT count(*) FROM passages) FROM files"
            ).fetchone()
            return len(set(counts)) == 1 and db.execute("PRAGMA quick_check").fetchone() == ("ok",)
    except sqlite3.Error:
        return False


def _update(db: sqlite3.Connection, folder: Path, files: Sequence[File], encoder: Encoder, language: Language) -> None:
    current = {(os.fsencode(file.path.relative_to(folder)), file.stamp): file.path for file in files}
    indexed = set(db.execute("SELECT path, stamp FROM files"))
    with db:
        for name, _ in indexed - current.keys():
            db.execute("DELETE FROM passages WHERE rowid IN (SELECT id FROM vectors WHERE path = ?)", [name])
            db.execute("DELETE FROM vectors WHERE path = ?", [name])
            db.execute("DELETE FROM files WHERE path = ?", [name])

    # All are read before any is embedded, so that too large a folder is refused before the slow part.
    (count,) = db.execute("SELECT count(*) FROM vectors").fetchone()
    read: dict[tuple[bytes, str], list[Passage]] = {}
    faults = []
    for key in sorted(current.keys() - indexed):
        try:
            read[key] = read_document(current[key])
        except UptakeError as error:
            log.warning("Skipped %s", error)
            faults.append(error)
            continue
        if (count := count + len(read[key])) > MOST_PASSAGES:
            raise UptakeError(f"{folder}: more than the limit of {MOST_PASSAGES} passages")
    if not count:
        example = f" ({faults[0]})" if faults else ""
        raise UptakeError(f"{folder}: no readable .md, .txt, .html or .pdf document{example}")

    if read:
        log.info("Indexing %d passages of %s", sum(map(len, read.values())), folder)
    for (name, stamp), passages in read.items():
        with db:  # A file at a time, so that a run that is stopped keeps its work.
            db.execute("INSERT INTO files VALUES (?, ?, ?)", [name, stamp, len(passages)])
            for passage, vector in zip(passages, encoder.embed([each.in_context for each in passages]), strict=True):
                number = db.execute("INSERT INTO vectors VALUES (NULL, ?, ?)", [name, vector.tobytes()]).lastrowid
                row = {"rowid": number, **asdict(passage)}
                if language is not ENGLISH:
                    row["terms"] = " ".join(language.asking.subjects(passage.in_context))
                db.execute(f"INSERT INTO passages ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
