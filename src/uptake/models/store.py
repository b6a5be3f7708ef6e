"""The folder of models that are ready to load. A model is downloaded and converted once, and its download deleted.

Work is done in `NAME.partial`, and renamed when it is whole. So a failure or a kill leaves nothing that loads, and a
folder that holds what is needed is only read.
"""

import errno
import hashlib
import logging
import os
import shutil
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from uptake.errors import UptakeError, one_line
from uptake.folders import usual_cache, why_unwritable
from uptake.models import contents
from uptake.models.catalog import CATALOG, PIPER_ROLES, Model, fetch_arguments
from uptake.models.conversion import convert
from uptake.models.download import OFFLINE_VARIABLE, download, given_voice, offline
from uptake.models.hardware import device

log = logging.getLogger("uptake")

MODELS_VARIABLE = "UPTAKE_MODELS"
LAYOUTS = {"whisper": b"onnx"}  # So that a folder which an earlier release converted otherwise is not loaded.
MADE_FOR_A_DEVICE = ("whisper", "smolvlm")  # See `Graph`.
NO_ROOM = 100_000  # Bytes free. Some converters report a full disk only as a write that failed.


def home() -> Path:
    return Path(os.environ.get(MODELS_VARIABLE) or usual_cache() / "models")


def folder(model: Model) -> Path:
    identity = hashlib.sha256(repr((model.source, model.revision, model.files)).encode())
    if _is_local(model):
        files = [Path(model.source).absolute() / name for name in model.files]
        identity.update(repr([(file, file.exists() and file.stat().st_mtime_ns) for file in files]).encode())
    identity.update(LAYOUTS.get(model.kind, b""))
    if model.kind in MADE_FOR_A_DEVICE and device() != "cpu":
        identity.update(device().encode())
    if model.adapter:
        identity.update(model.adapter.read_bytes())
    names = (model.name, *(PIPER_ROLES if model.kind == "piper" else ()))  # One copy of a voice serves either.
    folders = [home() / f"{name}-{identity.hexdigest()[:12]}" for name in names]
    return next(filter(os.path.isdir, folders), folders[0])


def is_here(model: Model) -> bool:
    return os.path.isdir(folder(model))  # noqa: PTH112 - `Path.is_dir` raises where a home may not be entered.


def fetch(model: Model) -> Path:
    """The model's folder, which exists only once it is whole."""
    if not is_here(model):
        _make(model)
    elif problem := fault(model):
        raise UptakeError("; ".join(problem))
    return folder(model)


def mend(model: Model) -> Path:
    """As `fetch`, but every byte is checked, and a damaged copy is replaced."""
    if is_here(model) and not obstacle(model) and (damage := contents.damage(folder(model), thorough=True)):
        log.warning("%s is damaged, and is fetched again: %s", model.title, damage)
        _discard(folder(model))
    elif is_here(model) and (problem := fault(model, thorough=True)):
        raise UptakeError("; ".join(problem))
    return fetch(model)


def fault(model: Model, *, thorough: bool = False) -> tuple[str, str] | None:
    """What is wrong with a model that is here, and the cure."""
    path = folder(model)
    if not os.access(path, os.R_OK | os.X_OK) or not all(os.access(file, os.R_OK) for file in path.iterdir()):
        return f"{path}: the model '{model.name}' may not be read by this user", f"run `chmod -R a+rX {home()}`"
    if damage := contents.damage(path, thorough=thorough):
        return f"{path}: the model '{model.name}' is damaged: {damage}", cure(model)
    return None


def obstacle(model: Model) -> str | None:
    """What would keep it from being fetched here and now."""
    if offline() and not _is_local(model) and not given_voice(model):
        return f"{OFFLINE_VARIABLE} is set"
    return (why := why_unwritable(home())) and f"that folder cannot be written ({why})"


