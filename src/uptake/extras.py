"""Optional parts of the install."""

from importlib.util import find_spec

from uptake.errors import UptakeError

GET_VISION = "pip install 'uptake[vision]'"
NO_VISION = f"pictures need an extra: {GET_VISION}"


def has_vision() -> bool:
    return bool(find_spec("PIL") and find_spec("ai_edge_litert"))


def need_vision() -> None:
    if not has_vision():
        raise UptakeError(NO_VISION)


def need_train(what: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise UptakeError(f"{what} needs an extra: pip install 'uptake[train]'")
