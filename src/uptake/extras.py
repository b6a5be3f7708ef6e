"""Optional parts of the install."""

import json
import shlex
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from uptake.errors import UptakeError


class Extra(NamedTuple):
    purpose: str
    modules: tuple[str, ...]  # By which it is known to be installed.


EXTRAS = {
    "ja": Extra("Japanese", ("pyopenjtalk", "regex", "sudachidict_core", "sudachipy")),
    "livekit": Extra("testing and guarding a LiveKit agent", ("livekit", "livekit.agents")),
    "mcp": Extra("tools from MCP servers", ("mcp",)),
    "otel": Extra("exporting spans and metrics", ("opentelemetry.sdk", "opentelemetry.exporter")),
    "pipecat": Extra("testing and guarding a Pipecat agent", ("pipecat",)),
    "rooms": Extra("the bench's simulated rooms", ("pyroomacoustics",)),
    "talk": Extra("`uptake talk`", ("sounddevice",)),
    "train": Extra("making data, and training", ("datasets", "gymnasium", "ray", "torch", "trl")),
    "vision": Extra("pictures and video", ("PIL", "ai_edge_litert")),
}


def has(extra: str) -> bool:
    return all(map(find_spec, EXTRAS[extra].modules))


def has_vision() -> bool:
    return has("vision")


def need_vision() -> None:
    if not has_vision():
        raise UptakeError(no_vision())


def no_vision() -> str:
    return f"pictures need an extra: {install_command('vision')}"


def need_framework(extra: str) -> None:
    if not has(extra):
        raise UptakeError(lacking("this", extra))


def need_train(what: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise UptakeError(lacking(what, "train"))


def lacking(what: str, extra: str) -> str:
    return f"{what} needs an extra: {install_command(extra)}"


def install_command(extra: str) -> str:
    """From wherever this copy came. Uptake is on no index, so its bare name may be a stranger's package."""
    from urllib.request import url2pathname

    origin = _origin()
    url = origin.get("url", "")
    if vcs := origin.get("vcs_info"):
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    elif url.startswith("file:"):
        path = Path(url2pathname(urlsplit(url).path))
        if path.exists():
            editable = "-e " if origin.get("dir_info", {}).get("editable") else ""
            return f"pip install {editable}{shlex.quote(f'{path}[{extra}]')}"
        url = ""
    if url:
        return f"pip install {shlex.quote(f'uptake[{extra}] @ {url}')}"
    return f"pip install '.[{extra}]', in a clone of Uptake"


def _origin() -> dict[str, Any]:
    """As the installer noted it (PEP 610)."""
    from importlib.metadata import PackageNotFoundError, distribution

    try:
        return dict(json.loads(distribution("uptake").read_text("direct_url.json") or "{}"))
    except PackageNotFoundError:
        return {}
