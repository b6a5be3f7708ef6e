"""What is kept of a tool's result. It is copied into the trace, and read on every later turn."""

import json
import logging
from contextlib import suppress
from typing import Any

from pydantic_core import to_jsonable_python

from uptake.errors import UptakeError, one_line
from uptake.inputs.shape import extent_of, writable
from uptake.inputs.text import in_units

log = logging.getLogger("uptake")

LARGEST_RESULT = 5_000_000  # Characters of JSON.
LARGEST_FIELD = 1_000  # Of a result that is too large: enough for a reference or a message.
MOST_FIELDS = 100


def whole_result(result: Any) -> Any:
    """As JSON that any writer takes. Part of a list is not given for the whole, since its count would be told."""
    if extent_of(result, LARGEST_RESULT).size <= LARGEST_RESULT:
        value = as_json(result)
        if len(written := json.dumps(value, ensure_ascii=False, separators=(",", ":"))) <= LARGEST_RESULT:
            return writable(written if extent_of(value, LARGEST_RESULT).too_deep else value)
    raise UptakeError(f"its result is larger than the limit of {in_units(LARGEST_RESULT)}")


def kept_result(name: str, result: Any) -> Any:
    """For work that is done, and so must not pass for a failure: of too large a result, just its short fields."""
    try:
        return whole_result(result)
    except Exception as error:  # Its own code may raise, as it is turned into text.
        log.warning("%s: %s, so only its short fields are kept", name, one_line(error))
    fields = list(result.items())[:MOST_FIELDS] if isinstance(result, dict) else []
    plain = (field for field in fields if isinstance(field[1], str | int | float))
    with suppress(Exception):
        return whole_result(dict(f for f in plain if extent_of(f, LARGEST_FIELD).size <= LARGEST_FIELD)) or None
    return None


def as_json(result: Any) -> Any:
    try:
        return to_jsonable_python(result, inf_nan_mode="null", bytes_mode="base64", fallback=str)
    except ValueError:  # The tool did its work, so a circular result must not pass for a failure.
        return ascii(result)
