"""The command's logs, as text or as JSON."""

import logging
import os
import sys
from typing import Any

from uptake.cli.output import err, logs_as_json, printable

LEVEL = "UPTAKE_LOG_LEVEL"


def show_notices() -> None:
    """The level is for Uptake's own records. Below warnings, libraries would log whole messages, and keys."""
    level = logging.getLevelNamesMapping().get(os.environ.get(LEVEL, "").upper(), logging.INFO)
    own, others = _handler(level), _handler(max(level, logging.WARNING))
    logger = logging.getLogger("uptake")
    logger.handlers, logger.propagate = [own], False
    logger.setLevel(level)
    logging.setLogRecordFactory(_discreet_record)
    logging.captureWarnings(True)
    if logs_as_json():
        logging.getLogger().handlers = [others]
        logging.getLogger("py.warnings").handlers = []
        sys.excepthook = lambda *error: logger.critical("Uptake met a fault", exc_info=error)
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    else:
        logging.lastResort = others  # An agent's file may still set up logging of its own.
        logging.getLogger("py.warnings").handlers = [others]
        if level > logging.DEBUG:  # A person at a terminal is shown the call itself.
            own.addFilter(lambda record: record.name != "uptake.calls" or getattr(record, "reason", "") == "error")


def _handler(level: int) -> logging.Handler:
    handler = _json_lines() if logs_as_json() else _Notices()
    handler.setLevel(level)
    handler.addFilter(_vet)
    return handler


def _discreet_record(*arguments: Any, **named: Any) -> logging.LogRecord:
    """For handlers that a tool or a library sets up. Until the module of calls is imported, there is no secret."""
    record = logging.LogRecord(*arguments, **named)
    if keep_secrets := getattr(sys.modules.get("uptake.telemetry.scope"), "keep_secrets", None):
        keep_secrets(record)
    return record


def _vet(record: logging.LogRecord) -> bool:
    from uptake.telemetry.scope import vet  # Slow to import.

    return vet(record)


def _json_lines() -> logging.Handler:
    from pythonjsonlogger.core import RESERVED_ATTRS
    from pythonjsonlogger.json import JsonFormatter

    handler = logging.StreamHandler()
    names = {"levelname": "level", "name": "logger", "exc_info": "exception"}
    hidden = [*RESERVED_ATTRS, "color_message"]  # Uvicorn's copy of a message, with terminal escapes.
    handler.setFormatter(
        JsonFormatter(["levelname", "name", "message"], rename_fields=names, reserved_attrs=hidden, timestamp="time")
    )
    return handler


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        try:
            failure = logging.Formatter().formatException(record.exc_info) if record.exc_info else record.exc_text
            # Indented, so that no line of an exception's message can pass for a record.
            lines = [record.getMessage().rstrip(), *(f"  {line}" for line in (failure or "").splitlines())]
            err.print("\n".join(map(printable, lines)), style="dim", soft_wrap=True)
        except Exception:
            self.handleError(record)