def cure(*models: Model) -> str:
    words = ["uptake models fetch", *map(fetch_arguments, models), *["--device cuda"] * (device() == "cuda")]
    elsewhere = f" where it can download, and name its folder in {MODELS_VARIABLE}"
    return f"run `{' '.join(words)}`{elsewhere * any(map(obstacle, models))}"


def size(model: Model) -> int:
    """Bytes on disk, of every copy under this name."""
    return sum(file.stat().st_size for file in home().glob(f"{model.name}-*/**/*") if file.is_file())


def remove(model: Model) -> None:
    for copy in sorted(home().glob(f"{model.name}-{'[0-9a-f]' * 12}*"), reverse=True):
        if copy.is_dir():
            _discard(copy)


def _discard(copy: Path) -> None:
    """It is renamed first, since a kill would otherwise leave some of its files under the name of a whole one."""
    shutil.rmtree(copy if copy.suffix else copy.rename(copy.with_suffix(f".removed{os.getpid()}")))


def _is_local(model: Model) -> bool:
    return Path(model.source).is_absolute() or model.source.startswith(".") or Path(model.source).is_dir()


def _make(model: Model) -> None:
    if why := obstacle(model):
        raise UptakeError(f"{_not_here(model)}: {why}; {cure(model)}")
    target = folder(model)
    work = target.with_suffix(".partial")
    try:
        home().mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_suffix(".lock")):
            if not target.is_dir():
                _prepare(model, _source(model, work / "download"), work)
            shutil.rmtree(work, ignore_errors=True)
    except UptakeError:
        raise
    except Exception as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else one_line(error)
        raise UptakeError(f"{model.title}: could not prepare the model '{model.name}': {cause}") from error


def _source(model: Model, downloads: Path) -> Path:
    if _is_local(model):
        for name in model.files:
            if not Path(model.source, name).is_file():
                raise UptakeError(f"{Path(model.source, name)}: no such file, which the model '{model.name}' needs")
        return Path(model.source)
    try:
        downloads.mkdir(parents=True, exist_ok=True)
        download(model, downloads)
    except Exception as error:
        if _is_full(error):
            raise _no_room(model) from error
        raise UptakeError(f"{_not_here(model)}: {one_line(error).rstrip('.')}; to try again, {cure(model)}") from error
    return downloads


def _prepare(model: Model, source: Path, work: Path) -> None:
    log.info("Preparing %s", model.title)
    ready = work / "ready"
    try:
        for each in (*_siblings(model), model):
            shutil.rmtree(ready, ignore_errors=True)  # What a kill left.
            ready.mkdir(parents=True)
            convert(each, source, ready)
            contents.seal(ready)
            _put(ready, folder(each))
    except Exception as error:
        full = _is_full(error)
        shutil.rmtree(ready if full else work, ignore_errors=True)  # The download itself may be what is wrong.
        if full:
            raise _no_room(model) from error
        raise


def _put(ready: Path, target: Path) -> None:
    try:
        ready.rename(target)
    except OSError:
        if not target.is_dir():  # Or else another process has made it meanwhile, beside a sibling.
            raise


def _siblings(model: Model) -> list[Model]:
    """Other adapters on the same weights, which would otherwise download them again."""
    alike = [each for each in CATALOG.values() if (each.source, each.files) == (model.source, model.files)]
    same = [each for each in alike if each.revision == model.revision and each.name != model.name]
    return [each for each in same if each.adapter and not is_here(each)]


def _not_here(model: Model) -> str:
    return f"{model.title}: the model '{model.name}' is not in {home()}, and could not be downloaded"


def _is_full(error: Exception) -> bool:
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return True
    with suppress(OSError):
        return os.strerror(errno.ENOSPC) in str(error) or shutil.disk_usage(home()).free < NO_ROOM
    return False


def _no_room(model: Model) -> UptakeError:
    return UptakeError(
        f"{home()}: the disk is too full for the model '{model.name}' ({model.title}); "
        f"make room or name another folder in {MODELS_VARIABLE}, and {cure(model)}"
    )
