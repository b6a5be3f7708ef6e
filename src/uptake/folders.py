"""Where what can be made again is kept, such as the bench's speech and the index of a folder of documents."""

import atexit
import logging
import os
import shutil
import tempfile
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

log = logging.getLogger("uptake")

CACHE_VARIABLE = "UPTAKE_CACHE"


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or _or_a_temporary_one(usual_cache()))


def usual_cache() -> Path:
    return user_cache_path("uptake")


def nearest(folder: Path) -> Path:
    """It, or else the closest above it that exists."""
    return next(each for each in (folder.absolute(), *folder.absolute().parents) if each.exists())


def why_unwritable(folder: Path) -> str | None:
    """Nothing is left behind: a folder that is not there yet is judged by the one that it would be made in."""
    try:
        with tempfile.TemporaryFile(dir=nearest(folder)):
            return None
    except OSError as error:
        return error.strerror


@cache
def _or_a_temporary_one(folder: Path) -> Path:
    """A service's user often has no home."""
    if not (why := why_unwritable(folder)):
        return folder
    log.info("%s: %s, so the cache lasts only for this run. %s sets its folder", folder, why, CACHE_VARIABLE)
    os.environ[CACHE_VARIABLE] = temporary = tempfile.mkdtemp(prefix="uptake-cache-")  # For child processes too.
    atexit.register(shutil.rmtree, temporary, ignore_errors=True)
    return Path(temporary)
