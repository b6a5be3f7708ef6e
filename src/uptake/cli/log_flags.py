"""The flags that choose what is logged, and how."""

import inspect
import os
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, Literal

from typer import Option

from uptake.cli.logs import LEVEL, show_notices
from uptake.cli.output import FORMAT

LogFormat = Annotated[
    Literal["text", "json"] | None,
    Option(envvar=FORMAT, case_sensitive=False, help="The form of logs, on standard error. Default: text."),
]
LogLevel = Annotated[
    Literal["debug", "info", "warning", "error"] | None,
    Option(envvar=LEVEL, case_sensitive=False, help="The least that is logged. Default: info."),
]


def log_flags(log_format: LogFormat = None, log_level: LogLevel = None) -> None:
    if given := {name: value for name, value in ((FORMAT, log_format), (LEVEL, log_level)) if value}:
        os.environ.update(given)  # Which child processes inherit.
        show_notices()


def with_log_flags(command: Callable[..., None]) -> Callable[..., None]:
    """So that they may follow the command's name too."""
    flags = inspect.signature(log_flags).parameters

    @wraps(command)
    def flagged(**given: Any) -> None:
        log_flags(**{name: given.pop(name) for name in flags})
        command(**given)

    signature = inspect.Signature([*inspect.signature(command).parameters.values(), *flags.values()])
    vars(flagged)["__signature__"] = signature
    flagged.__annotations__ = {name: each.annotation for name, each in signature.parameters.items()}
    return flagged
