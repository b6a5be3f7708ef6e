"""What the two frameworks' targets share."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any

from uptake.errors import UpstreamError, UptakeError
from uptake.offline.agent_file import run_file

STATUSES = {401: "it refused the key", 403: "it refused the key", 429: "it limited the rate"}


def entry_point(file: Path, name: str, *parameters: str) -> Callable[..., Any]:
    """The function may leave out the last parameter."""
    function = getattr(run_file(file), name, None)
    if callable(function):
        for count in (len(parameters), len(parameters) - 1):
            try:
                inspect.signature(function).bind(*parameters[:count])
            except TypeError:
                continue
            return lambda *arguments, count=count: function(*arguments[:count])
    raise UptakeError(f"{file}: it must define `{name}({', '.join(parameters)})`")


def service_failed(service: str, error: BaseException | None, kind: str = "") -> UpstreamError:
    """The service's own words are left out, since they may quote a key."""
    if isinstance(status := getattr(error, "status_code", None), int) and status > 0:
        cause = f"{STATUSES.get(status, 'it answered with an error')} (HTTP {status})"
    else:
        cause = ", ".join(filter(None, [kind, type(error).__name__ if error else ""]))
    return UpstreamError(f"the agent's {service} failed{f': {cause}' if cause else ''}. Its own log has more")
