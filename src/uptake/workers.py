"""A function mapped over items: in this process, or on the workers of a Ray cluster."""

import logging
import os
import socket
from collections.abc import Callable, Iterable, Iterator
from importlib.metadata import version
from itertools import islice
from typing import Any, Self, TypeVar

from uptake.errors import UptakeError, one_line
from uptake.extras import need_train

T = TypeVar("T")
R = TypeVar("R")

RETRIES = 3  # Of an item whose worker died. One that kills them all is a fault of its own.
QUEUED_A_CORE = 2  # Items. No core waits for the driver, and a long input is never all in memory.
KNOCK = 5.0  # Seconds for the head to accept a connection. Ray alone would try for minutes.


class Workers:
    """Enter it, and then map. With no address there is no other process, and Ray is not imported.

    On Ray, the function is sent once and each item takes one core. Both are pickled, so bind shared data with
    `functools.partial`. A worker may have another disk: send contents, and not paths. An item whose worker dies is
    begun again, so the function must only return its result; it is then given exactly once.
    """

    def __init__(self, address: str | None = None) -> None:
        self.address = address
        self._joined = False

    def __enter__(self) -> Self:
        if self.address is not None:
            self._joined = _join(self.address)
        return self

    def __exit__(self, *exception: object) -> None:
        if self._joined:
            import ray

            self._joined = False
            ray.shutdown()  # This ends our job and its workers. The cluster runs on.

    def map(self, function: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """The results, in the order of the items."""
        return in_order(self.as_finished(function, items))

    def as_finished(self, function: Callable[[T], R], items: Iterable[T]) -> Iterator[tuple[int, R]]:
        """Each result as soon as it is ready, with the index of its item."""
        if self.address is None:
            return enumerate(map(function, items))
        return _on_ray(function, items)


def in_order(finished: Iterable[tuple[int, R]]) -> Iterator[R]:
    early: dict[int, R] = {}
    due = 0
    for index, result in finished:
        early[index] = result
        while due in early:
            yield early.pop(due)
            due += 1


def _join(address: str) -> bool:
    """False if this process is part of a cluster already."""
    need_train("--ray", "ray")
    import ray

    if ray.is_initialized():
        return False
    if address != "auto":
        _knock(address)
    try:
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (ConnectionError, RuntimeError, ValueError, ray.exceptions.RayError) as error:
        ray.shutdown()
        raise UptakeError(f"--ray {address}: {one_line(error)}") from error
    if not ray.cluster_resources().get("CPU"):
        logging.getLogger("uptake").info("The cluster has no core yet. The work begins when a node joins it.")
    return True


def _knock(address: str) -> None:
    host, _, port = address.rpartition(":")
    if not host or "/" in host or not port.isdecimal() or int(port) > 65535:
        raise UptakeError(f"--ray {address}: give the HOST:PORT that `ray start --head` printed, or auto")
    try:
        socket.create_connection((host.strip("[]"), int(port)), KNOCK).close()
    except (OSError, UnicodeError) as error:
        raise UptakeError(f"--ray {address}: no cluster answers there ({one_line(error)})") from error


def _on_ray(function: Callable[[T], R], items: Iterable[T]) -> Iterator[tuple[int, R]]:
    import ray

    if not ray.is_initialized():
        raise RuntimeError("use Workers in a `with` statement")
    task: Any = ray.remote(num_cpus=1, max_retries=RETRIES)(_apply)
    shared, waiting, ours = ray.put(function), enumerate(items), version("uptake")
    running: dict[Any, int] = {}
    try:
        while True:
            # Asked anew, since a cluster may grow.
            room = QUEUED_A_CORE * max(1, int(ray.cluster_resources().get("CPU", 0))) - len(running)
            running |= {task.remote(shared, item, ours): index for index, item in islice(waiting, max(0, room))}
            if not running:
                return
            (done,), _ = ray.wait(list(running))
            index = running.pop(done)
            yield index, _result(done, index)
    finally:
        for unwanted in running if ray.is_initialized() else ():
            ray.cancel(unwanted)


def _result(done: Any, index: int) -> Any:
    import ray

    try:
        return ray.get(done)
    except ray.exceptions.RayTaskError as error:
        if isinstance(error.cause, UptakeError):
            raise error.cause from None
        if "No module named 'uptake'" in str(error):
            raise UptakeError("--ray: a node lacks Uptake; install it on every node") from error
        raise
    except ray.exceptions.RayError as error:
        raise UptakeError(
            f"--ray: item {index + 1} was lost, in up to {RETRIES + 1} tries: {one_line(error)}"
        ) from error


def _apply(function: Callable[[T], R], item: T, drivers_version: str) -> R:
    if (ours := version("uptake")) != drivers_version:
        raise UptakeError(f"--ray: the node {socket.gethostname()} has Uptake {ours}, and this one {drivers_version}")
    os.environ.setdefault("UPTAKE_THREADS", "1")  # The core that it was given.
    return function(item)
