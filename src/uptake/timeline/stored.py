"""Reads what Uptake itself wrote, which another release may have done."""

import json
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from uptake.errors import UptakeError

M = TypeVar("M", bound=BaseModel)


def refuse_newer(source: object, kind: str, written: object, newest: int) -> None:
    """Before anything else is checked, since a newer format may differ in any way."""
    if isinstance(written, dict) and isinstance(version := written.get("version"), int) and version > newest:
        raise UptakeError(f"{source}: {kind} version {version} needs a newer Uptake")


def read_stored(file: Path, model: type[M], kind: str) -> M:
    """The model's own `version` is the newest that is known."""
    try:
        written = json.loads(file.read_bytes())
        refuse_newer(file, kind, written, model.model_fields["version"].default)
        return model.model_validate(written)
    except OSError as error:
        raise UptakeError(f"{file}: {error.strerror}") from error
    except ValidationError as error:
        raise UptakeError(f"{file}: cannot be read as {kind}: {first_fault(error)}") from error
    except (ValueError, RecursionError) as error:
        raise UptakeError(f"{file}: not JSON: {error}") from error


def first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    return ": ".join(filter(None, [".".join(map(str, fault["loc"])), fault["msg"]]))
