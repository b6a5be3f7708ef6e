"""The checks in their order. Those that need the native libraries are imported once these are known to load."""

import os
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

from uptake.doctor import machine
from uptake.doctor.finding import Finding
from uptake.doctor.libraries import libraries
from uptake.errors import UptakeError, one_line
from uptake.folders import why_unwritable
from uptake.models.download import OFFLINE_VARIABLE

if TYPE_CHECKING:
    from uptake.agent import Agent

AGAIN = "correct that, and try again"


def examine(build: Callable[[], "Agent"], calls: Path, journal: Path) -> Iterator[Finding]:
    """`journal` is the one that an agent has if it names none."""
    return (finding.without_keys() for finding in _findings(build, calls, journal))


def _findings(build: Callable[[], "Agent"], calls: Path, journal: Path) -> Iterator[Finding]:
    yield machine.system()
    yield machine.memory()
    yield machine.writable("calls", calls, "--out")
    yield _tried("temporary", machine.temporary, "name a folder in TMPDIR")
    yield machine.cache()
    yield from machine.installed_extras()
    yield from (loaded := list(libraries()))
    if any(finding.status == "problem" for finding in loaded):
        return
    try:
        with _confined():
            agent = build()
    except Exception as error:
        yield _problem("agent", error, AGAIN)
        return
    yield Finding("agent", "ok", f"tools: {len(list(agent.tools))}; language: {agent.language}")
    yield from _of_the_agent(agent, Path(agent.journal or journal))


def _of_the_agent(agent: "Agent", journal: Path) -> Iterator[Finding]:
    from uptake.doctor import models
    from uptake.doctor.servers import servers

    yield from servers(agent)
    yield _tried("journal", lambda: _journal(journal), "choose another file with --journal")
    yield (device := _tried("device", lambda: models.device(agent), AGAIN))
    if device.status != "ok":
        return
    yield machine.processor()
    yield from (found := list(models.presence("models", models.needed(agent))))
    for use, later in models.on_first_need(agent).items():
        yield from models.presence(use, later)
    if all(finding.status == "ok" for finding in found):
        yield (loading := _tried("loading", lambda: models.loading(agent), AGAIN))
        if loading.status == "ok":
            yield _tried("speech", lambda: models.self_test(agent), AGAIN)


def _journal(file: Path) -> Finding:
    from uptake.background.journal import Journal

    if why := why_unwritable(file.parent) or (file.exists() and not os.access(file, os.W_OK) and "read-only"):
        raise UptakeError(f"{file}: it cannot be written ({why})")
    if unknown := Journal(file).unknown():
        detail = f"{file}: writes whose outcome is unknown: {len(unknown)}, the last at {unknown[-1].at}"
        return Finding("journal", "problem", detail, f"run `uptake journal {shlex.quote(str(file))}`")
    return Finding("journal", "ok", f"{file}: {'every outcome is known' if file.exists() else 'no write yet'}")


def _tried(check: str, find: Callable[[], Finding], cure: str) -> Finding:
    try:
        with _confined():
            return find()
    except Exception as error:
        return _problem(check, error, cure)


def _problem(check: str, error: Exception, cure: str) -> Finding:
    told = "; ".join(map(str, error.args)) if isinstance(error, UptakeError) else one_line(error)
    return Finding(check, "problem", told, cure)


@contextmanager
def _confined() -> Iterator[None]:
    """A user's code may load models, which must not download, and print, which must not spoil the findings."""
    before = os.environ.get(OFFLINE_VARIABLE)
    os.environ[OFFLINE_VARIABLE] = "1"
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        del os.environ[OFFLINE_VARIABLE]
        if before is not None:
            os.environ[OFFLINE_VARIABLE] = before
