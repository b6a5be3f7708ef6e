"""Loaded models, shared by every agent and call in the process."""

import os
import threading
from collections import defaultdict
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar, cast

from uptake.errors import UptakeError, one_line
from uptake.models import cuda, hardware, store
from uptake.models.catalog import Model
from uptake.models.scheduler import Scheduler

T = TypeVar("T")

SCHEDULER = Scheduler()

_loaded: dict[Model, Any] = {}
_locks: defaultdict[Model, threading.Lock] = defaultdict(threading.Lock)


def loading() -> bool:
    """A model is being fetched or loaded, which may take minutes."""
    return any(lock.locked() for lock in list(_locks.values()))


def run_on(device: hardware.Device | None, threads: int | None, *, reasoner: bool = False) -> None:
    """For every model of this process. None leaves a choice as it is. `reasoner` is for the embedded one."""
    if (device or hardware.device()) == "cuda":
        cuda.need_cuda(reasoner=reasoner)
    choices = (
        ("device", hardware.DEVICE_VARIABLE, device, hardware.device),
        ("threads", hardware.THREADS_VARIABLE, threads, hardware.threads),
    )
    for name, variable, wanted, present in choices:
        if wanted is None:
            present()  # A wrong variable is told now, and not as some model's fault.
        elif _loaded and wanted != present():
            raise UptakeError(
                f"{name}: this process's models are already loaded with {present()!r}, so it cannot be {wanted!r}"
            )
        elif os.environ.get(variable) != str(wanted):
            os.environ[variable] = str(wanted)


def load_ahead(loaders: Mapping[Model, Callable[[Path], Any]]) -> None:
    """On the other cores, while the caller loads the rest. A failure is met again, and told, by `load`."""
    spare = hardware.threads() - 1
    # Not those that must be converted, which takes much memory.
    wanted = [model for model in loaders if model not in _loaded and store.is_here(model)]
    if spare and wanted:
        pool = ThreadPoolExecutor(spare, "uptake-loading")
        for model in wanted:
            pool.submit(load, model, loaders[model])
        pool.shutdown(wait=False)


def load(model: Model, loader: Callable[[Path], T]) -> T:
    with _locks[model]:
        if model not in _loaded:
            folder = store.fetch(model)
            try:
                _loaded[model] = loader(folder)
            except cuda.Unusable:
                raise
            except Exception as error:
                raise UptakeError(
                    f"{folder}: the model '{model.name}' could not be loaded ({one_line(error)}); "
                    f"`uptake models remove {model.name}` will have it fetched again"
                ) from error
        return cast(T, _loaded[model])
