"""The checks that hold whatever the agent is."""

import os
import platform
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from uptake import extras
from uptake.doctor.finding import Finding
from uptake.folders import CACHE_VARIABLE, nearest, usual_cache, why_unwritable
from uptake.inputs.text import in_units
from uptake.models.hardware import THREADS_VARIABLE, cores, threads

GROUP = Path("/sys/fs/cgroup")  # A container's limits.
LEAST_MEMORY = 1e9  # Bytes. One call takes 0.9 GB.
AMPLE_MEMORY = 3e9  # With the embedded reasoner too.
LEAST_ROOM = 50e6  # Bytes free, for the traces and recordings of some dozens of calls.


def system() -> Finding:
    detail = f"Uptake {version('uptake')}, Python {platform.python_version()}, {platform.system()} {platform.machine()}"
    return Finding("system", "ok", detail)


def processor() -> Finding:
    import numpy as np

    listed = np.show_config("dicts")["SIMD Extensions"]
    instructions = [*listed.get("baseline", ()), *listed.get("found", ())]
    usable = min(cores(), _core_quota())
    detail = f"cores: {usable:g}; threads for each model: {threads()}; instructions: {' '.join(instructions)}"
    # NumPy 2.4 counts AVX2 under the level that has it.
    if platform.machine().lower() in ("x86_64", "amd64") and not {"AVX2", "X86_V3"} & set(instructions):
        return Finding("processor", "note", detail, "without AVX2 the models are slow; choose a newer processor")
    if threads() > max(1, usable):
        cure = f"more threads than cores are slower; set {THREADS_VARIABLE}={max(1, int(usable))}"
        return Finding("processor", "note", detail, cure)
    if usable < 2:
        return Finding("processor", "note", detail, "answers will be late; give it two cores")
    return Finding("processor", "ok", detail)


def memory() -> Finding:
    if not hasattr(os, "sysconf"):
        return Finding("memory", "note", "not known on this system")
    total = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    with suppress(OSError, ValueError):
        total = min(total, int((GROUP / "memory.max").read_text()))
    if total < LEAST_MEMORY:
        return Finding("memory", "problem", in_units(total), f"give it {in_units(LEAST_MEMORY)} or more")
    if total < AMPLE_MEMORY:
        return Finding("memory", "note", in_units(total), "that is little for the embedded reasoner; use --llm URL|off")
    return Finding("memory", "ok", in_units(total))


def installed_extras() -> Iterator[Finding]:
    for name, extra in extras.EXTRAS.items():
        if extras.has(name):
            yield Finding(f"extra {name}", "ok", f"installed, for {extra.purpose}")
        else:
            yield Finding(f"extra {name}", "note", f"not installed; for {extra.purpose}", extras.install_command(name))


def temporary() -> Finding:
    return writable("temporary", Path(tempfile.gettempdir()), "TMPDIR")


def cache() -> Finding:
    if given := os.environ.get(CACHE_VARIABLE):
        return writable("cache", Path(given), CACHE_VARIABLE)
    if why := why_unwritable(usual_cache()):
        detail = f"{usual_cache()}: {why}, so each run starts with an empty one"
        return Finding("cache", "note", detail, f"name a folder in {CACHE_VARIABLE}")
    return writable("cache", usual_cache(), CACHE_VARIABLE)


def writable(check: str, folder: Path, setting: str) -> Finding:
    if why := why_unwritable(folder):
        return Finding(check, "problem", f"{folder}: {why}", f"choose another folder with {setting}")
    detail = f"{folder} can be written, and has {in_units(room(folder))} free"
    if room(folder) < LEAST_ROOM:
        return Finding(check, "problem", detail, f"make room, or choose another folder with {setting}")
    return Finding(check, "ok", detail)


def room(folder: Path) -> int:
    return shutil.disk_usage(nearest(folder)).free


def _core_quota() -> float:
    try:
        quota, period = map(int, (GROUP / "cpu.max").read_text().split())
    except (OSError, ValueError):
        return float("inf")
    return quota / period
