"""A scenario's tools."""

import json
from functools import lru_cache
from typing import Annotated, Any, Self

from jsonschema import Draft202012Validator, SchemaError
from pydantic import Field, field_validator, model_validator

from uptake.bench.scenarios.fields import Misplaced, Seconds, Section
from uptake.errors import UptakeError
from uptake.inputs.schemas import resolved
from uptake.timeline.values import Effect, ToolPolicy, ToolSpec

SHORTHAND: dict[str, dict[str, Any]] = {
    **{name: {"type": name} for name in ("string", "integer", "number", "boolean")},
    **{name: {"type": "string", "format": name} for name in ("date", "time", "date-time", "email")},
}


class WorldTool(Section):
    name: Annotated[str, Field(pattern=r"^[A-Za-z_][\w.-]*$")]
    description: str = ""
    parameters: dict[str, Any] = Field(default={}, validate_default=True)
    """A JSON Schema, or `name: type` for each. A list is an enum, and `name?` is optional."""
    effect: Effect = "write"
    sql: str | None = None
    """Statements to run, with `:name` for each argument. Without it, a write adds a row to a table of its own name."""
    undo: bool | str = False
    """true takes that row out again. Otherwise SQL, which is given the arguments and the result's fields."""
    result: Any = None
    """What it returns. By default, the rows of the last statement."""
    delay: Seconds = 0.2
    fails: str | None = None
    """It raises this message after its delay, and changes nothing."""
    declines: str | None = None
    """It refuses at once, with this reason for the caller."""

    @field_validator("parameters")
    @classmethod
    def _as_schema(cls, written: dict[str, Any]) -> dict[str, Any]:
        if written.get("type") != "object":
            properties = {name.removesuffix("?"): _property(name, kind) for name, kind in written.items()}
            required = [name for name in written if not name.endswith("?")]
            written = {"type": "object", "properties": properties, "required": required}
        try:
            _check_schema(json.dumps(written, default=str))
        except UptakeError as error:
            raise ValueError(str(error)) from error
        except SchemaError as error:
            raise ValueError(f"not a JSON Schema at {error.json_path}: {error.message}") from error
        return written

    @model_validator(mode="after")
    def _can_be_undone(self) -> Self:
        if self.undo and self.effect not in ("write", "confirm"):
            raise Misplaced(("undo",), "only a write can be undone")
        if self.declines is not None and self.fails is not None:
            raise Misplaced(("declines",), "a tool fails or declines, and not both")
        if self.undo is True and self.sql:
            raise Misplaced(("undo",), "a tool with its own sql needs sql to undo it")
        return self

    @property
    def arguments(self) -> dict[str, Any]:
        return dict(self.parameters.get("properties", {}))

    @property
    def has_own_table(self) -> bool:
        return self.effect != "read" and not self.sql

    @property
    def spec(self) -> ToolSpec:
        policy = ToolPolicy(effect=self.effect, undoable=bool(self.undo))
        return ToolSpec(name=self.name, description=self.description, parameters=self.parameters, policy=policy)


@lru_cache(1024)
def _check_schema(schema: str) -> None:
    """Kept, since it is slow and many scenarios share each tool."""
    resolved("the tool", json.loads(schema))
    Draft202012Validator.check_schema(json.loads(schema))


def _property(name: str, kind: Any) -> Any:
    if isinstance(kind, list):
        return {"enum": kind} | ({"type": "string"} if all(isinstance(choice, str) for choice in kind) else {})
    if isinstance(kind, dict):
        return kind
    if kind not in SHORTHAND:
        raise Misplaced((name,), f"{kind!r} is not a list of choices, a JSON Schema, or one of {', '.join(SHORTHAND)}")
    return SHORTHAND[kind]
