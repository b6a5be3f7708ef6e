"""Finds the passages of a folder that may answer a question, by their words and by their meaning."""

import sqlite3
import threading
import weakref
from collections import defaultdict
from functools import lru_cache
from pathlib import Path

import numpy as np

from uptake.background.knowledge.documents import File, files_in
from uptake.background.knowledge.encoders import Encoder, model_of
from uptake.background.knowledge.index_file import index_path, updated_copy
from uptake.background.knowledge.passages import Passage
from uptake.background.knowledge.question import Question
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language

RANKED = 30  # By each of the two searches.
CANDIDATES = 8
RANK_OFFSET = 5  # Far below the usual 60, so that the first of one search is not crowded out by the middling of both.

PASSAGE = "SELECT source, heading, text FROM passages WHERE rowid = ?"


class Index:
    def __init__(self, db: sqlite3.Connection, encoder: Encoder) -> None:
        self._db, self._encoder, self._lock = db, encoder, threading.Lock()
        weakref.finalize(self, db.close)
        self._numbers, blobs = zip(*db.execute("SELECT id, vector FROM vectors"), strict=True)
        self._vectors = np.frombuffer(b"".join(blobs), np.float32).reshape(len(blobs), -1)
        db.executescript("DROP TABLE vectors; VACUUM;")  # Or else they would be in memory twice.

    def candidates(self, question: Question) -> list[Passage]:
        """The two rankings, fused by reciprocal rank."""
        nearness = self._vectors @ self._encoder.embed([question.text])[0]
        by_meaning = [self._numbers[row] for row in np.argsort(-nearness)[:RANKED]]
        # A subject holds no quotation mark, and nothing between two is FTS syntax.
        query = " OR ".join(f'"{subject}"' for subject in question.subjects)
        with self._lock:
            rows = self._db.execute("SELECT rowid FROM passages(?) ORDER BY rank LIMIT ?", [query, RANKED])
            fused: defaultdict[int, float] = defaultdict(float)
            for ranking in (by_meaning, [number for (number,) in rows]):
                for rank, number in enumerate(ranking):
                    fused[number] += 1 / (RANK_OFFSET + rank)
            return [
                Passage(*self._db.execute(PASSAGE, [number]).fetchone())
                for number in sorted(fused, key=lambda number: -fused[number])[:CANDIDATES]
            ]


def index_of(folder: Path, encoder: Encoder, language: Language = ENGLISH) -> Index:
    """The folder as it is now. Where nothing in it has changed, this costs a listing."""
    return _index(index_path(folder, model_of(encoder), language), folder, files_in(folder), encoder, language)


@lru_cache(4)
def _index(path: Path, folder: Path, files: tuple[File, ...], encoder: Encoder, language: Language) -> Index:
    return Index(updated_copy(path, folder, files, encoder, language), encoder)
