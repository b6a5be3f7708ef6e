"""Optional parts of the install."""

from importlib.util import find_spec
from typing import Literal

from uptake.errors import UptakeError

GET_VISION = "pip install 'uptake[vision]'"
NO_VISION = f"pictures need an extra: {GET_VISION}"


def has_vision() -> bool:
    return bool(find_spec("PIL") and find_spec("ai_edge_litert"))


def need_vision() -> None:
    if not has_vision():
        raise UptakeError(NO_VISION)


def need_framework(extra: Literal["pipecat", "livekit"]) -> None:
    if not find_spec(extra) or (extra == "livekit" and not find_spec("livekit.agents")):
        raise UptakeError(f"this needs an extra: pip install 'uptake[{extra}]'")


def need_train(what: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise UptakeError(f"{what} needs an extra: pip install 'uptake[train]'")
