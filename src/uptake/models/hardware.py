"""The device and the threads that models run on.

Every agent of a process shares the models, so the choice is the process's. It is kept in the environment, where child
processes find it too.
"""

import os
from typing import Literal, cast, get_args

from uptake.errors import UptakeError

Device = Literal["cpu", "cuda"]

DEVICE_VARIABLE, THREADS_VARIABLE = "UPTAKE_DEVICE", "UPTAKE_THREADS"
MOST_THREADS = 4  # Unless more are asked for. The models are small: more than this make them slower.


def device() -> Device:
    given = os.environ.get(DEVICE_VARIABLE) or "cpu"
    check_device(given, DEVICE_VARIABLE)
    return cast(Device, given)


def threads() -> int:
    if given := os.environ.get(THREADS_VARIABLE, "").strip():
        check_threads(int(given) if given.isdecimal() else given, THREADS_VARIABLE)
        return int(given)
    return min(cores(), MOST_THREADS)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def check_device(given: object, name: str = "device") -> None:
    if given not in get_args(Device):
        raise UptakeError(f"{name}: {given!r} is not 'cpu' or 'cuda'")


def check_threads(given: object, name: str = "threads") -> None:
    if type(given) is not int or given < 1:
        raise UptakeError(f"{name}: {given!r} is not a whole number from 1 up")
